"""Can a review be believed? `python -m tests.benchmarks.review_calibration losses|chances|time`.

losses   each kind of player against Standard on mirrored deals: its loss per move, its play and its luck
chances  Expert against itself: how often a stated chance of winning comes true
time     processor seconds to review a whole match
"""

import argparse
import time
from collections import Counter, defaultdict
from math import sqrt
from random import Random
from statistics import mean, stdev

from bots.coach.reviews.analysis import review_hand, review_move
from bots.coach.reviews.grades import luck_and_play
from bots.engine.assess import outlook
from bots.engine.matches import built_in
from games.accounts.builtin import parse_bot
from games.records.parsing import parse_record
from games.rules.options import Rules
from games.rules.view import seat_view
from tests.games.records.making import at_random, make_record

PLAYERS = ("random", "easy", "standard", "expert", "master:v1")
LOOKS_PER_MATCH = 12


def player(name):
    return at_random if name == "random" else built_in(parse_bot(name))


def play(rules, seed, sides, **options):
    players = [player(sides[rules.side_of(seat)]) for seat in range(rules.players)]
    return parse_record(make_record(seed, players=players, format=rules.format, **options))


def ratio(groups):
    """A mean with its 95% interval, from (sum, count) pairs whose members are not independent."""
    count = sum(size for _, size in groups)
    value = sum(total for total, _ in groups) / count
    return value, 1.96 * sqrt(sum((total - value * size) ** 2 for total, size in groups)) / count


def interval(values):
    return f"{mean(values):+.2f} ± {1.96 * stdev(values) / sqrt(len(values)):.2f}"


def losses(rules, seeds):
    print("| Player | Moves | Loss per move | Graded | Margin per hand | Play | Luck |")
    plays = 40 if rules.format == "scientifico" else 36
    for name in PLAYERS:
        groups, graded, splits = [], 0, []
        for seed in seeds:
            own, split = [], Counter()
            for side, sides in enumerate([(name, "standard"), ("standard", name)]):
                hand = play(rules, seed, sides, stop_at=plays).hands[0]
                moves = [move for turn in hand.turns() if (move := review_move(turn))]
                own += [move for move in moves if rules.side_of(move["seat"]) == side]
                split.update(luck_and_play(rules, [(hand, moves)])[side])
            groups.append((sum(move["loss"] for move in own), len(own)))
            graded += sum(move["grade"] is not None for move in own)
            splits.append(split)
        count, (loss, spread) = sum(size for _, size in groups), ratio(groups)
        parts = " | ".join(
            interval([each[part] / 2 for each in splits]) for part in ("margin", "play", "luck")
        )
        print(
            f"| {name} | {count} | {loss:.3f} ± {spread:.3f} | {graded / count:.1%} | {parts} |", flush=True
        )


def chances(rules, seeds):
    bins = defaultdict(lambda: defaultdict(list))
    for seed in seeds:
        record, random = play(rules, seed, ("expert", "expert")), Random(seed)
        turns = list(record.turns())
        # Every position is equally likely to be looked at, so that a match's length tells nothing.
        for turn in (turn for turn in turns if random.random() < LOOKS_PER_MATCH / 150):
            seat = random.randrange(rules.players)
            view = seat_view(turn.state, seat, number=turn.hand.number, scores=turn.hand.scores)
            stated = outlook(view, turn.ply).chance
            bins[round(stated * 10)][seed].append((stated, record.winner == rules.side_of(seat)))
    print("| Stated | Positions | Won |")
    for _, by_match in sorted(bins.items()):
        stated = [chance for looks in by_match.values() for chance, _ in looks]
        won, spread = ratio([(sum(won for _, won in looks), len(looks)) for looks in by_match.values()])
        print(f"| {mean(stated):.1%} | {len(stated)} | {won:.1%} ± {100 * spread:.1f} |")


def timing(rules, seeds):
    records = [play(rules, seed, ("standard", "expert")) for seed in seeds]
    review_hand(records[0].hands[0])
    seconds = []
    for record in records:
        start = time.process_time()
        for hand in record.hands:
            review_hand(hand)
        seconds.append(time.process_time() - start)
    hands = mean(len(record.hands) for record in records)
    print(
        f"{len(records)} matches of {hands:.1f} hands: mean {mean(seconds):.1f} s, most {max(seconds):.1f} s"
    )


if __name__ == "__main__":
    measures = {"losses": (losses, 30), "chances": (chances, 2000), "time": (timing, 10)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("--format", default="scopa")
    parser.add_argument("--count", type=int, help="pairs of hands for each player, or matches")
    arguments = parser.parse_args()
    measure, count = measures[arguments.measure]
    measure(Rules.from_dict({"format": arguments.format}), range(arguments.count or count))
