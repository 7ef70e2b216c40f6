"""Who is kept apart. A block works both ways, whichever of the two made it."""

from collections.abc import Collection

from django.db.models import Q

from games.social.models import Block


def blocked_between(one_id: str, other_ids: Collection[str]) -> set[str]:
    """Those of the others who have blocked this player, or whom this player has blocked."""
    if not other_ids:
        return set()
    blocks = Block.objects.filter(
        Q(player=one_id, other__in=other_ids) | Q(other=one_id, player__in=other_ids)
    )
    return {other if player == one_id else player for player, other in blocks.values_list("player", "other")}
