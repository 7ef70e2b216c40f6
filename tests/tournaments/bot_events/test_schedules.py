from datetime import UTC, datetime, timedelta
from itertools import groupby, product

import pytest
from django.utils import timezone

from games.accounts.builtin import BOTS, parse_bot
from games.accounts.tasks import clean_up
from games.rules.options import FORMATS
from tests.games.replays.documented import assert_documented
from tests.support.callers import problem
from tests.support.waiting import eventually
from tests.tournaments.helpers import QUICK_BOTS, announce, played, work_until_idle
from tournaments.bot_events import installation, lifecycle, schedules, tasks
from tournaments.bot_events.schedules import first_after
from tournaments.models import Batch, Installation, Schedule, Tournament
from tournaments.models.contender import contender_for
from tournaments.ratings.models import Standing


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
    Schedule.objects.all().delete()
    tasks.sweep()

    assert not Schedule.objects.exists()
    assert sorted(Tournament.objects.values_list("format", "status")) == [
        (each, "running") for each in sorted(FORMATS)
    ]


def test_an_operator_can_do_without_the_daily_schedules(db, settings):
    settings.DAILY_TOURNAMENTS = False

    installation.catch_up()

    assert Installation.objects.exists()
    assert not Schedule.objects.exists()


def rate(bot, format):
    """A row on the leaderboard, as a tournament leaves one."""
    contender = contender_for(bot)
    figures = {"rating": 1500, "matches": 2, "wins": 1, "provisional": False, "depth": 0}
    Standing.objects.create(
        pool="bots", format=format, period="all", holder=contender.id, contender=contender, **figures
    )


@pytest.mark.parametrize(("switch", "formats"), [(False, []), (True, ["scientifico", "scopone"])])
def test_the_first_tournament_is_skipped_when_switched_off_or_not_needed(db, settings, switch, formats):
    settings.FIRST_TOURNAMENT = switch
    for bot in BOTS.values():
        rate(bot, "scopa")

    installation.catch_up()

    assert sorted(Tournament.objects.values_list("format", flat=True)) == formats
    assert Schedule.objects.count() == 3


def test_a_bots_new_version_is_rated_in_every_format_once_and_behind_other_work(db):
    earlier = [parse_bot(name) for name in ("easy", "standard", "expert", "master:v1")]
    Installation.objects.create(id=1, bots=earlier)
    for bot, format in product(earlier, FORMATS):
        rate(bot, format)
    waiting = announce()

    tasks.sweep()

    order = [each.tournament for each in Batch.objects.order_by("number", "id")]
    first, *rating = (tournament for tournament, _ in groupby(order))
    assert (first, [each.format for each in rating]) == (waiting, list(FORMATS))
    for tournament in rating:
        assert tournament.rated
        assert [each.profile for each in tournament.contenders()] == list(BOTS.values())
        lifecycle.cancel(tournament.id)
    tasks.sweep()
    assert Tournament.objects.count() == 4


def test_a_tournament_in_which_nothing_was_played_is_forgotten_after_a_month(db):
    begun, empty = played(pairs=1), announce()
    lifecycle.cancel(empty.id)
    work_until_idle()
    Tournament.objects.update(status="cancelled")

    for days, left in ((29, {begun, empty}), (31, {begun})):
        Tournament.objects.update(ended_at=timezone.now() - timedelta(days=days))
        clean_up()
        assert set(Tournament.objects.all()) == left


def test_several_sweeps_start_one_tournament_between_them(worker, staff):
    schedule = add(staff)
    let_days_pass()
    read_by_another = Schedule.objects.get()

    for _ in range(2):
        tasks.sweep.delay()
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

    first, again = staff.post(f"{path}/start"), staff.post(f"{path}/start")
    assert (first.status_code, again.status_code, first.json()["status"]) == (201, 200, "waiting")
    assert again.json() == first.json()
    staff.ok("DELETE", path)
    assert (Schedule.objects.count(), Tournament.objects.count()) == (0, 1)


@pytest.mark.parametrize(
    ("cron", "expected"),
    [
        ("0 20 13 * 1", "2026-12-07 20:00"),  # a Monday or a 13th
        ("0 20 3 * 1", "2026-12-03 20:00"),
        ("0 20 */2 * 0", "2026-12-13 20:00"),  # after a star, both must hold
        ("0 20 * * 7", "2026-12-06 20:00"),
        ("0 0 29 feb *", "2028-02-29 00:00"),
        ("@weekly", "2026-12-06 00:00"),
        ("0 12 * * *", "2026-12-02 12:00"),  # never the moment itself
        ("0 22-2 * * *", "2026-12-01 22:00"),  # this and the next as release 1.0 stored them
        ("0 9 * december saturday,fri-mon", "2026-12-04 09:00"),
    ],
)
def test_times_are_read_as_crontab_reads_them(cron, expected):
    tuesday = datetime(2026, 12, 1, 12, tzinfo=UTC)
    assert f"{first_after(cron, tuesday):%Y-%m-%d %H:%M}" == expected


def test_a_schedule_starts_at_the_time_that_it_shows(staff, time_machine):
    time_machine.move_to(timezone.now(), tick=False)
    due = datetime.fromisoformat(add(staff, cron="0 20 13 * 1")["next_at"])
    assert due - timezone.now() <= timedelta(days=7)
    for moment, count in ((due - timedelta(seconds=1), 0), (due, 1)):
        time_machine.move_to(moment, tick=False)
        tasks.sweep()
        assert Tournament.objects.count() == count


@pytest.mark.parametrize(
    ("times", "next_at"),
    [
        ({"cron": "0 0 31 4 *"}, None),
        ({"cron": ""}, None),
        ({"cron": "", "every": timedelta(hours=1)}, "2026-12-01T13:00:00.000Z"),
        ({"time_zone": "Europe/Rome"}, "2026-12-02T02:00:00.000Z"),
    ],
)
def test_times_from_the_first_releases_admin_hold_until_they_are_changed(staff, time_machine, times, next_at):
    time_machine.move_to(datetime(2026, 12, 1, 12, tzinfo=UTC), tick=False)
    path = f"/tournament-schedules/{add(staff)['id']}"
    Schedule.objects.update(**times)

    tasks.sweep()

    assert staff.ok("GET", path)["next_at"] == next_at
    assert staff.ok("PATCH", path, {"cron": "0 3 * * *"})["next_at"] == "2026-12-02T03:00:00.000Z"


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
        "0 0 0 * * *",
        "0 0 31 4 *",
        "@reboot",
    ):
        response = staff.post("/tournament-schedules", {"cron": cron})
        assert problem(response) == (400, "invalid_request"), cron
        assert list(response.json()["errors"]) == ["cron"]
