"""The page that Prometheus reads: every process's counts, and what the database and Redis say now."""

import asyncio
import hmac
from collections import Counter
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import timedelta

from django.conf import settings
from django.db import Error as DatabaseError
from django.db import close_old_connections
from django.db.models import Count, Exists, OuterRef, Subquery
from django.db.models.functions import Coalesce
from django.http import HttpResponse
from django.utils import timezone
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, Metric, generate_latest
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.registry import Collector

from games.core import broker
from games.core.problems import INVALID_TOKEN, NOT_FOUND
from games.models import Match, Move, Seat
from scopa_service.monitoring import metrics
from tournaments.models import Batch
from tournaments.ratings.models import Result

DATABASE_PATIENCE_SECONDS = 3
# The sweeper puts a turn off by a few seconds each time that it hands it out.
_PUT_OFF_AT_MOST = timedelta(seconds=10)
_database = ThreadPoolExecutor(1, thread_name_prefix="scrape")


class _Page(Collector):
    def __init__(self, families: list[Metric]) -> None:
        self.families = families

    def collect(self) -> Iterable[Metric]:
        return self.families


async def scrape(authorization: bytes) -> HttpResponse:
    """Uses none of Django's threads, so that it answers while they all wait for the database."""
    if not settings.METRICS_TOKEN:
        return NOT_FOUND("Metrics are off. Set SCOPA_METRICS_TOKEN to turn them on.").response()
    if not hmac.compare_digest(authorization, f"Bearer {settings.METRICS_TOKEN}".encode()):
        return INVALID_TOKEN("Send `Authorization: Bearer` and the value of SCOPA_METRICS_TOKEN.").response()
    families = []
    with suppress(DatabaseError, TimeoutError):
        reading = asyncio.get_running_loop().run_in_executor(_database, _from_database)
        families = await asyncio.wait_for(reading, DATABASE_PATIENCE_SECONDS)
    families.append(GaugeMetricFamily("scopa_database_up", "Whether the database answers.", bool(families)))
    families += await asyncio.to_thread(_from_processes)
    return HttpResponse(
        generate_latest(_Page(families)), CONTENT_TYPE_PLAIN_0_0_4, headers={"Cache-Control": "no-store"}
    )


def oldest_overdue_turn() -> float:
    """Seconds that the server has owed a move: since a bot's turn began, or since a clock ran out."""
    now = timezone.now()
    due = Match.objects.filter(due_at__lte=now + _PUT_OFF_AT_MOST, status=Match.Status.PLAYING)
    bot = Seat.objects.filter(match=OuterRef("id"), number=OuterRef("turn")).exclude(bot_level="")
    last_move = Move.objects.filter(match=OuterRef("id")).order_by("-ply").values("made_at")[:1]
    owed = due.filter(Exists(bot)) | due.filter(deadline__lte=now)
    since = Coalesce("deadline", Subquery(last_move), "started_at")
    oldest = owed.annotate(since=since).order_by("since").values_list("since", flat=True).first()
    return max(0, (now - oldest).total_seconds()) if oldest else 0


def _from_database() -> list[Metric]:
    close_old_connections()
    unfinished = Match.objects.unfinished().values_list("status").annotate(Count("id"))
    counts = dict(unfinished)
    matches = GaugeMetricFamily("scopa_matches", "Unfinished matches.", labels=["status"])
    for status in (Match.Status.WAITING, Match.Status.PLAYING):
        matches.add_metric([status.value], counts.get(status, 0))
    overdue = GaugeMetricFamily(
        "scopa_oldest_overdue_turn_seconds", "How long the server has owed a move.", oldest_overdue_turn()
    )
    unrated = Result.objects.filter(sequence=None).count()
    return [
        matches,
        overdue,
        GaugeMetricFamily("scopa_unrated_results", "Results that wait to be rated.", unrated),
        GaugeMetricFamily("scopa_tournament_batches", "Batches left to play.", Batch.objects.count()),
    ]


def _from_processes() -> list[Metric]:
    families = list(metrics.of_every_process())
    waiting = Counter(dict.fromkeys(settings.QUEUES, 0))
    for sample in (sample for each in families if each.name == "scopa_held_tasks" for sample in each.samples):
        waiting[sample.labels["queue"]] += int(sample.value)
    if settings.REDIS_URL:
        lengths = broker.attempt(lambda: {queue: broker.client().llen(queue) for queue in settings.QUEUES})
        families.append(GaugeMetricFamily("scopa_redis_up", "Whether Redis answers.", lengths is not None))
        waiting.update(lengths or {})
    queued = GaugeMetricFamily("scopa_queued_tasks", "Tasks that have not been begun.", labels=["queue"])
    for queue, count in waiting.items():
        queued.add_metric([queue], count)
    return [*families, queued]
