"""What a competition asks of the club that holds it. Clubs are built on competitions, and answer here.

Whatever holds both a club's row and a competition's takes the club's first.
"""

from collections.abc import Collection, Sequence
from typing import Any, Protocol, cast

from games.accounts.models import Player
from games.core.problems import NOT_FOUND, ProblemType
from tournaments.competitions.models import Competition, Entry

NOT_STAFF = ProblemType("not_club_staff", 403, "Only the club's staff may do that.")
CLUB_PRIVATE = ProblemType("club_private", 409, "A private club's competitions are private too.")
CLUB_FULL = ProblemType("club_full", 409, "The club has reached a limit; `detail` says which.")
SEASON_FINISHED = ProblemType("season_finished", 409, "The season is finished. Reopen it, or start another.")
MEMBER_ENTERED = ProblemType(
    "member_entered", 409, "A member is in another entry. Take them out of it first."
)
NOT_CLAIMED = ProblemType("not_claimed", 409, "To play online, a member claims their name first.")
STAFF_ORGANISE = ProblemType(
    "staff_organise", 409, "A club's staff organise all of its evenings. Take them off the staff instead."
)
REFUSALS = (NOT_FOUND, NOT_STAFF, CLUB_PRIVATE, CLUB_FULL, SEASON_FINISHED)  # of its terms


class Clubs(Protocol):
    def admits(self, club_id: str, viewer: Player | None, keys: Collection[str]) -> bool:
        """Whether the viewer may see the club, and so its competitions."""

    def member_of(self, club_id: str, player: Player) -> str | None: ...

    def is_staff(self, club_id: str, player: Player) -> bool: ...

    def hold(self, by: Player, competition: Competition | None, terms: dict[str, Any]) -> None:
        """Locks the club that a competition has or is to join. Checks `season` and `club` in the terms,
        and fills the second in from the first."""

    def check(self, competition: Competition, changed: Collection[str]) -> None:
        """Before it is saved."""

    def require_season_open(self, competition: Competition) -> None:
        """Before its results come to be, or go. A finished season's winner changes only by a correction."""

    def adopt(self, competition: Competition) -> None:
        """Once it is saved in the club."""

    def link(self, competition: Competition, entries: Sequence[Entry]) -> None:
        """Stores which members these entries name."""

    def enter(self, competition: Competition, by: Player, member_ids: Sequence[str], name: str) -> Entry: ...


clubs = cast(Clubs, None)  # set when the clubs' app is ready


def member_of(competition: Competition, player: Player | None) -> str | None:
    """The id of the name that the player has claimed in the competition's club."""
    return clubs.member_of(competition.club, player) if competition.club and player else None


def is_staff(competition: Competition, player: Player) -> bool:
    return competition.club is not None and clubs.is_staff(competition.club, player)
