import gzip
import threading
from concurrent.futures import ThreadPoolExecutor

import orjson
import pytest
from cachetools import LRUCache
from django.test import RequestFactory

from games.core import kept as keeping
from games.core.http.pieces import Joined, Piece, json_array
from games.core.kept import kept


@pytest.fixture(autouse=True)
def _little_room(monkeypatch):
    monkeypatch.setattr(keeping, "_kept", LRUCache(100_000, keeping._kept.getsizeof))


def test_one_thread_makes_what_many_ask_for_and_holds_up_no_other_key():
    made, asking = [], threading.Barrier(4)

    def make():
        made.append(1)
        return other.submit(kept, "other", 1, lambda: b"text", len).result(30)

    def ask(_):
        asking.wait(30)
        return kept("key", 1, make, len)

    with ThreadPoolExecutor(1) as other, ThreadPoolExecutor(4) as threads:
        assert (list(threads.map(ask, range(4))), made) == ([b"text"] * 4, [1])


def test_versions_push_out_only_each_other_and_the_room_is_never_exceeded():
    def is_kept(key):
        return kept(key, 1, bytes, len) != b""

    kept("quiet", 1, lambda: bytes(40_000), len)
    for version in range(5):
        assert kept("busy", version, lambda n=version: bytes(40_000 + n), len) == bytes(40_000 + version)
    kept("huge", 1, lambda: bytes(200_000), len)
    assert (is_kept("quiet"), is_kept("huge")) == (True, False)

    kept("large", 1, lambda: bytes(90_000), len)
    assert not is_kept("quiet")


@pytest.mark.parametrize("order", ["abcd", "dcba", "bd", "aXbc", "c"])
def test_joined_pieces_are_one_gzip_whichever_follows_which(order):
    texts = {name: orjson.dumps([name, *range(at, 300)]) for at, name in enumerate("abcdX")}
    request = RequestFactory().get("/", headers={"Accept-Encoding": "gzip"})

    for names in "abcd", order:
        rows = {name: texts[name] if name == "X" else Piece.of(texts[name]) for name in names}
        sent = Joined(request, json_array(rows)).render().content

        assert orjson.loads(gzip.decompress(sent)) == [orjson.loads(texts[name]) for name in names]
        assert "X" in names or len(sent) < 2 * len(gzip.compress(texts["a"]))
