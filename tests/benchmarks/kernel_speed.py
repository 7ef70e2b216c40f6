"""Whole hands per CPU second: Standard against Standard in the kernel, and the readable rules at random."""

from random import Random
from statistics import median
from time import process_time

from bots.engine.kernel.compiler import entry
from bots.engine.kernel.heuristic import STANDARD, standard_move
from bots.engine.kernel.position import deal_if_due, play, start_hand
from bots.engine.kernel.rng import new_rng
from bots.engine.kernel.scoring import score
from bots.engine.positions import new_positions
from games.rules.deal import shuffle
from games.rules.hand import HandState
from games.rules.options import FORMATS, Rules
from games.rules.scoring import score_hand

ROUNDS = 7


@entry
def standard_hands(position, weights, hands, rng):
    total = 0
    for _ in range(hands):
        start_hand(position, rng)
        while position.plays_left:
            play(position, standard_move(position, weights))
            deal_if_due(position)
        points = score(position)
        total += points[0] + points[1]
    return total


def kernel(rules, hands, seed):
    standard_hands(new_positions(rules, 1)[0], STANDARD, hands, new_rng(seed))


def readable(rules, hands, seed):
    random = Random(seed)
    for _ in range(hands):
        state = HandState.deal(rules, 0, shuffle(rules, random))
        while not state.is_over:
            state = state.replay([random.choice(state.legal_moves())])  # a listed move needs no second check
        score_hand(rules, state.piles, state.scope)


def rate(play_hands, rules, hands, seed):
    start = process_time()
    play_hands(rules, hands, seed)
    return hands / (process_time() - start)


def main():
    kernel(Rules(), 1, 0)
    print(f"{'format':12}{'kernel':>10}{'readable':>10}{'ratio':>7}  (median and range of {ROUNDS} rounds)")
    for format in FORMATS:
        rules = Rules.from_dict({"format": format})
        rounds = [(rate(kernel, rules, 50_000, n), rate(readable, rules, 200, n)) for n in range(ROUNDS)]
        fast, slow = map(median, zip(*rounds, strict=True))
        least, *_, most = ratios = sorted(a / b for a, b in rounds)
        print(f"{format:12}{fast:10,.0f}{slow:10,.0f}{median(ratios):7.0f}  {least:.0f} to {most:.0f}")


if __name__ == "__main__":
    main()
