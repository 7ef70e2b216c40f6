"""Who has lately been handed rated wins. It is a list for staff to look into, and accuses nobody."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from django.db.models import Exists, OuterRef
from django.utils import timezone

from games.accounts.models import Player
from games.models import Hand, Match
from tournaments.models import Fixture
from tournaments.ratings.elo import BOT, EARLY_WINS_LIMIT
from tournaments.ratings.models import Change
from tournaments.ratings.profiles import identity

PERIOD = timedelta(days=30)
LEAST_WINS = 3
ROWS = 100
CONCEDERS = 5

_CONCEDED = (Match.Ending.RESIGNATION, Match.Ending.TIMEOUT)


class Gift(NamedTuple):
    winner: str
    format: str
    losers: list[str]
    early: bool
    points: int | None  # a bot's rating is fitted, so no match has points of its own


def gains() -> list[dict[str, Any]]:
    """Those with the most early wins first, since honest players also resign lost matches."""
    since = timezone.now() - PERIOD
    received = defaultdict(list)
    for gift in (*_to_people(since), *_to_bot_accounts(since)):
        received[gift.winner, gift.format].append(gift)
    many = [gifts for gifts in received.values() if len(gifts) >= LEAST_WINS]
    many.sort(key=lambda gifts: (-sum(gift.early for gift in gifts), -len(gifts), gifts[0][:2]))
    return [_row(gifts) for gifts in many[:ROWS]]


def _row(gifts: list[Gift]) -> dict[str, Any]:
    first = gifts[0]
    losers = dict(Counter(sorted(each for gift in gifts for each in gift.losers)).most_common(CONCEDERS))
    players = Player.objects.in_bulk([first.winner, *losers])
    return {
        "player": identity(players[first.winner]),
        "format": first.format,
        "conceded_wins": len(gifts),
        "early_wins": sum(gift.early for gift in gifts),
        "gain": None if first.points is None else sum(gift.points or 0 for gift in gifts),
        "conceded_by": [identity(players[each]) | {"matches": count} for each, count in losers.items()],
    }


def _to_people(since: datetime) -> Iterator[Gift]:
    wins = Change.objects.filter(
        won=True,
        reason__in=("", EARLY_WINS_LIMIT),
        player__deleted_at=None,
        result__match__ended_at__gte=since,
        result__match__ending__in=_CONCEDED,
    )
    # From the hands, since a result under the first rules does not say.
    played_out = Hand.objects.filter(match=OuterRef("result__match"), points__isnull=False)
    rows = wins.values_list("player", "format", "opponents", ~Exists(played_out), "before", "after")
    for winner, format, opponents, early, before, after in rows:
        yield Gift(
            winner, format, [each for each in opponents if not each.startswith(BOT)], early, after - before
        )


def _to_bot_accounts(since: datetime) -> Iterator[Gift]:
    conceded = Match.objects.filter(ended_at__gte=since, ending__in=_CONCEDED, rated=True)
    fixtures = Fixture.objects.filter(id__in=conceded.values("id"), exclusion=None).exclude(winner=None)
    rows = fixtures.values_list("winner", "tournament__format", "hands", "home__account", "away__account")
    for side, format, hands, *accounts in rows:
        if side is not None and all(accounts):
            yield Gift(accounts[side], format, [accounts[1 - side]], not hands, None)
