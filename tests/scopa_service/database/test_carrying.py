"""A savepoint stands for the backup, and rolling back to it for loading one."""

from contextlib import contextmanager
from functools import cache

import pytest
from django.db import connection, transaction

from games.accounts import departures
from games.accounts.models import Email, Letter, Player, Receipt
from games.accounts.recovery import links
from games.core.problems import Problem
from games.models import Match
from scopa_service.database import carrying
from tests.support.bans import ban, pardon
from tests.support.callers import Caller, play_together, seat_together
from tests.tournaments.clubs.secretary import Secretary
from tests.tournaments.competitions.club import Club
from tests.tournaments.competitions.searching import tables_holding
from tournaments.competitions import erasing, matches

pytestmark = pytest.mark.django_db


@cache
def tables():
    return carrying.Tables(connection)


@contextmanager
def undone_by_a_restore():
    with transaction.atomic():
        yield
        present = carrying.read_present(tables())
        transaction.set_rollback(True)
    assert carrying.follows(present, tables())
    carrying.carry_over(present, tables())
    carrying.call_off_spoilt(present, tables())
    departures.settle_all()


def test_every_listed_model_and_field_exists():
    for label in (*carrying.TAKEN, *carrying.AMENDED):
        tables()[label].values(*carrying.AMENDED.get(label, ()))


def test_bans_pardons_and_blocks_stand(ada, bea):
    cleo = Caller.guest("Cleo")
    table = ada.create("me", "open")
    ban(Player.objects.get(id=bea.id))

    with undone_by_a_restore():
        ban(Player.objects.get(id=ada.id))
        pardon(Player.objects.get(id=bea.id))
        bea.ok("PUT", f"/me/blocked/{cleo.id}")

    assert ada.get("/me").status_code == 401
    assert cleo.view(table)["status"] == "aborted"
    assert cleo.id in str(bea.ok("GET", "/me/blocked"))


def test_no_reply_that_was_kept_for_a_repeat_comes_back(ada):
    ada.ok("PATCH", "/me", {"name": "Anna"}, headers={"Idempotency-Key": "k"})

    with undone_by_a_restore():
        ada.ok("DELETE", "/me")

    assert not Receipt.objects.exists()


def test_erased_names_and_deleted_or_hidden_competitions_stay_so():
    erased, deleted = Club.with_cards(["Zappala", "Bruno"]), Club.with_cards(["Zappala", "Dino"])
    erased.next()
    deleted.play_round()
    for scores in ([11, 5], [11, 6]):
        erased.result({"number": 1}, {"number": 1}, scores=scores, note="Zappala miscounted")
    hidden, removed = (Club.online("AB", public=True) for _ in range(2))
    for club in (hidden, removed):
        club.next()
        matches.settle(club.id)

    with undone_by_a_restore():
        erased.ok("POST", erased.entry_path("Zappala") + "/erase", {})
        deleted.ok("DELETE")
        hidden.ok("PATCH", "", {"public": False})
        erasing.remove(removed.id)
    matches.settle(hidden.id)

    assert tables_holding("Zappala") == tables_holding(removed.id) == []
    assert erased.entry("Bruno")
    assert (hidden.read()["public"], Match.objects.get(competition=hidden.id).public) == (False, False)


def test_a_match_resumes_only_if_nothing_has_happened_in_it_since(ada, bea):
    untouched, played_on, resigned = (seat_together(ada, bea) for _ in range(3))

    with undone_by_a_restore():
        play_together([ada, bea], played_on, moves=1)
        ada.ok("POST", f"/matches/{resigned['id']}/resign")

    views = [ada.view(match) for match in (untouched, played_on, resigned)]
    assert [view["status"] for view in views] == ["playing", "aborted", "aborted"]
    assert [view["winner"] for view in views] == [None] * 3
    assert all(ours == seats for ours, seats in Match.objects.values_list("ended_at", "seats__ended_at"))


def test_with_nothing_to_go_by_only_a_competitions_match_resumes(ada, bea):
    seat_together(ada, bea)
    club = Club.online("AB")
    club.next()
    matches.settle(club.id)

    assert carrying.call_off_spoilt(None, tables()) == 1
    assert Match.objects.unfinished().get().competition == club.id


def test_a_database_that_knows_less_than_the_backup_does_not_follow_it(ada):
    for change in (Caller.registered, lambda: departures.delete(Player.objects.get(id=ada.id))):
        earlier = carrying.read_present(tables())
        change()
        assert not carrying.follows(earlier, tables())


def test_with_nothing_to_go_by_mailed_links_and_bots_tokens_are_void():
    owner = Caller.registered()
    bot = owner.new_bot()
    email = Email.objects.create(player_id=owner.id, address="ada@example.org", confirmed=True)
    token = links.link(Letter.Purpose.RESET, email).partition("token=")[2]
    assert links.follow(Letter.Purpose.RESET, token) == email

    carrying.distrust(tables())

    assert bot.get("/me").status_code == 401
    with pytest.raises(Problem):
        links.follow(Letter.Purpose.RESET, token)


def test_a_clubs_erased_and_merged_names_and_its_renewed_link_stay_so(anyone):
    club = Secretary(["Zappala", "Bruno", "Bruno B."])
    club.order(["Zappala", "Bruno B."])

    with undone_by_a_restore():
        club.ok("POST", club.member_path("Zappala") + "/erase")
        club.ok("POST", club.member_path("Bruno B.") + "/merge", {"into": club.ids(["Bruno"])[0]})
        club.ok("POST", "/key")

    assert tables_holding("Zappala") == []
    assert club.points() == {"#1": 2, "Bruno": 1}
    assert anyone.get(f"{club.path}?key={club.key}").status_code == 404
