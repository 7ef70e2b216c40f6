"""Finding the player whom a path or a filter names."""

from contextlib import suppress

from rest_framework.exceptions import ValidationError

from games.accounts.models import Player
from games.core.field_errors import UNKNOWN_PLAYER
from games.core.problems import NOT_FOUND

NO_SUCH_PLAYER = "No player has that id or username."
MAX_LENGTH = 64
MAX_NAMESAKES = 500


def player_named(name: str) -> Player | None:
    """By id, which wins, or by username. A deleted player still has an id."""
    if "\0" in name or len(name) > MAX_LENGTH:
        return None
    with suppress(Player.DoesNotExist):
        return Player.objects.filter(id=name).first() or Player.objects.get_by_natural_key(name)
    return None


def player_in_path(name: str) -> Player:
    player = player_named(name)
    if player is None or player.deleted_at:
        raise NOT_FOUND(NO_SUCH_PLAYER)
    return player


def player_in_filter(field: str, name: str) -> Player:
    if player := player_named(name):
        return player
    raise ValidationError({field: NO_SUCH_PLAYER}, UNKNOWN_PLAYER())


def players_called(term: str) -> list[Player]:
    """The player with that id or username, or else the guests who go by that name."""
    player = player_named(term)
    return [player] if player else list(Player.objects.filter(name__iexact=term)[:MAX_NAMESAKES])
