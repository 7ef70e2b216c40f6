"""Finding a built-in bot's profile by its name."""

import re
from contextlib import suppress

from bots.engine.profiles import LEVELS, MAX_BUDGET, Profile, current, is_shipped
from tournaments.models import Contender

_NAME = re.compile(r"([a-z]{1,20})(?:@([0-9]{1,9})(?::v([0-9]{1,4}))?)?")


def profile_named(name: object) -> Profile:
    """The inverse of `Contender.name`. Raises ValueError."""
    parts = _NAME.fullmatch(name) if isinstance(name, str) else None
    if not parts:
        raise ValueError(f"{name!r:.40} is not a bot. Name one of {', '.join(LEVELS)}, or as in expert@500.")
    level, budget, version = parts.groups()
    usual = current(level)
    return Profile(level, int(version or usual.version), int(budget or usual.budget))


def require_playable(profile: Profile) -> Profile:
    if is_shipped(profile):
        return profile
    usual = current(profile.level)
    if profile.version != usual.version:
        raise ValueError(f"This release plays only version {usual.version} of {profile.level}.")
    budgets = f"from 1 to {MAX_BUDGET}" if usual.budget else "0, since it does not simulate"
    raise ValueError(f"The budget of {profile.level} is {budgets}.")


def regular_profiles() -> list[Profile]:
    """The built-in bots, and the profiles that operators have asked to join them."""
    added = [each.profile for each in Contender.objects.filter(regular=True).order_by("level", "budget")]
    return list(dict.fromkeys([*map(current, LEVELS), *filter(is_shipped, added)]))


def contender_for(profile: Profile) -> Contender:
    return Contender.objects.get_or_create(account=None, **profile.to_dict())[0]


def find_contender(name: str) -> Contender | None:
    with suppress(ValueError):
        return Contender.objects.filter(account=None, **profile_named(name).to_dict()).first()
    return None
