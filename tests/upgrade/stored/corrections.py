"""The replies in which a release was wrong, and which later ones therefore give differently.

List only a wrong result, with the reason. One that matches no difference fails the test.
"""

from typing import NamedTuple


class Correction(NamedTuple):
    release: str
    place: str  # as the failing test prints it, with * for any text: "anyone /tournament-schedules*.next_at"
    reason: str


CORRECTIONS: list[Correction] = [
    Correction(
        "1.1.0",
        "anyone /matches/*.body.competition",
        "It gave a spectator the id of a private competition, which opens all of it.",
    ),
    Correction(
        "1.1.0", "* /competitions/*.body.winners", "Leaders of different groups were called joint winners."
    ),
    Correction("1.0.0", "anyone /players/*.rating.peak", "It left out the 1500 at which a rating starts."),
    Correction(
        "1.0.0",
        "anyone /tournament-schedules*.next_at",
        "`0 4 1 * 1` means every 1st and every Monday, and was read as a 1st that is a Monday.",
    ),
    *(
        Correction("1.1.0", place, "Any follower saw who was online, and now only those whom they follow do.")
        for place in (
            "* /me/privacy.body.presence",
            "guest /me/following.body.results.0.online",
            "guest /me/following.body.results.0.playing",
        )
    ),
]
