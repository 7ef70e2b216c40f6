"""Making a report."""

from games.accounts import lifecycle
from games.accounts.models import Player
from games.core.problems import ProblemType
from games.models import Seat
from games.moderation.models import Report

MAX_OPEN = 50

CANNOT_REPORT = ProblemType(
    "cannot_report", 422, "Report another player, and name only a match in which they have a seat."
)
TOO_MANY_REPORTS = ProblemType(
    "too_many_reports", 409, f"You have {MAX_OPEN} reports waiting. Let the staff see to those first."
)


def make(reporter: Player, player: Player, *, reason: str, note: str, match_id: str | None) -> Report:
    """A repeat of one that is still open is that one, which makes a retry safe."""
    if player == reporter:
        raise CANNOT_REPORT("You cannot report yourself.")
    if player.deleted_at:
        raise CANNOT_REPORT("That account has been deleted.")
    if match_id and not Seat.objects.filter(match=match_id, player=player).exists():
        raise CANNOT_REPORT("That player has no seat in that match. Name another match, or none.")
    said = {"player": player, "reason": reason, "note": note, "match_id": match_id}
    with lifecycle.locked(reporter.id):
        waiting = Report.objects.filter(reporter=reporter, closed_at=None)
        if repeated := waiting.filter(**said).first():
            return repeated
        if waiting.count() >= MAX_OPEN:
            raise TOO_MANY_REPORTS()
        return Report.objects.create(reporter=reporter, **said)
