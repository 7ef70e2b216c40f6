"""The PettingZoo environment's steps for a second of CPU, each with its observation and a random action.

python -m tests.benchmarks.environment
"""

import random
import statistics
import time

from bots.environment import env

ROUNDS, MATCHES = 7, 40


def rate(game, seed):
    dice, steps, began = random.Random(seed), 0, time.process_time()
    for number in range(MATCHES):
        game.reset(seed=seed * MATCHES + number)
        for _ in game.agent_iter():
            observation, _, terminated, *_ = game.last()
            game.step(None if terminated else dice.choice(observation["action_mask"].nonzero()[0].tolist()))
            steps += not terminated
    return steps / (time.process_time() - began)


def main():
    for format in ("scopa", "scopone", "scientifico"):
        rates = [rate(env(format), seed) for seed in range(ROUNDS)]
        print(f"{format}: {statistics.median(rates):,.0f} steps/s ({min(rates):,.0f} to {max(rates):,.0f})")


if __name__ == "__main__":
    main()
