"""Who is kept apart. A person and their bot accounts are one family, and a block parts two whole families.

It works both ways, whichever of the two made it. Its row names just the two accounts, so it also covers a bot
that is made later.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.db.models.functions import Coalesce

from games.accounts.models import Player
from games.core.problems import ProblemType
from games.models import Seat
from games.models.match import Matches
from games.social.models import Block

BLOCKED = ProblemType("blocked", 403, "A block keeps you and another player apart.")


def families(*person_ids: str) -> QuerySet[Player]:
    return Player.objects.filter(Q(id__in=person_ids) | Q(owner__in=person_ids))


def blocks_among(players: Iterable[Player]) -> set[tuple[str, str]]:
    """Who is kept from whom, of these players, with the side that made the block first."""
    accounts: dict[str, list[str]] = defaultdict(list)  # by any id in their family
    for player in players:
        accounts[player.person_id].append(player.id)
    if len(accounts) < 2:
        return set()
    # The queue asks this, and two flat queries take half the time of one with joins.
    for bot, owner in Player.objects.filter(owner__in=accounts).values_list("id", "owner"):
        accounts[bot] = accounts[owner or ""]
    blocks = Block.objects.filter(player__in=accounts, other__in=accounts).values_list("player", "other")
    return {(one, other) for by, of in blocks for one in accounts[by] for other in accounts[of]}


def blocked_between(one_id: str, other_ids: Collection[str]) -> set[str]:
    """Those of the others whom a block keeps from this player."""
    if not other_ids:
        return set()
    blocks = blocks_among(Player.objects.filter(id__in=[one_id, *other_ids]).only("owner"))
    return {other if one == one_id else one for one, other in blocks if one_id in (one, other)}


def require_no_block(one_id: str, other_ids: Collection[str]) -> None:
    if blocked_between(one_id, other_ids):
        raise BLOCKED()


def without_blocked(matches: Matches, player: Player, **seats: bool) -> Matches:
    """For lists that offer a table. `seats` may narrow whose blocks count.

    The blocks stay in the database, since any number may block a player.
    """
    mine = list(families(player.person_id).values_list("id", flat=True))
    made, met = Block.objects.filter(player__in=mine), Block.objects.filter(other__in=mine)
    parted = Seat.objects.alias(person=_person("player")).filter(
        Q(person__in=made.values_list(_person("other"))) | Q(person__in=met.values_list(_person("player")))
    )
    return matches.exclude(Exists(parted.filter(match=OuterRef("id"), **seats)))


def _person(field: str) -> Coalesce:
    return Coalesce(f"{field}__owner", field)


def own_blocks(player: Player) -> QuerySet[Block]:
    """Those that the player may see and lift: a person's include their bots', but not the other way round."""
    return Block.objects.filter(player__in=families(player.id))


def own_blocks_on(player: Player, other: Player) -> QuerySet[Block]:
    return own_blocks(player).filter(other__in=families(other.person_id))
