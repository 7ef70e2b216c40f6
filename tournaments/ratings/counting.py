"""Whether a match counts. The deal decides it, so that nobody can choose which of their results are rated."""

from collections import Counter
from collections.abc import Sequence

from django.utils import timezone

from games.accounts.builtin import Bot
from games.accounts.models import Player
from games.models import Match, Seat
from games.play.game import Game
from games.play.kinds import kind_of
from games.rules.options import FORMATS
from tournaments.models import Fixture
from tournaments.ratings import elo
from tournaments.ratings.models import Exclusion, Ladder

DEALS = "deals"

Table = Sequence[Player | Bot | None]  # by seat; a rated match has two sides, which alternate


def decide(game: Game) -> None:
    """In the transaction that deals the match."""
    match = game.match
    match.rating_rules = elo.RULES
    if not kind_of(match).rates_people:
        match.not_counted = _why_bots_are_not_rated(game)
    elif match.rated:
        Ladder.lock(DEALS, match.format)  # or two deals at once could each take the day's last place
        if _past_limit(match.format, [seat.occupant for seat in game.seats]):
            match.not_counted = elo.DAILY_LIMIT


def forecast(game: Game, viewer: Player | None) -> str | None:
    """Why the next deal would not count: this table's with the viewer seated, or else their rematch's."""
    match = game.match
    table = [
        seat.reserved_for if match.challenge and seat.awaited_id else seat.occupant for seat in game.seats
    ]
    if not (viewer and match.rated and kind_of(match).rates_people):
        return None
    seated, waiting = viewer in table, match.status == Match.Status.WAITING
    if waiting and kind_of(match).is_queue:
        return None  # who plays whom is not known until the deal
    if waiting and not seated:
        tables = [
            [viewer if each is free else each.occupant for each in game.seats] for free in game.open_seats
        ]
    else:
        tables = [table] if seated and (waiting or (match.is_over and kind_of(match).has_rematch)) else []
    return elo.DAILY_LIMIT if any(_past_limit(match.format, each) for each in tables) else None


def formats_at_limit(player: Player, opponent: Player | Bot) -> list[str]:
    return [format for format in FORMATS if _past_limit(format, [player, opponent])]


def _past_limit(format: str, table: Table) -> bool:
    """Then it counts for nobody: those at their limit could otherwise throw it to the others at no cost."""
    for number, player in enumerate(table):
        opponents = [_name(each) for each in table[1 - number % 2 :: 2] if each]
        if isinstance(player, Player) and opponents:
            met = _met_today(player, format)
            if any(met[each] >= elo.daily_limit(each) for each in opponents):
                return True
    return False


def _name(occupant: Player | Bot) -> str:
    return occupant.id if isinstance(occupant, Player) else elo.BOT + occupant.level


def _met_today(player: Player, format: str) -> Counter[str]:
    """In the matches dealt today that count, finished or not."""
    midnight = timezone.now().replace(hour=0, minute=0, second=0, microsecond=0)
    mine = Seat.objects.filter(
        player=player,
        match__rated=True,
        match__format=format,
        match__not_counted="",
        match__started_at__gte=midnight,
        match__status__in=(Match.Status.PLAYING, Match.Status.FINISHED),
    ).values_list("match", "number")
    # Two ranges of an index, in one statement so that a match that is just ending is in one of them.
    numbers = dict(mine.filter(ended_at=None).union(mine.filter(ended_at__gte=midnight)))
    seats = Seat.objects.filter(match__in=list(numbers)).values_list("match", "number", "player", "bot_level")
    met = {
        (match, other or elo.BOT + level)
        for match, number, other, level in seats
        if number % 2 != numbers[match] % 2
    }
    return Counter(name for _, name in met)


def _why_bots_are_not_rated(game: Game) -> str:
    owners = [seat.player.owner_id for seat in game.people if seat.player and seat.player.owner_id]
    if len(set(owners)) < len(owners) and Fixture.objects.filter(id=game.match.id).exists():
        Exclusion.objects.get_or_create(fixture_id=game.match.id, defaults={"reason": elo.SAME_OWNER})
    return Exclusion.objects.filter(fixture=game.match.id).values_list("reason", flat=True).first() or ""
