"""Reading back what an account may have missed."""

import time
from datetime import timedelta

from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from games.live.notices import read_accounts, read_rounds
from games.models import Match, Seat
from tests.support.callers import seat_together


def add_past(player, matches):
    long_ago = timezone.now() - timedelta(days=1)
    over = {"status": "finished", "ending": "target", "options": {}, "ended_at": long_ago}
    past = Match.objects.bulk_create(Match(**over) for _ in range(matches))
    Seat.objects.bulk_create(Seat(match=each, number=0, player_id=player, ended_at=long_ago) for each in past)
    with connection.cursor() as cursor:
        cursor.execute("ANALYZE games_seat")
        cursor.execute("ANALYZE games_match")


def work_of(read):
    """SQLite's steps, or the rows that PostgreSQL's plans come upon."""
    if connection.vendor == "sqlite":
        steps = []
        connection.connection.set_progress_handler(lambda: steps.append(1), 1)
        read()
        connection.connection.set_progress_handler(None, 0)
        return len(steps)

    def rows(plan):
        own = (plan["Actual Rows"] + plan.get("Rows Removed by Filter", 0)) * plan["Actual Loops"]
        return own + sum(map(rows, plan.get("Plans", ())))

    with CaptureQueriesContext(connection) as asked:
        read()
    with connection.cursor() as cursor:
        plans = [cursor.execute(f"EXPLAIN (ANALYZE, FORMAT JSON) {each['sql']}").fetchone() for each in asked]
    return sum(rows(plan[0][0]["Plan"]) for plan in plans)


def test_an_accounts_heartbeat_does_not_walk_its_past(ada, bea):
    playing, ended = seat_together(ada, bea), seat_together(ada, bea)
    ada.ok("POST", f"/matches/{ended['id']}/resign")
    others = Match.objects.bulk_create(Match(options={}, due_at=timezone.now()) for _ in range(300))
    Seat.objects.bulk_create(Seat(match=each, number=0, player_id=bea.id) for each in others)
    since, work = time.time() - 60, []

    def heartbeat():
        assert {each.match for each in read_accounts([ada.id], ended_since=since)} == {
            playing["id"],
            ended["id"],
        }
        assert read_rounds([ada.id], since=since) == []

    for more in (200, 1800):
        add_past(ada.id, more)
        work.append(work_of(heartbeat))

    assert work[1] <= 1.5 * work[0]
