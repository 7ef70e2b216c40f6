"""Choosing a round that leaves a way to draw those after it."""

from collections import Counter
from collections.abc import Mapping, Sequence, Set
from itertools import chain

from tournaments.competitions.systems.matchings import Pair, cheapest, cheapest_first
from tournaments.competitions.systems.planning import STEPS_A_SEARCH, Plan, Planner

STEPS_A_METHOD = 3 * STEPS_A_SEARCH


def next_round(names: Sequence[str], costs: Mapping[Pair, int], fresh: Set[Pair], rounds: int) -> list[Pair]:
    """The cheapest start to the longest run, up to `rounds`, in which only `fresh` pairs meet, each once."""
    size, choices = len(names), Counter(chain.from_iterable(fresh))
    fewest_choices = min(choices[at] for at in range(size))
    # By Dirac's theorem, a round can always be drawn while each may still meet half of the field.
    if fewest_choices - (rounds - 1) >= size // 2:
        return cheapest(size, costs)
    planner = Planner(names, fresh)
    if not (plan := _longest(planner, min(rounds, fewest_choices))):
        return cheapest(size, costs)
    costs = {pair: cost for pair, cost in costs.items() if pair in fresh}
    return _best(planner, size, costs, len(plan)) or _from_the_top(planner, size, costs, plan)


def _longest(planner: Planner, most: int) -> Plan:
    """By halving, but first trying the most, which can nearly always be had."""
    plan: Plan = []
    rounds, too_many = most, most + 1
    while rounds > len(plan):
        if found := planner.plan(rounds):
            plan = found
        else:
            too_many = rounds
        rounds = (len(plan) + too_many) // 2
    return plan


def _best(planner: Planner, size: int, costs: Mapping[Pair, int], rounds: int) -> list[Pair] | None:
    """Gives up if too many cheaper draws lead nowhere."""
    end = planner.steps + STEPS_A_METHOD
    for pairs in cheapest_first(size, costs):
        if planner.plan(rounds, pairs):
            return pairs
        end -= size // 2 * len(costs)  # the work of finding the next cheapest
        if planner.steps > end:
            break
    return None


def _from_the_top(planner: Planner, size: int, costs: Mapping[Pair, int], plan: Plan) -> list[Pair]:
    """Settles one table at a time, the leader's first, and always holds a plan that agrees with them."""
    settled: list[Pair] = []
    banned: set[Pair] = set()
    end = planner.steps + STEPS_A_METHOD
    while planner.steps < end and (rest := cheapest(size, costs, settled, banned)):
        end -= len(costs)
        if found := planner.plan(len(plan), [*settled, rest[0]]):
            plan = found
            settled.append(rest[0])
        else:
            banned.add(rest[0])
    return sorted(plan[0])
