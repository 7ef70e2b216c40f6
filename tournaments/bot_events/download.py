"""A bot account's tournaments, for the download of all that is held about it."""

from collections.abc import Iterable

from django.db.models import F

from games.accounts.models import Player
from games.accounts.personal_data import Row, part, rows
from tournaments.models import Entrant


@part("tournaments", "tournaments.Contender.account")
def _tournaments(player: Player) -> Iterable[Row]:
    return rows(Entrant.objects.filter(contender__account=player), "tournament", name=F("tournament__name"))
