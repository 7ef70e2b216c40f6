"""A gauntlet that an owner starts: one bot account against the built-in bots, rated, and never taken back."""

from datetime import datetime, timedelta

from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from games.accounts.builtin import LEVELS
from games.accounts.models import Player
from games.core.limits import Limit
from games.core.problems import FORBIDDEN, ProblemType
from tournaments.bot_events import lifecycle
from tournaments.models import Contender, Tournament

PAIRS = 5
MATCHES = 2 * PAIRS * len(LEVELS)
# An owner's account costs nothing to make.
FROM_ADDRESS = Limit("gauntlets from this address", 60, days=1)

GAUNTLET_RUNNING = ProblemType(
    "gauntlet_running", 409, "An owner's bots play one gauntlet at a time. Wait for `tournament` to end."
)
NO_GAUNTLETS_LEFT = ProblemType(
    "no_gauntlets_left", 429, "Today's gauntlets are used up. The allowance is renewed at midnight UTC."
)


def of_owner(owner_id: str) -> QuerySet[Tournament]:
    """Those of deleted bots too."""
    return Tournament.objects.filter(challenger__account__owner=owner_id)


def running(owner_id: str) -> Tournament | None:
    return of_owner(owner_id).filter(ended_at=None).first()


def left_today(owner_id: str) -> int:
    today = of_owner(owner_id).filter(created_at__gte=renews_at() - timedelta(days=1))
    return max(0, int(settings.GAUNTLETS_PER_DAY) - today.count())


def renews_at() -> datetime:
    return timezone.now().replace(hour=0, minute=0, second=0, microsecond=0) + timedelta(days=1)


@transaction.atomic
def start(bot: Player, format: str, *, address: str) -> tuple[Tournament, bool]:
    """The gauntlet, and whether it is new. Asking again while it runs gives the same one."""
    assert bot.owner_id
    # Held so that two requests cannot both take the day's last one.
    Player.objects.select_for_update(no_key=True).get(id=bot.owner_id)
    challenger, _ = Contender.objects.get_or_create(account=bot)
    if current := running(bot.owner_id):
        if (current.challenger_id, current.format) != (challenger.id, format):
            raise GAUNTLET_RUNNING(tournament=current.id)
        return current, False
    if not settings.GAUNTLETS_PER_DAY:
        raise FORBIDDEN("This service runs no gauntlets.")
    if not left_today(bot.owner_id):
        raise NO_GAUNTLETS_LEFT(retry_after=(renews_at() - timezone.now()).seconds + 1)
    FROM_ADDRESS.spend(address)
    gauntlet = Tournament(
        options={"format": format},
        system=Tournament.System.GAUNTLET,
        bots=list(LEVELS),
        pairs=PAIRS,
        open=True,
        challenger=challenger,
        inherits=_inheritance(of_owner(bot.owner_id).filter(format=format), challenger),
    )
    return lifecycle.announce(gauntlet), True


def _inheritance(earlier: QuerySet[Tournament], challenger: Contender) -> list[str]:
    """A bot's first gauntlet takes on those of deleted bots, or deleting one would be a free second try."""
    if earlier.filter(challenger=challenger).exists():
        return []
    living = earlier.filter(challenger__account__deleted_at=None)
    taken = {each for inherited in living.values_list("inherits", flat=True) for each in inherited}
    return sorted(set(earlier.exclude(id__in=living).values_list("id", flat=True)) - taken)
