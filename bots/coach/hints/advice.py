"""Master's advice. Only workers import this module, since it loads the compiler."""

from typing import Any

from bots.coach.reviews.analysis import describe
from bots.coach.reviews.reasons import merit_of, reason
from bots.engine.assess import assess
from games.rules.view import View

# One seed for every hint: a hint is a function of the view alone, and owes nothing to the hand's salt.
SEED = 0
# The gain in the chance of the match, well above its noise, for which points are given up.
WORTH_POINTS = 0.03


def advise(view: View) -> dict[str, Any]:
    assessed = assess(view, SEED)
    best, safest = assessed[0], max(assessed, key=lambda each: each.chance)
    if safest.chance - best.chance >= WORTH_POINTS:
        best, why = safest, reason("plays_for_match")
    else:
        why = merit_of(view, best.move, [each.move for each in assessed[1:]])
    return {"move": best.move.to_dict(), "reason": why, "options": [describe(each) for each in assessed]}
