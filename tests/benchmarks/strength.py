"""Whether a bot is fitted to one opponent: it and a baseline play the same deals against others."""

from argparse import ArgumentParser
from contextlib import contextmanager

from bots.arena.contestants import parse_contestant
from bots.arena.luck import can_judge_luck
from bots.arena.pairs import Contest, Leg, Pair, play_pairs
from bots.arena.statistics import Totals
from bots.engine.kernel.heuristic import HeuristicWeights, choose_standard
from bots.engine.positions import legal_moves, read_position
from games.rules.options import FORMATS, Rules


class Hoarder:
    """Standard's method with other tastes: coins and primiera cards first, and less fear of a scopa."""

    name, clock = "hoarder", "cpu"
    weights = HeuristicWeights(
        card=4, coin=40, seven=60, six=35, ace=25, settebello=150, scopa=80, exposure=64
    )

    @contextmanager
    def enter(self):
        yield lambda view, seed: legal_moves(view)[choose_standard(read_position(view)[0], self.weights)]


class WithStandard:
    """A bot as the partner of Standard."""

    clock = "cpu"

    def __init__(self, bot):
        self.name, self.bot = bot.name, bot

    @contextmanager
    def enter(self):
        with self.bot.enter() as bot, parse_contestant("standard", 0).enter() as standard:
            yield lambda view, seed: (bot if view["seat"] < 2 else standard)(view, seed)


def difference(one, other):
    """A pair whose margins are those of one pair less those of another."""
    games = zip(one.legs, other.legs, strict=True)
    gaps = (Leg(a.own - b.own, (a.others[0] - b.others[0],), a.hands, a.luck - b.luck) for a, b in games)
    return Pair(tuple(gaps), ([], []))


def spell(pairs):
    totals = Totals(sides=2)
    for pair in pairs:
        totals.add(pair)
    value, _, high = totals.points_per_hand()
    return f"{value:+.2f} ± {high - value:.2f}"


def main():
    rivals = {name: parse_contestant(name, 0) for name in ("easy", "standard", "expert")}
    rivals |= {"hoarder": Hoarder(), "partner": rivals["standard"]}
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--bot", default="master")
    parser.add_argument("--baseline", default="master:v1")
    parser.add_argument(
        "--against", nargs="+", choices=rivals, help="partner: with Standard, against two Standards"
    )
    parser.add_argument("--format", choices=FORMATS, default="scopa")
    parser.add_argument("--pairs", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--workers", type=int, default=1)
    options = parser.parse_args()
    rules = Rules.from_dict({"format": options.format})
    subtract_luck = can_judge_luck(rules)
    bots = [parse_contestant(name, 0) for name in (options.baseline, options.bot)]
    print(f"{'against':10}{options.baseline:>14}{options.bot:>14}{'difference':>14}")
    for name in options.against or [name for name in rivals if name != "partner" or rules.players == 4]:
        contests = (
            Contest((bot, rivals[name]), rules, options.pairs, options.seed, subtract_luck=subtract_luck)
            for bot in (map(WithStandard, bots) if name == "partner" else bots)
        )
        lower, upper = (list(play_pairs(contest, options.workers)) for contest in contests)
        columns = map(spell, (lower, upper, map(difference, upper, lower)))
        print(f"{name:10}" + "".join(f"{column:>14}" for column in columns), flush=True)


if __name__ == "__main__":
    main()
