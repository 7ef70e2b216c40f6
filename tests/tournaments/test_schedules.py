import json
from datetime import timedelta
from itertools import groupby

import pytest
from celery import current_app
from django.utils import timezone
from django_celery_beat.models import PeriodicTask

from games.rules.options import FORMATS
from tests.games.replays.documented import assert_documented
from tests.support.callers import problem
from tests.support.waiting import eventually
from tests.tournaments.helpers import QUICK_BOTS, played, work_until_idle
from tournaments import installation, schedules, tasks
from tournaments.models import Batch, Installation, Schedule, Tournament


def add(staff, **body):
    Installation.objects.get_or_create(id=1)
    return staff.ok(
        "POST", "/tournament-schedules", {"cron": "0 3 * * *", "bots": QUICK_BOTS, "pairs": 1} | body
    )


def let_days_pass():
    Schedule.objects.update(due_after=timezone.now() - timedelta(days=3))


def test_a_new_install_gets_a_daily_schedule_and_a_first_tournament_for_each_format(db, settings):
    settings.FIRST_TOURNAMENT = True
    assert not Schedule.objects.exists()

    tasks.sweep()
    assert sorted(each.rules.format for each in Schedule.objects.all()) == sorted(FORMATS)
    order = Batch.objects.order_by("number", "id").values_list("tournament__format", flat=True)
    assert [format for format, _ in groupby(order)] == list(FORMATS)
    PeriodicTask.objects.all().delete()
    tasks.sweep()

    assert not Schedule.objects.exists()
    assert sorted(Tournament.objects.values_list("format", "status")) == [
        (each, "running") for each in sorted(FORMATS)
    ]


@pytest.mark.parametrize(("switch", "count"), [(False, 1), (True, 3)])
def test_the_first_tournament_is_skipped_when_switched_off_or_not_needed(db, settings, switch, count):
    settings.FIRST_TOURNAMENT = switch
    played(pairs=1)

    installation.install_once()

    assert (Tournament.objects.count(), Schedule.objects.count()) == (count, 3)


def test_two_beats_and_the_sweeper_start_one_tournament_between_them(worker, staff):
    schedule = add(staff)
    let_days_pass()
    periodic, read_by_another = PeriodicTask.objects.get(), Schedule.objects.get()

    for _ in range(2):
        current_app.send_task(periodic.task, json.loads(periodic.args))
    eventually(Tournament.objects.filter(status="finished").exists)
    tasks.sweep()
    schedules._take_turn(read_by_another)

    assert [each["schedule"] for each in staff.ok("GET", "/tournaments")["results"]] == [schedule["id"]]


def test_the_sweeper_makes_up_for_a_lost_beat_but_lets_no_tournaments_pile_up(staff):
    add(staff)
    counts = []

    for step in (lambda: None, let_days_pass, let_days_pass, work_until_idle, let_days_pass):
        step()
        tasks.sweep()
        counts.append(Tournament.objects.count())

    assert counts == [0, 1, 1, 1, 2]
    assert Tournament.objects.values("seed").distinct().count() == 2


def test_staff_change_pause_start_and_delete_a_schedule(staff, anyone):
    schedule = add(staff, open=True, entry_minutes=30)
    path = f"/tournament-schedules/{schedule['id']}"
    assert_documented(anyone.ok("GET", path), "Schedule")
    assert schedule["next_at"].endswith("T03:00:00.000Z")

    assert staff.ok("PATCH", path, {"cron": "15 4 * * sun", "pairs": 2})["next_at"].endswith("T04:15:00.000Z")
    paused = staff.ok("PATCH", path, {"enabled": False})
    assert (paused["cron"], paused["pairs"], paused["open"], paused["next_at"]) == (
        "15 4 * * sun",
        2,
        True,
        None,
    )
    let_days_pass()
    tasks.sweep()
    assert not Tournament.objects.exists()

    assert staff.ok("POST", f"{path}/start")["status"] == "waiting"
    staff.ok("DELETE", path)
    assert (PeriodicTask.objects.count(), Schedule.objects.count(), Tournament.objects.count()) == (0, 0, 1)


def test_a_time_that_beat_could_not_keep_is_refused(staff):
    for cron in (
        "daily",
        "* * * *",
        "61 * * * *",
        "*/0 * * * *",
        "0 0 30 2 *",
        "0 0 * * noday",
        ", * * * *",
        "-1 * * * *",
    ):
        response = staff.post("/tournament-schedules", {"cron": cron})
        assert problem(response) == (400, "invalid_request"), cron
        assert list(response.json()["errors"]) == ["cron"]
