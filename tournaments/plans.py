"""Which tournaments can be played. The API, the admin and the command all ask here."""

from django.core.exceptions import ValidationError

from bots.engine.profiles import Profile
from games.rules.options import InvalidRules
from tournaments.contenders import profile_named, regular_profiles, require_playable
from tournaments.models import Plan
from tournaments.pairing import pairings

MAX_BOTS = 16
MAX_MATCHES = 100_000
MAX_OPEN_PAIRS = 20
MAX_SEED = 2**53 - 1  # the largest that every JSON parser reads exactly
TURN_SECONDS = range(5, 301)
TABLES = range(1, 9)
ENTRY_MINUTES = range(1, 30 * 24 * 60 + 1)


def check(plan: Plan) -> list[Profile]:
    """The built-in bots that will play. Raises a ValidationError that names the field at fault."""
    _check_rules(plan)
    require_in("turn_seconds", plan.turn_seconds, TURN_SECONDS)
    require_in("tables", plan.tables, TABLES)
    profiles = _profiles(plan)
    if plan.open:
        require_in("pairs", plan.pairs, range(1, MAX_OPEN_PAIRS + 1))
    else:
        most = MAX_MATCHES // (2 * len(pairings(plan.system, profiles)))
        require_in("pairs", plan.pairs, range(1, most + 1))
    return profiles


def require_in(field: str, value: int, allowed: range) -> None:
    if not allowed.start <= value < allowed.stop:
        raise ValidationError({field: f"Choose a number from {allowed[0]} to {allowed[-1]}."})


def _check_rules(plan: Plan) -> None:
    if not isinstance(plan.options, dict):
        raise ValidationError({"options": 'Give an object, such as {"format": "scopa"}.'})
    try:
        sides = plan.rules.sides
    except InvalidRules as error:
        raise ValidationError({"options": str(error)}) from None
    if sides != 2:
        raise ValidationError({"options": "A tournament's matches have two sides: choose 2 or 4 players."})


def _profiles(plan: Plan) -> list[Profile]:
    gauntlet = plan.system == Plan.System.GAUNTLET
    if plan.bots is None:
        if gauntlet and not plan.open:
            raise ValidationError({"bots": "Name a gauntlet's bots: the first plays each of the others."})
        return regular_profiles()[:MAX_BOTS]
    fewest = int(gauntlet) if plan.open else 2
    if not isinstance(plan.bots, list) or not fewest <= len(plan.bots) <= MAX_BOTS:
        raise ValidationError({"bots": f"List from {fewest} to {MAX_BOTS} bots."})
    try:
        profiles = [require_playable(profile_named(name)) for name in plan.bots]
    except ValueError as error:
        raise ValidationError({"bots": str(error)}) from None
    if len(set(profiles)) < len(profiles):
        raise ValidationError({"bots": "Name each bot once."})
    return profiles
