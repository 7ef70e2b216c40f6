"""Due work, with letters for jobs."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import timedelta
from types import SimpleNamespace

import pytest
from django.db import OperationalError, connections
from django.db.models import Q
from django.utils import timezone

from games.accounts.models import Letter
from games.core import jobs
from games.core.jobs import ASKER, Jobs
from tests.support.askers import fresh_rota  # noqa: F401

MINUTE = timedelta(minutes=1)
JOBS = Jobs(Letter, 5 * MINUTE, [MINUTE, 2 * MINUTE], give_up=Letter.delete, asker=ASKER)


@pytest.fixture
def wait(db, time_machine):
    time_machine.move_to(timezone.now(), tick=False)
    return lambda minutes: time_machine.shift(minutes * MINUTE)


def add(count=1):
    return [Letter.objects.create(mailbox="m", slot=slot) for slot in range(count)]


def fail(job):
    raise ValueError


def test_a_claim_holds_until_its_lease_ends_or_is_renewed(wait):
    first, second = add(2)
    assert JOBS.claim(Q(slot=1)) + JOBS.claim(most=1) + JOBS.claim() == [second, first]
    wait(4)
    assert (JOBS.claim(), JOBS.renew(first)) == ([], True)
    wait(1)
    assert JOBS.claim() == [second]


def test_without_a_lease_a_job_is_never_claimed_again(wait):
    once, letters = replace(JOBS, lease=None), add()
    assert once.claim() == letters
    wait(10_000)
    assert once.claim() == []


def test_a_failing_job_is_retried_after_each_wait_and_then_given_up(wait, caplog):
    add()
    tried = []
    for _ in range(5):
        tried.append(JOBS.attempt_next(fail))
        wait(1)
    assert tried == [True, True, False, True, False]
    assert (Letter.objects.count(), caplog.text.count("failed 3 times")) == (0, 1)


def test_a_job_that_keeps_killing_its_worker_is_given_up(wait):
    add()
    begun = []
    for _ in range(4):
        begun += map(JOBS.begin, JOBS.claim())
        wait(5)
    assert (begun, Letter.objects.count()) == ([True, True, True, False], 0)


def test_a_failure_of_the_database_costs_no_try(wait):
    def outage(job):
        raise OperationalError

    add()
    for _ in range(4):
        with pytest.raises(OperationalError):
            JOBS.attempt_next(outage)
        wait(5)
    assert Letter.objects.get().attempts == 0


def test_a_worker_that_was_taken_for_dead_is_shut_out(wait):
    add()
    (late,) = filter(JOBS.begin, JOBS.claim())
    wait(5)
    (taken_over,) = filter(JOBS.begin, JOBS.claim())
    assert (JOBS.renew(late), JOBS.update(late, due_at=None), JOBS.renew(taken_over)) == (False, False, True)


def test_jobs_that_are_begun_together_are_each_counted_and_given_up(wait):
    fresh, spent = add(2)
    JOBS.update(spent, attempts=JOBS.tries)
    (begun,) = JOBS.begin_all(Q())
    assert (begun, JOBS.claim(), JOBS.renew(begun)) == (fresh, [], True)
    assert list(Letter.objects.values_list("id", "attempts")) == [(fresh.id, 1)]


def test_a_row_that_has_become_another_job_is_left_alone(wait):
    strict, (letter,) = replace(JOBS, same=["language"]), add()
    Letter.objects.update(language="it")
    assert not strict.begin(letter)


def test_workers_that_race_get_each_job_once(transactional_db):
    def work(_):
        try:
            return [job.id for (job,) in iter(lambda: JOBS.claim(most=1), [])]
        finally:
            connections.close_all()

    letters = add(40)
    with ThreadPoolExecutor(4) as threads:
        assert sorted(each for ids in threads.map(work, range(4)) for each in ids) == [
            each.id for each in letters
        ]


def ask(askers):
    Letter.objects.bulk_create(Letter(asker=asker) for asker in askers.split())


def test_askers_get_equal_time_however_many_jobs_and_guests_they_have(wait, monkeypatch):
    clock, done = [0], []
    monkeypatch.setattr(jobs, "time", SimpleNamespace(monotonic=lambda: clock[0]))

    def work(letter):
        done.append(letter.asker)
        clock[0] += 2.5 if letter.asker.startswith("a") else 1
        JOBS.update(letter, due_at=None)

    ask("a:1 a:1 a:2 b:3 b:3 b:3 b:3")
    while JOBS.attempt_next(work):
        pass

    assert " ".join(done) == "a:1 b:3 b:3 b:3 a:2 b:3 a:1"
    assert {letter.asker for letter in Letter.objects.all()} == {""}


def test_turns_pass_in_work_that_is_only_claimed(wait):
    ask("a:1 a:1 a:1 b:2")
    assert [JOBS.claim(most=1)[0].asker for _ in range(3)] == ["a:1", "b:2", "a:1"]


def test_a_claim_makes_as_many_queries_however_many_are_due(wait, django_assert_num_queries):
    ask(" ".join(f"{number % 7}:{number}" for number in range(300)))
    with django_assert_num_queries(6):
        assert len(JOBS.claim(most=20)) == 20
    wait(-1)
    with django_assert_num_queries(1):
        assert JOBS.claim(most=20) == []


def test_a_full_line_refuses_and_drops_only_those_who_hold_the_most(wait):
    ask("a:1 a:1 a:1 a:1 a:1 a:2 b:3")
    room = {asker: JOBS.has_room(asker, 7) for asker in ("a:1", "a:2", "b:3", "c:4")}
    assert room == {"a:1": False, "a:2": True, "b:3": True, "c:4": True}
    assert JOBS.has_room("c:4", 1)

    JOBS.cut_to(4)

    assert sorted(letter.asker for letter in Letter.objects.all()) == ["a:1", "a:1", "a:2", "b:3"]
