"""The built-in bots that can take a seat. `bots.engine.profiles` lists them, and `bots` plays them."""

from contextlib import suppress
from typing import Any, NamedTuple

from bots.engine.profiles import (
    LEVELS,
    Profile,
    current,
    name_of,
    profile_named,
    require_playable,
    usual_budget,
)
from games.rules.options import Rules


class Bot(NamedTuple):
    level: str
    version: int
    budget: int

    @property
    def name(self) -> str:
        return name_of(Profile(*self))


# Each level's newest version, at its usual budget.
BOTS: dict[str, Bot] = {level: Bot(**current(level).to_dict()) for level in LEVELS}


def bot_named(name: object) -> Bot:
    """Raises ValueError."""
    return require_seatable(Bot(**profile_named(name).to_dict()))


def require_seatable(bot: Bot, rules: Rules | None = None) -> Bot:
    """Raises ValueError. Anyone can open a table, so there a bot thinks no longer than usual."""
    require_playable(Profile(*bot), rules)
    if bot.budget > (most := usual_budget(bot.level, bot.version)):
        raise ValueError(f"At a table, the budget of {bot.level} is {most} at most.")
    return bot


def seat_fields(name: str) -> dict[str, Any] | None:
    """How to look up the seats of a built-in bot. A level alone means any of its versions and budgets."""
    with suppress(ValueError):
        profile = profile_named(name)
        fields = {f"bot_{field}": value for field, value in profile.to_dict().items()}
        return {"bot_level": profile.level} if name.strip().lower() == profile.level else fields
    return None
