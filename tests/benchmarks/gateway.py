"""A gateway for notifications on loopback, in a process of its own, so that it holds up no bystander."""

import asyncio
from concurrent.futures import ProcessPoolExecutor
from functools import cache

from tests.benchmarks.flooder import SPAWN
from tests.games.notifications.receiver import GATEWAY, SECRET, Receiver


class Gateway(ProcessPoolExecutor):
    def __init__(self):
        super().__init__(1, SPAWN)

    def variables(self):
        return {"SCOPA_WEBHOOK_URL": self.submit(_url).result(), "SCOPA_WEBHOOK_SECRET": SECRET}

    async def has_heard(self, match_id):
        return await asyncio.wrap_future(self.submit(_has_heard, match_id))


@cache
def _receiver():
    return Receiver().__enter__()


def _url():
    return _receiver().url + GATEWAY


def _has_heard(match_id):
    return any(message["match"] == match_id for message in _receiver().got[GATEWAY])
