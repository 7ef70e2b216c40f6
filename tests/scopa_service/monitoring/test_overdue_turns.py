from datetime import timedelta

import pytest
from django.utils import timezone

from games.models import Match, Move
from scopa_service.monitoring.scrape import oldest_overdue_turn
from tests.support.callers import seat_together


def ago(seconds):
    return timezone.now() - timedelta(seconds=seconds)


def test_a_person_who_still_has_time_is_not_overdue(ada, bea):
    seat_together(ada, bea, turn_seconds=5)
    seat_together(ada, bea)
    ada.create("me", "open")
    Match.objects.update(started_at=ago(900))
    assert oldest_overdue_turn() == 0


def test_a_clock_is_overdue_from_its_deadline(ada, bea):
    seat_together(ada, bea, turn_seconds=5)
    Match.objects.update(started_at=ago(9000), deadline=ago(600), due_at=ago(-3))
    assert oldest_overdue_turn() == pytest.approx(600, abs=60)


def test_a_bot_is_overdue_from_the_last_move_however_often_the_sweeper_put_it_off(ada):
    while not (view := ada.create("me", "easy"))["legal"]:
        ada.ok("POST", f"/matches/{view['id']}/resign")
    ada.move(view)
    Match.objects.update(started_at=ago(9000))
    Move.objects.update(made_at=ago(600))
    assert oldest_overdue_turn() == pytest.approx(600, abs=60)
