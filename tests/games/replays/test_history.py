import io
import json
from datetime import UTC, datetime

import pytest
from django.db.models import OuterRef, Subquery

from games.models import Match, Seat
from games.records.checking import check
from games.records.parsing import parse_record
from games.records.reading import read_values
from games.replays import export
from tests.games.records.making import make_record
from tests.games.replays.documented import assert_documented
from tests.games.replays.storing import store
from tests.support.callers import Caller, problem

_ENDED = Match.objects.filter(id=OuterRef("match")).values("ended_at")


def ended(*occupants, loser=0, day=1, format="scopa", public=True):
    """A match that `loser` resigned at once, late on that day of March."""
    winner = None if len(occupants) == 3 else 1 - loser % 2
    record = make_record(seats=len(occupants), format=format, stop_at=1) | {
        "ended_by": loser,
        "winner": winner,
    }
    match_id = store(record, *occupants, public=public).removeprefix("/matches/")
    Match.objects.filter(id=match_id).update(ended_at=datetime(2026, 3, day, 23, 59, 59, tzinfo=UTC))
    Seat.objects.filter(match=match_id).update(ended_at=Subquery(_ENDED))
    return match_id


def listed(caller, player, query=""):
    """The ids in the list, which the export must agree with."""
    ids = [row["id"] for row in caller.ok("GET", f"/players/{player.id}/matches?{query}")["results"]]
    lines = b"".join(caller.get(f"/players/{player.id}/matches/export?{query}")).splitlines()
    assert [json.loads(line)["id"] for line in lines] == ids[::-1]
    return ids


def test_a_private_match_is_listed_only_for_its_own_players(ada, bea, anyone):
    public, with_bea = ended(ada, "easy", day=1), ended(ada, bea, day=2, public=False)
    alone = ended(ada, "easy", day=3, public=False)
    assert listed(ada, ada) == [alone, with_bea, public]
    assert listed(bea, ada) == [with_bea, public]
    assert listed(anyone, ada) == listed(Caller.guest("Cleo"), ada) == [public]
    assert listed(anyone, ada, f"opponent={bea.id}") == []
    assert anyone.ok("GET", f"/matches/{alone}/replay")["id"] == alone


def test_unfinished_and_aborted_matches_are_not_listed(ada):
    ada.create("me", "easy", public=True)
    ada.ok("POST", f"/matches/{ada.create('me', 'open', public=True)['id']}/cancel")
    assert listed(ada, ada) == []


def test_matches_are_filtered_by_format_opponent_result_and_day(ada, bea):
    lost = ended(ada, bea, loser=0, day=1)
    won_with_bea = ended(bea, "expert", ada, "easy", loser=3, day=2, format="scopone")
    undecided = ended(bea, "easy", ada, loser=0, day=3)
    conceded = ended("easy", "easy", ada, loser=2, day=4)
    for query, expected in {
        "format=scopone": [won_with_bea],
        f"opponent={bea.id}": [undecided, lost],
        f"opponent={ada.id}": [],
        "opponent=expert": [won_with_bea],
        "opponent=easy": [conceded, undecided, won_with_bea],
        "result=win": [won_with_bea],
        "result=loss": [conceded, lost],
        "result=undecided": [undecided],
        "since=2026-03-02&until=2026-03-03": [undecided, won_with_bea],
        "since=0001-01-01&until=9999-12-31&result=loss&opponent=easy": [conceded],
        "rated=true": [],
    }.items():
        assert listed(ada, ada, query) == expected, query
    row = bea.ok("GET", f"/players/{ada.id}/matches?result=undecided")["results"][0]
    assert (row["side"], row["result"], row["seat"]) == (2, "undecided", 0)
    assert_documented(row, "PastMatch")


@pytest.mark.parametrize("query", ["format=briscola", "result=draw", "since=01/02/2026", "until=2026-02-30"])
@pytest.mark.parametrize("route", ["matches", "matches/export"])
def test_a_bad_filter_is_refused_by_name(ada, route, query):
    response = ada.get(f"/players/{ada.id}/{route}?{query}")
    assert problem(response) == (400, "invalid_request")
    assert list(response.json()["errors"]) == [query.partition("=")[0]]


def test_an_unknown_player_has_no_history(anyone):
    assert problem(anyone.get("/players/nobody/matches")) == (404, "not_found")


def test_pages_and_batches_miss_no_match_that_ended_at_the_same_moment(ada, monkeypatch):
    monkeypatch.setattr(export, "BATCH", 2)
    everything = {ended(ada, "easy", day=1 + number // 3) for number in range(7)}
    paged, link = [], f"/players/{ada.id}/matches?limit=2"
    while link:
        page = ada.ok("GET", link)
        paged, link = paged + [row["id"] for row in page["results"]], page["next"]
    assert paged == listed(ada, ada)
    assert set(paged) == everything


def test_an_export_is_ndjson_that_verifies_and_reads_each_match_only_as_it_is_sent(
    ada, django_assert_num_queries
):
    for seed in range(3):
        store(make_record(seed, target=3), ada)
    response = ada.get(f"/players/{ada.id}/matches/export")
    assert response["Content-Type"] == "application/x-ndjson"
    with django_assert_num_queries(3):
        first = next(response.streaming_content)
    records = list(read_values(io.BufferedReader(io.BytesIO(first + b"".join(response.streaming_content)))))
    assert len(records) == 3
    for record in records:
        check(parse_record(record))


def test_slow_downloads_cannot_take_all_the_web_threads(ada):
    ended(ada, "easy")
    path = f"/players/{ada.id}/matches/export"
    stalled = [ada.get(path), ada.get(path)]
    assert problem(ada.get(path)) == (429, "rate_limited")
    for response in stalled:
        list(response)
    assert len(listed(ada, ada)) == 1
