"""What each version of each bot plays. `python -m tests.bots.engine.golden` only ever adds versions."""

import json
from pathlib import Path

from bots.engine.matches import built_in, play_hand
from games.accounts.builtin import VERSIONS, Bot
from games.rules.options import Rules

FILE = Path(__file__).with_name("golden_moves.json")
# The rules, the scores, and a budget low enough to keep the test quick.
GAMES = {
    "scopa": (Rules(), (0, 0), 2000),
    "scopa at 10-9": (Rules(), (10, 9), 1000),
    "three sides": (Rules(players=3, assi=True, napola=True), (4, 9, 7), 500),
    "fifteen": (Rules(players=4, capture="fifteen", final_scopa=True), (0, 0), 500),
    "scopone": (Rules("scopone", 4), (3, 8), 1500),
    "scientifico": (Rules("scientifico", 4, 21, "fewest", re_bello=True), (0, 0), 500),
}
# Recorded from version 2 on, which plays some of the games above as version 1 does.
LATER_GAMES = {
    "plain scientifico": (Rules("scientifico", 4), (9, 6), 1500),
    "scopa for two hands": (Rules(hands=2, final_scopa=True), (0, 0), 6000),
}


def key(level, version):
    return f"{level} {version}"


def play_games(level, version):
    games, recorded = {}, GAMES | LATER_GAMES if version > 1 else GAMES
    for seed, (name, (rules, scores, budget)) in enumerate(recorded.items()):
        profile = Bot(level, version, budget if VERSIONS[level, version].budget else 0)
        hand = play_hand(rules, [built_in(profile)] * rules.players, seed, number=1, scores=scores, ply=0)
        games[name] = " ".join("x".join((move.card, *move.capture)) for move in hand.moves)
    return games


if __name__ == "__main__":
    golden = json.loads(FILE.read_text())
    golden |= {key(*each): play_games(*each) for each in VERSIONS if key(*each) not in golden}
    FILE.write_text(json.dumps(golden, indent=2) + "\n")
