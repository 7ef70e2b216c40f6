"""What a person's turn costs: CPU summed over every process, and bytes to the client.

    python -m tests.benchmarks.turns [--against COMMIT] [--web 4]

Twelve people play Scopa, four of them against Expert. Each moves four times a second, so that a round
holds whole matches. A client either follows a stream of views, or fetches the view after an event.
Rounds alternate, so that noise falls on all.
"""

import statistics
from argparse import ArgumentParser
from contextlib import ExitStack

import uvloop

from tests.benchmarks.bench import another_web, deployment, sources
from tests.benchmarks.crowd import Crowd, await_expert, cpu_text

PEOPLE, AGAINST_EXPERT, EVERY = 12, 4, 0.25


def start(stack, options):
    """The web processes of each case, and whether its clients follow views."""
    cases = {}
    for name, source in sources(stack, options.against).items():
        server = stack.enter_context(deployment("worker live", "beat", source=source))
        await_expert(server)
        servers = [server, *(stack.enter_context(another_web(server)) for _ in range(options.web - 1))]
        cases[f"{name}, views"] = servers, True
        cases[f"{name}, fetching"] = servers, False
    return cases


def main(cases, options):
    totals = {name: [] for name in cases}
    for _ in range(options.rounds):
        for name, (servers, views) in cases.items():
            crowd = uvloop.run(
                Crowd(servers, views=views, every=EVERY).measure(PEOPLE, AGAINST_EXPERT, options.seconds)
            )
            assert not crowd.errors, crowd.errors
            received = crowd.used.pop("bytes")
            totals[name].append(sum(crowd.used.values()))
            print(f"{name}: {len(crowd.moves)} turns, each {received:.0f} bytes, {cpu_text(crowd.used)}")
    (first, base), *others = totals.items()
    for name, seconds in others:
        ratios = sorted(each / same_round for each, same_round in zip(seconds, base, strict=True))
        print(f"{name} / {first}: {statistics.median(ratios):.2f} ({ratios[0]:.2f} to {ratios[-1]:.2f})")


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--against", metavar="COMMIT")
    parser.add_argument("--web", type=int, default=1, help="processes")
    parser.add_argument("--rounds", type=int, default=2)
    parser.add_argument("--seconds", type=int, default=20)
    options = parser.parse_args()
    with ExitStack() as stack:
        main(start(stack, options), options)
