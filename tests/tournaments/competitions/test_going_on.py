"""Nothing that an entrant can do again and again keeps a competition from going on."""

from contextlib import contextmanager
from datetime import timedelta

import pytest
from django.utils import timezone

from tests.tournaments.clubs.secretary import Secretary
from tests.tournaments.competitions.club import Club, byes, pairs
from tournaments.clubs.models import Club as StoredClub
from tournaments.competitions import rounds, store, tasks
from tournaments.competitions.models import Competition

pytestmark = pytest.mark.usefixtures("db")


def before_every_lock(monkeypatch, module, meddle):
    @contextmanager
    def locked(competition_id):
        meddle()
        with store.locked(competition_id) as competition:
            yield competition

    monkeypatch.setattr(module, "locked", locked)


def test_a_request_that_changes_nothing_raises_no_version():
    secretary = Secretary("AB")
    club, cards = Club.online("ABC"), secretary.evening("AB", reporting="players")
    club.next()
    sheet = f"/score-sheets/{cards.next()['tables'][0]['code']}"
    ada, owner, own = club.people["A"], secretary.caller, club.path + club.entry_path("A")

    def versions():
        return [sorted(model.objects.values_list("id", "version")) for model in (Competition, StoredClub)]

    for caller, *request in (
        (ada, "PATCH", own, {"name": "Aces"}),
        (ada, "PATCH", "/me", {"name": "Ada"}),
        (ada, "DELETE", own),
        (ada, "POST", f"{club.path}/entries", {"invite": club.invite}),
        (ada, "DELETE", own),
        (ada, "POST", f"{own}/rejoin"),
        (ada, "POST", f"{sheet}/result", {"scores": [11, 7]}),
        (ada, "POST", f"{sheet}/dispute", {"scores": [7, 11]}),
        (ada, "POST", f"/club-invites/{secretary.members()['A']['code']}/accept"),
        (club.organiser, "PATCH", club.path, {"name": "Friday"}),
        (club.organiser, "POST", f"{own}/erase"),
        (owner, "POST", f"{cards.path}/rounds/1/tables/1/result", {"scores": [11, 7]}),
        (owner, "PATCH", secretary.path, {"name": "Ritrovo"}),
        (owner, "PATCH", secretary.path + secretary.member_path("B"), {"name": "Bea"}),
        (owner, "PATCH", secretary.season_path, {"best": 3}),
    ):
        before = versions()
        caller.ok(*request)
        after = versions()
        caller.ok(*request)
        assert before != after == versions(), request


def test_a_round_is_drawn_with_whoever_is_there_though_the_entries_never_stop_changing(monkeypatch):
    club = Club.online("ABC")

    def swap():
        last = club.read()["entries"][-1]["name"]
        club.people[last].ok("DELETE", club.path + club.entry_path(last))
        club.enter(chr(ord(last) + 1))

    before_every_lock(monkeypatch, rounds, swap)
    round = club.next()

    assert sorted("".join(pairs(round) + byes(round))) == ["A", "B", "F"]


@pytest.mark.parametrize(("newcomer", "status"), [(False, "waiting"), (True, "running")])
def test_a_start_that_too_few_came_to_is_decided_whatever_changes_meanwhile(
    monkeypatch, sweep, newcomer, status
):
    club = Club.online("A", starts_at=(timezone.now() + timedelta(minutes=1)).isoformat())
    own = club.path + club.entry_path("A")
    before_every_lock(
        monkeypatch,
        tasks,
        lambda: club.enter("B") if newcomer else club.people["A"].ok("PATCH", own, {"name": "Aces"}),
    )

    sweep(after=61)

    read = club.read()
    assert (read["status"], read["missed_start"] is None) == (status, newcomer)


def test_changing_ones_claim_does_not_outdate_the_organisers_result(anyone):
    club = Club.with_cards("AB", reporting="players")
    sheet = f"/score-sheets/{club.next()['tables'][0]['code']}/result"
    anyone.ok("POST", sheet, {"scores": [11, 7]})
    anyone.ok("POST", sheet, {"scores": [7, 11]})
    [seen] = club.rounds()[0]["tables"]

    anyone.ok("POST", sheet, {"scores": [8, 11]})

    club.ok("POST", "/rounds/1/tables/1/result", {"scores": [11, 7], "stamp": seen["stamp"]})
    assert club.read()["disputes"] == []
