import json

import pytest

from bots.engine.profiles import LEVELS
from tests.bots.engine.golden import FILE, key, play_games


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_plays_as_its_version_always_has(level):
    """Records name a version, so a change of play needs a new one in bots/engine/profiles.py."""
    assert play_games(level) == json.loads(FILE.read_text())[key(level)]
