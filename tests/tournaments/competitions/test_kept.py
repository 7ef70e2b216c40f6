"""What is kept of a competition's replies is made once, holds no secret, and is never out of date."""

import gzip
import json

import pytest
from django.db import transaction

from games.accounts.models import Player
from games.core import kept
from tests.support.callers import Caller
from tests.tournaments.clubs.secretary import Secretary
from tests.tournaments.competitions.club import Club
from tournaments.competitions import ranking
from tournaments.competitions.api import round_replies, rounds
from tournaments.competitions.models import Table

pytestmark = pytest.mark.usefixtures("db")

GZIP = {"Accept-Encoding": "gzip"}
READS = ("", "/rounds", "/rounds/1", "/standings.csv", "/results.csv", "/results.csv?lang=it")


def counted(monkeypatch, module, name):
    calls, function = [], getattr(module, name)
    monkeypatch.setattr(module, name, lambda *given: calls.append(given) or function(*given))
    return calls


def test_a_round_is_made_once_whoever_asks_and_however_until_its_own_tables_change(anyone, monkeypatch):
    club = Club.with_cards("ABCDEF", system="round_robin", league=True, reporting="players")
    made = counted(monkeypatch, round_replies, "round_of")
    first = club.next()

    for caller in anyone, club.organiser:
        for query in "/3", "", "?limit=4", "?limit=200&other=1":
            caller.ok("GET", f"{club.path}/rounds{query}")
    club.ok("PATCH", "", {"description": "Bring cake."})
    club.rounds()
    assert sorted(round.number for _, round, _ in made) == [1, 2, 3, 4, 5]

    club.result(first, first["tables"][0], 11, 3)
    assert club.rounds()[0]["tables"][0]["scores"] == [11, 3]
    assert [round.number for _, round, _ in made[5:]] == [1]


def test_the_standings_are_counted_once_for_a_version_and_sent_compressed(anyone, monkeypatch):
    club = Club.with_cards("ABCDEFGHIJKLMNOPQRSTUVWX")
    club.next()
    counts = counted(monkeypatch, ranking, "standings_of")

    for path in READS:
        packed, plain = anyone.get(club.path + path, headers=GZIP), anyone.get(club.path + path)
        assert (
            gzip.decompress(packed.content) if len(plain.content) >= 512 else packed.content
        ) == plain.content
    own = club.organiser.get(club.path, headers=GZIP)

    assert len(counts) == 1
    assert ("Content-Encoding" not in own, own.json()["invite"]) == (True, club.invite)


def test_a_page_of_large_rounds_ends_early_and_the_next_follows(anyone, monkeypatch):
    monkeypatch.setattr(rounds, "TABLES_A_PAGE", 9)
    club = Club.with_cards("ABCDEF", system="round_robin", league=True)
    club.next()

    first = anyone.ok("GET", f"{club.path}/rounds?limit=200")
    last = anyone.ok("GET", first["next"])

    assert [[each["number"] for each in page["results"]] for page in (first, last)] == [[1, 2, 3], [4, 5]]
    assert last["next"] is None


def test_no_code_is_kept_or_shown_to_whoever_reads_next(anyone):
    club = Secretary("ABCD", public=True)
    member = club.claim("A")
    evening = club.evening("ABCD", reporting="players")
    sheets = [table["code"] for table in evening.next()["tables"]]
    pairs = Club(club.caller, rules={"format": "scopone"})
    partner = pairs.enter("Ada")["code"]
    secrets = [*sheets, partner, evening.invite, pairs.invite, club.key, club.members()["B"]["code"]]

    def told(caller):
        paths = [club.path, pairs.path, *(evening.path + each for each in READS)]
        text = b"".join(caller.get(path).content for path in paths).decode()
        return [each for each in secrets if each in text]

    kept._kept.clear()
    assert told(club.caller) == [each for each in secrets if each != partner]
    assert told(pairs.people["Ada"]) == [partner, pairs.invite]
    assert told(member) in ([sheet, evening.invite] for sheet in sheets)
    assert told(anyone) == []
    everything = ascii(list(kept._kept.items()))
    assert evening.id in everything
    assert [each for each in secrets if each in everything] == []


def test_what_is_kept_is_what_would_be_made_afresh_after_every_change(monkeypatch):
    club = Club.online("ABC", system="round_robin", league=True)
    helper = Caller.registered()
    club.add_organiser(helper)
    first = club.next()
    [table] = first["tables"]
    here = "/rounds/1/tables/1"
    seated = [club.people[first["names"][entry]] for entry in table["entries"]]

    def read():
        return [seated[0].get(club.path + path).content for path in ("", "/rounds", "/results.csv")]

    before = read()
    for change in (
        lambda: seated[0].ok("PUT", f"{club.path}{here}/ready"),
        lambda: seated[1].ok("PUT", f"{club.path}{here}/ready"),
        lambda: seated[1].ok("PATCH", "/me", {"name": "Zed"}),
        lambda: seated[1].ok("POST", f"/matches/{Table.objects.exclude(match=None).get().match_id}/resign"),
        lambda: helper.ok("POST", f"{club.path}{here}/result", {"scores": [2, 11], "note": "Misread."}),
        lambda: club.ok("DELETE", f"/organisers/{helper.id}"),
        lambda: Player.objects.filter(id=helper.id).update(name="Renamed"),
        helper.delete_account,
        lambda: club.ok("POST", "/cancel"),
    ):
        change()
        now = read()
        with monkeypatch.context() as patch:
            patch.setattr(kept, "_kept", kept.LRUCache(0))
            assert now == read() != before
        before = now


def test_a_knockouts_namesakes_follow_its_source():
    club = Club()
    entries = [Caller.guest("Ada").ok("POST", f"{club.path}/entries", {"invite": club.invite}) for _ in "12"]
    round = club.next()
    club.result(
        round,
        round["tables"][0],
        *((3, 11) if round["tables"][0]["entries"][0] == entries[0]["id"] else (11, 3)),
    )
    club.ok("POST", "/finish")
    final = club.knockout(leaders=2)
    assert [each["name"] for each in final.read()["entries"]] == ["Ada (2)", "Ada (1)"]

    club.ok("PATCH", f"/entries/{entries[0]['id']}", {"name": "The other"})

    assert [each["name"] for each in final.read()["entries"]] == ["Ada (1)", "Ada (2)"]


def test_a_version_that_is_reached_again_by_another_past_is_not_taken_for_the_first(anyone):
    club = Club.with_cards("AB")
    with transaction.atomic():
        club.ok("POST", "/entries", {"name": "Lost"})
        lost = anyone.get(club.path)
        transaction.set_rollback(True)

    club.ok("POST", "/entries", {"name": "C"})

    now = json.loads(anyone.get(club.path, headers={"If-None-Match": lost["ETag"]}).content)
    assert (now["version"], now["entries"][-1]["name"]) == (lost.json()["version"], "C")
