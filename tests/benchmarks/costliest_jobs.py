"""The jobs of `costliest`, for a process in which Django is set up."""

import redis
from django.conf import settings

from tests.benchmarks import career_jobs
from tests.benchmarks.costliest_requests import REQUESTS, Ask, Once
from tests.benchmarks.visitors import request
from tests.benchmarks.world import World
from tests.support.routes import operations

world = World()


def routes():
    unknown = {" ".join(each) for each in operations()} ^ set(REQUESTS)
    assert not unknown, f"The schema and the table of requests differ in {sorted(unknown)}"
    return list(REQUESTS)


def prepare(route, address):
    """Its requests, a cheap one by the same caller for each, and whether they can be repeated.

    Every limit begins a new window.
    """
    parts, (method, path), asks = len(vars(world)), route.split(), REQUESTS[route](world)
    if len(vars(world)) > parts:
        career_jobs.analyze()
    world.disturb()
    with redis.from_url(settings.REDIS_URL) as counts:
        for key in counts.scan_iter("scopa:limit:*", 1000):
            counts.delete(key)
    each = [asks] if isinstance(asks, Ask) else asks
    sent = [
        request(address, method, f"{path.format(**names)}?{query}".rstrip("?"), by.token, body)
        for by, body, query, names in each
    ]
    return sent, [request(address, "GET", "/bots", ask.by.token) for ask in each], not isinstance(asks, Once)


def calm():
    world.calm()
