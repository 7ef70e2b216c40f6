"""How far version 1's policy can be beaten. Version 2's networks train on against it, with no search."""

from argparse import ArgumentParser
from statistics import fmean, stdev

from bots.engine.kernel.compiler import entry
from bots.engine.kernel.features_v2 import POLICY_ROWS
from bots.engine.kernel.policy import FINE_ONE, Policy, policy_move
from bots.engine.kernel.position import side_of, start_hand
from bots.engine.kernel.rng import new_rng
from bots.engine.networks import FIRST_WEIGHTS, SECOND_WEIGHTS, policy_for
from bots.engine.positions import new_positions
from bots.training.evaluation import lead_over_policy
from bots.training.version_1 import WARM_UP_STEPS
from bots.training.version_2 import GradientParameters, Network, learn, new_history, take_turn, weigh_choices
from games.rules.options import FORMATS, Rules

HANDS_PER_STEP = 1024
RATE = 0.001
PAIRS = 20_000
LESSON = GradientParameters(entropy_bonus=0.02, hindsight=1.0, trace=0.85)


@entry
def spar(positions, policy, value, rival, side, history, parameters, rng):
    """Add the gradients of half a step's hands, in which the policy has this side."""
    position, (turns, options) = positions[0], history
    for _ in range(HANDS_PER_STEP // 2):
        start_hand(position, rng)
        plays = position.plays_left
        for ply in range(plays):
            if side_of(position, position.turn) == side:
                weigh_choices(position, policy.weights, turns[ply], options[ply], rng)
            else:
                turns[ply].options = 1
                options[ply, 0].move, options[ply, 0].chance = policy_move(position, rival), 1.0
            take_turn(positions, value.weights, turns[ply], options[ply], rng)
        learn(policy, value, history, plays, parameters)


def best_response(rules, hands, rng):
    start, positions, history = policy_for(rules, SECOND_WEIGHTS), new_positions(rules, 2), new_history()
    policy = Network(start.weights[:POLICY_ROWS] / FINE_ONE)
    # The two sides play differently, so a position's worth depends on which of them the rival has.
    values = [Network(start.weights[POLICY_ROWS:] / FINE_ONE) for _ in range(2)]
    steps = hands // HANDS_PER_STEP
    for step in range(steps):
        for side, value in enumerate(values):
            spar(
                positions,
                policy.learner,
                value.learner,
                policy_for(rules, FIRST_WEIGHTS),
                side,
                history,
                LESSON,
                rng,
            )
        for network in (policy, *values):
            network.step(RATE * min(step / WARM_UP_STEPS, 1 - step / steps))
    return Policy(policy.learner.weights, start.rows, reads_marks=True)


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--format", choices=FORMATS, default="scopa")
    parser.add_argument("--hands", type=int, default=1_500_000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    rules, rng = Rules.from_dict({"format": options.format}), new_rng(options.seed)
    positions, rival = new_positions(rules, 2), policy_for(rules, FIRST_WEIGHTS)
    policies = {
        "version 2's policy": policy_for(rules, SECOND_WEIGHTS),
        "the best response": best_response(rules, options.hands, rng),
    }
    for name, policy in policies.items():
        leads = [lead_over_policy(positions, policy, rival, 1, rng) for _ in range(PAIRS)]
        reach = 1.96 * stdev(leads) / PAIRS**0.5
        print(f"{name:20}{fmean(leads):+.2f} ± {reach:.2f} a hand over version 1's policy")


if __name__ == "__main__":
    main()
