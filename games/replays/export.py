"""Records as NDJSON, streamed in flat memory."""

import json
from collections.abc import Iterator
from contextlib import suppress
from threading import BoundedSemaphore, Event

from django.conf import settings
from django.db.models import Q, QuerySet

from games.http.problems import RATE_LIMITED
from games.models import Match
from games.play.game import load
from games.play.record import Sealed, record_of

BATCH = 500
# A download holds one of the web threads for as long as its reader takes, so most are kept for play.
_downloads = BoundedSemaphore(max(1, settings.WEB_THREADS // 3))


class Export:
    """A response body, oldest match first. Django closes it even if it was never read."""

    def __init__(self, matches: QuerySet[Match], abandoned: Event) -> None:
        if not _downloads.acquire(blocking=False):
            raise RATE_LIMITED("Other exports are running. Try again in a few seconds.", retry_after=5)
        self.matches = matches
        self.abandoned = abandoned
        self.closed = False

    def __iter__(self) -> Iterator[bytes]:
        for match_id in _ids(self.matches):
            if self.abandoned.is_set():
                return
            with suppress(Sealed):
                yield json.dumps(record_of(load(match_id)), separators=(",", ":")).encode() + b"\n"

    def close(self) -> None:
        if not self.closed:
            self.closed = True
            _downloads.release()


def _ids(matches: QuerySet[Match]) -> Iterator[str]:
    """In batches, since one long query would keep a snapshot open for as long as the slowest reader."""
    rest = rows = matches.order_by("ended_at", "pk").values_list("ended_at", "pk")
    while batch := list(rest[:BATCH]):
        yield from (match_id for _, match_id in batch)
        ended_at, last = batch[-1]
        rest = rows.filter(Q(ended_at__gt=ended_at) | Q(ended_at=ended_at, pk__gt=last))
