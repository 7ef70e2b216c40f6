"""The sweep takes turns between those who opened the matches."""

from datetime import timedelta

from django.utils import timezone

from bots.play.turns import TURNS
from games.accounts.models import Opener
from games.accounts.tasks import clean_up
from games.models import Match
from tests.support.askers import ELSEWHERE, FLOOD, calling_from, fresh_rota  # noqa: F401


def test_one_addresss_overdue_turns_neither_fill_a_sweep_nor_go_before_anothers(ada, bea):
    with calling_from(FLOOD):
        for _ in range(TURNS.each + 2):
            ada.create()
    with calling_from(ELSEWHERE):
        mine = bea.create()
    Match.objects.update(due_at=timezone.now() - timedelta(minutes=1))
    Match.objects.filter(id=mine["id"]).update(due_at=timezone.now())

    first, second = ([match.id for match in TURNS.claim(most=500)] for _ in range(2))

    assert (first.index(mine["id"]), len(first), len(second)) == (1, TURNS.each + 1, 2)


def test_who_opened_a_match_is_forgotten_soon_after_its_end(ada, time_machine):
    playing, ended = ada.create(), ada.create()
    ada.ok("POST", f"/matches/{ended['id']}/resign")
    clean_up()
    assert Opener.objects.count() == 2

    time_machine.move_to(timezone.now() + timedelta(minutes=11))
    clean_up()

    assert Opener.objects.get().match_id == playing["id"]
