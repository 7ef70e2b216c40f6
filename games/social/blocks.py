"""Who is kept apart. A block works both ways, whichever of the two made it."""

from collections.abc import Collection

from django.db.models import Q

from games.core.problems import ProblemType
from games.models.match import Matches
from games.social.models import Block

BLOCKED = ProblemType("blocked", 403, "A block keeps you and another player apart.")


def blocked_between(one_id: str, other_ids: Collection[str]) -> set[str]:
    """Those of the others who have blocked this player, or whom this player has blocked."""
    if not other_ids:
        return set()
    blocks = Block.objects.filter(
        Q(player=one_id, other__in=other_ids) | Q(other=one_id, player__in=other_ids)
    )
    return {other if player == one_id else player for player, other in blocks.values_list("player", "other")}


def require_no_block(one_id: str, other_ids: Collection[str]) -> None:
    if blocked_between(one_id, other_ids):
        raise BLOCKED()


def without_blocked(matches: Matches, player_id: str) -> Matches:
    """For lists that offer a table."""
    return matches.exclude(seats__player__in=Block.objects.filter(player=player_id).values("other")).exclude(
        seats__player__in=Block.objects.filter(other=player_id).values("player")
    )


def blocks_among(player_ids: Collection[str]) -> set[tuple[str, str]]:
    """Who has blocked whom, of these players."""
    if len(player_ids) < 2:
        return set()
    return set(
        Block.objects.filter(player__in=player_ids, other__in=player_ids).values_list("player", "other")
    )
