"""What a competition asks of the club that holds it. Clubs are built on competitions, and answer here."""

from games.accounts.models import Player
from tournaments.competitions.models import Competition


def member_of(competition: Competition, player: Player | None) -> str | None:
    """The id of the name that the player has claimed in the competition's club."""
    return None
