"""The built-in bots that can take a seat. `games` knows their names; `bots` registers and plays them."""

from typing import NamedTuple


class Bot(NamedTuple):
    level: str
    version: int
    budget: int


BOTS: dict[str, Bot] = {}
