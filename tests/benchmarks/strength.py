"""Whether Master is fitted to one opponent: it and Expert play the same deals against three others."""

from argparse import ArgumentParser
from contextlib import contextmanager

from bots.arena.contestants import parse_contestant
from bots.arena.pairs import Contest, Game, Pair, play_pairs
from bots.arena.statistics import Tally
from bots.engine.kernel.heuristic import Weights, choose_standard
from bots.engine.positions import legal_moves, read_position
from games.rules.options import FORMATS, Rules


class Hoarder:
    """Standard's method with other tastes: coins and primiera cards first, and less fear of a scopa."""

    name, clock = "hoarder", "cpu"
    weights = Weights(card=4, coin=40, seven=60, six=35, ace=25, settebello=150, scopa=80, exposure=64)

    @contextmanager
    def enter(self):
        yield lambda view, seed: legal_moves(view)[choose_standard(read_position(view)[0], self.weights)]


def difference(one, other):
    """A pair whose margins are those of one pair less those of another."""
    games = zip(one.games, other.games, strict=True)
    return Pair(tuple(Game(a.own - b.own, (a.others[0] - b.others[0],), 1) for a, b in games), ([], []))


def spell(pairs):
    tally = Tally(sides=2)
    for pair in pairs:
        tally.add(pair)
    value, _, high = tally.points_per_hand()
    return f"{value:+.2f} ± {high - value:.2f}"


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--format", choices=FORMATS, default="scopa")
    parser.add_argument("--pairs", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--workers", type=int, default=1)
    options = parser.parse_args()
    rules = Rules.from_dict({"format": options.format})
    easy, standard, expert, master = (
        parse_contestant(level, 0) for level in ("easy", "standard", "expert", "master")
    )
    print(f"{'against':10}{'expert':>14}{'master':>14}{'difference':>14}")
    for opponent in (easy, standard, Hoarder()):
        contests = (Contest((bot, opponent), rules, options.pairs, options.seed) for bot in (expert, master))
        lower, upper = (list(play_pairs(contest, options.workers)) for contest in contests)
        columns = map(spell, (lower, upper, map(difference, upper, lower)))
        print(f"{opponent.name:10}" + "".join(f"{column:>14}" for column in columns), flush=True)


if __name__ == "__main__":
    main()
