"""How long a bot takes to reply, and another player's push to arrive, while receivers answer or hang.

    python -m tests.benchmarks.notifications [--players 300] [--seconds 20]

Two deployments on PostgreSQL, one after the other. In both, every player has a browser at one push service,
there is a webhook, and each is challenged again and again. All receivers are on loopback.
"""

import random
import time
from argparse import ArgumentParser

from tests.benchmarks.bench import deployment, spread
from tests.games.notifications.receiver import GATEWAY, SECRET, Receiver
from tests.support.callers import Caller
from tests.support.waiting import eventually


def measure(answer, players, seconds):
    with Receiver() as crowds, Receiver() as healthy:
        variables = {
            "SCOPA_THROTTLE": "off",
            "SCOPA_PUSH_HOSTS": f"{crowds.url} {healthy.url}",
            "SCOPA_WEBHOOK_URL": crowds.url + GATEWAY,
            "SCOPA_WEBHOOK_SECRET": SECRET,
        }
        with deployment("worker live", "beat", **variables) as server:
            host, player, other, *crowd = [Caller.guest(url=server.url) for _ in range(players + 3)]
            crowds.answers = dict.fromkeys([GATEWAY, *map(crowds.subscribe, crowd)], answer)
            browser, view = healthy.subscribe(other), player.await_turn(player.create())
            for each in crowd:
                host.create("me", {"player": each.id})
            replies, pushes, asked_at, end = [], [], None, time.monotonic() + seconds
            while time.monotonic() < end:
                host.create("me", {"player": random.choice(crowd).id})
                if asked_at is None:
                    asked_at = time.monotonic()
                    host.create("me", {"player": other.id})
                elif len(healthy.got[browser]) > len(pushes):
                    pushes.append(time.monotonic() - asked_at)
                    asked_at = None
                began = time.monotonic()
                player.move(view)
                view = eventually(lambda view=view: _my_turn(player, view), every=0.002)
                replies.append(time.monotonic() - began)
                if view["ending"]:
                    view = player.await_turn(player.create())
            behaviour = "hang" if answer == "hang" else "answer"
            print(f"receivers {behaviour}, and got {crowds.asked.total()} requests")
            print(f"  a move and the bot's reply: {spread(replies)}")
            print(
                f"  a push to another service: {min(pushes):.1f} to {max(pushes):.1f} s (n = {len(pushes)})"
            )


def _my_turn(player, match):
    view = player.view(match)
    return view if view["legal"] or view["ending"] else None


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--players", type=int, default=300)
    parser.add_argument("--seconds", type=int, default=20)
    options = parser.parse_args()
    for answer in (201, "hang"):
        measure(answer, options.players, options.seconds)
