"""Real processes, with their own sweeps and streams."""

from contextlib import ExitStack

from tests.games.notifications.receiver import GATEWAY, SECRET, Receiver
from tests.games.notifications.sweeping import challenge
from tests.support.callers import Caller
from tests.support.service import Server, running_service
from tests.support.waiting import eventually


def test_only_those_who_are_not_watching_are_woken_and_bots_play_while_a_receiver_hangs(tmp_path):
    """With PostgreSQL and Redis, the streams are on a second web process, and the sweep is in a worker."""
    with ExitStack() as stack:
        receiver = stack.enter_context(Receiver())
        receiver.answers[GATEWAY] = "hang"
        variables = {
            "SCOPA_PUSH_HOSTS": receiver.url,
            "SCOPA_WEBHOOK_URL": receiver.url + GATEWAY,
            "SCOPA_WEBHOOK_SECRET": SECRET,
        }
        first = second = stack.enter_context(running_service(tmp_path, **variables))
        if "REDIS_URL" in first.env:
            second = stack.enter_context(Server(tmp_path, "web", **first.env))
        online, at_table, away, last = callers = [Caller.guest(url=first.url) for _ in range(4)]
        there = {caller: Caller(second.url, caller.token) for caller in callers}
        browsers = {caller: receiver.subscribe(there[caller]) for caller in callers}
        table = online.create("me", "open", "open", "open")
        at_table.accept(table), away.accept(table)

        with there[online].follow("/me/events"), there[at_table].follow(f"/matches/{table['id']}/events"):
            last.accept(table)
            eventually(lambda: receiver.got[browsers[away]])
            # Whatever was decided with that one has been sent by the time that a later one arrives.
            challenge(away, last)
            eventually(lambda: receiver.got[browsers[last]])
            began = [receiver.kinds(browsers[caller]).count("began") for caller in callers]
        assert began == [0, 0, 1, 0]

        challenge(away, online)
        eventually(lambda: "challenge" in receiver.kinds(browsers[online]))
        assert away.play_out(away.create("me", "easy", rules={"target": 1}))["status"] == "finished"
        assert receiver.asked[GATEWAY]
