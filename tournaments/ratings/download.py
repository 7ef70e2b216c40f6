"""A player's ratings and figures, for the download of all that is held about them."""

from collections.abc import Iterable

from django.db.models import F, Q

from games.accounts.models import Player
from games.accounts.personal_data import Row, part, rows, withhold
from tournaments.models import Tournament
from tournaments.ratings.models import Appearance, BotRating, Change, Standing

withhold(
    "ratings.Result.annulled_by",
    "ratings.Exclusion.by",
    why="It is a record of staff's work on other people's matches.",
)
withhold("ratings.Totals.player", "ratings.Rivalry.player", why="It only sums `match_figures` and `matches`.")

_ESTIMATE = ("format", "rating", "low", "high", "matches", "wins")


@part("ratings", "ratings.Standing.player")
def _ratings(player: Player) -> Iterable[Row]:
    return rows(Standing.objects.filter(player=player), *_ESTIMATE, "period", "provisional")


@part("rating_changes", "ratings.Change.player")
def _changes(player: Player) -> Iterable[Row]:
    fields = ("format", "at", "won", "before", "after", "provisional", "opponents", "reason")
    yield from rows(Change.objects.filter(player=player), *fields, match=F("result__match"))
    yield from rows(BotRating.objects.filter(contender__account=player), *_ESTIMATE, "at", "tournament")


@part("match_figures", "ratings.Appearance.player")
def _figures(player: Player) -> Iterable[Row]:
    points = ("points", "scope", "cards", "coins", "settebello", "primiera")
    return rows(Appearance.objects.filter(player=player), "match", "format", "side", "won", "hands", *points)


@part("gauntlets")
def _gauntlets(player: Player) -> Iterable[Row]:
    mine = Tournament.objects.filter(Q(challenger__account=player) | Q(challenger__account__owner=player))
    return rows(mine, "id", "format", "created_at", "ended_at", bot=F("challenger__account"))
