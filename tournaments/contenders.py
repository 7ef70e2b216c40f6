"""Finding a built-in bot's profile by its name."""

from contextlib import suppress

from bots.engine.profiles import LEVELS, Profile, current, is_shipped
from bots.engine.profiles import profile_named as profile_named
from bots.engine.profiles import require_playable as require_playable
from tournaments.models import Contender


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
