from datetime import timedelta

import pytest
from django.utils import timezone

from bots.engine.players import PLAYERS
from games.accounts.builtin import BOTS, VERSIONS, Bot, Version
from games.models import Match
from tests.games.replays.documented import assert_documented
from tests.support.callers import seat_together
from tests.support.rigging import let_time_run_out
from tests.support.waiting import eventually
from tests.tournaments.helpers import beat, board, changes, lose_to, played, rated_table, resign
from tournaments.ratings import elo, tasks


def rate(ratings, matches=0):
    """The changes when side 0 wins."""
    careers = {str(seat): elo.Career(rating, matches) for seat, rating in enumerate(ratings)}
    seats = [{"player": name, "side": int(name) % 2, "spared": False} for name in careers]
    lines = elo.rate(seats, careers, winner=0, at=timezone.now(), rules=elo.RULES)
    return [line.after - line.before for line in lines.values()]


def test_k_is_40_for_ten_matches_and_then_20():
    assert rate([1500, 1500], matches=9) == [20, -20]
    assert rate([1500, 1500], matches=10) == [10, -10]
    assert rate([1400, 1600], matches=10) == [15, -15]
    assert rate([1600, 1400], matches=10) == [5, -5]


def test_a_partnership_plays_at_its_mean():
    assert rate([1200, 1600, 1600, 1600], matches=10) == [15, -15, 15, -15]


def test_a_worker_rates_a_match_as_it_ends(worker, people):
    ada, bea, *_ = people
    path = f"/matches/{rated_table(ada, bea)['id']}"
    assert [ada.ok("GET", f"{path}/rating")[name] for name in ("status", "reason")] == [
        "pending",
        "not_finished",
    ]

    bea.ok("POST", f"{path}/resign")

    rating = eventually(lambda: (now := ada.ok("GET", f"{path}/rating"))["status"] == "counted" and now)
    assert [(each["name"], each["before"], each["after"]) for each in rating["changes"]] == [
        ("Ada", 1500, 1520),
        ("Bea", 1500, 1480),
    ]
    assert_documented(rating, "MatchRating")


def test_timing_out_is_a_loss(people):
    view = rated_table(*people[:2])
    while not (view := people[0].view(view))["ending"]:
        let_time_run_out(view)
    tasks.sweep()

    assert changes(people[0].ok("GET", f"/matches/{view['id']}/rating"))[view["ended_by"]] == -20


def test_an_unrated_match_says_so_and_changes_nothing(people):
    rating = resign(people[1], seat_together(*people[:2]))

    assert (rating["status"], rating["reason"], board(people[0])) == ("not_counted", "unrated", [])


def test_a_match_against_a_built_in_bot_moves_only_the_person_and_keeps_the_rating_used(people):
    ada, bea, *_ = people
    early = lose_to("easy", ada)
    played(pairs=12)
    bots = board(ada, "pool=bots")
    easy = next(row["rating"] for row in bots if row["name"] == "easy")
    assert easy != 1500

    late = lose_to("easy", bea)

    assert (changes(early), late["bots"]) == ([-20], [{"seat": 1, "name": "easy", "rating": easy}])
    assert changes(late) == [round(-40 / (1 + 10 ** ((easy - 1500) / 400)))]
    assert ada.ok("GET", f"/matches/{early['id']}/rating")["bots"][0]["rating"] == 1500
    assert board(ada, "pool=bots") == bots


def test_a_new_version_of_a_bot_plays_at_the_old_rating_until_it_has_its_own(people, monkeypatch):
    ada, bea, *_ = people
    played(pairs=12)
    old = next(row["rating"] for row in board(ada, "pool=bots") if row["name"] == "easy")
    monkeypatch.setitem(VERSIONS, ("easy", 2), Version(budget=50))
    monkeypatch.setitem(PLAYERS, ("easy", 2), PLAYERS["expert", 1])
    monkeypatch.setitem(BOTS, "easy", Bot("easy", 2, 50))

    before = lose_to("easy", ada)
    played(pairs=12)
    after = lose_to("easy", bea)

    own = next(row["rating"] for row in board(ada, "pool=bots") if row["name"] == "easy")
    assert 1500 != old != own
    assert [each["bots"][0]["rating"] for each in (before, after)] == [old, own]


@pytest.mark.parametrize(
    ("kind", "scores", "partner"),
    [
        ("quick", [4, 4], 0),
        ("quick", [5, 4], 0),
        ("quick", [3, 4], -20),
        ("custom", [5, 4], -20),
        ("rematch", [5, 4], -20),
    ],
)
def test_only_a_stranger_whose_side_was_not_behind_is_spared(people, kind, scores, partner):
    view = rated_table(*people)
    Match.objects.update(kind=kind, scores=scores)

    rating = resign(people[0], view)

    assert changes(rating) == [-20, 20, partner, 20]
    assert (rating["status"], rating["changes"][2]["reason"]) == (
        "counted",
        None if partner else "partner_left",
    )


def test_only_five_matches_a_day_count_against_one_person(people, time_machine):
    ada, bea, cleo, _ = people
    noon = timezone.now().replace(hour=12)
    time_machine.move_to(noon)
    assert [beat(ada, bea)["status"] for _ in range(5)] == ["counted"] * 5

    sixth = beat(bea, ada)
    assert (sixth["status"], sixth["reason"], changes(sixth)) == ("not_counted", "daily_limit", [0, 0])
    assert beat(ada, cleo)["status"] == "counted"

    time_machine.shift(timedelta(days=1))
    assert beat(ada, bea)["status"] == "counted"


def test_the_daily_limit_holds_for_a_built_in_bot_and_for_a_whole_table(people, monkeypatch):
    monkeypatch.setattr(elo, "DAILY_BOT_MATCHES", 1)
    monkeypatch.setattr(elo, "DAILY_MATCHES", 1)
    ada, bea, cleo, dina = people

    assert [lose_to(level, ada)["reason"] for level in ("easy", "easy", "expert")] == [
        None,
        "daily_limit",
        None,
    ]
    resign(ada, rated_table(ada, bea, cleo, dina))
    assert changes(resign(ada, rated_table(ada, bea, cleo.registered(), dina.registered()))) == [0] * 4
