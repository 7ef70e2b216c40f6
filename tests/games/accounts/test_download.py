import json
import re
from datetime import timedelta

import pytest
import time_machine
from django.apps import apps
from django.utils import timezone

from games.accounts import personal_data
from games.accounts.api import players
from games.accounts.models import Player
from games.accounts.tasks import clean_up
from games.models import Hand
from tests.support.callers import PASSWORD, Caller, play_together, seat_together
from tests.tournaments.competitions.club import Club
from tournaments.competitions import tasks as competition_tasks
from tournaments.ratings import tasks as rating_tasks

pytestmark = pytest.mark.django_db
CARD = re.compile(r'"[A2-7JQK][DHCS]"')


def download(caller):
    response = caller.get("/me/export")
    assert (response.status_code, response["Cache-Control"]) == (200, "no-store")
    return response.getvalue().decode()


def test_every_field_that_refers_to_a_player_is_in_the_download_or_withheld_for_a_reason():
    """Name a new one in a `personal_data.part`, or in `personal_data.withhold`."""
    referring = {
        f"{model._meta.label}.{field.name}"
        for model in apps.get_models(include_auto_created=True)
        for field in model._meta.concrete_fields
        if field.related_model is Player
    }

    assert referring == personal_data.COVERED | set(personal_data.WITHHELD)


def test_the_download_holds_the_account_its_matches_and_ratings_and_no_secret(monkeypatch):
    monkeypatch.setattr(personal_data, "BATCH", 2)
    ada, bea = Caller.registered("Adà"), Caller.registered("bea")
    bot, codes = ada.new_bot(), ada.ok("POST", "/me/recovery-codes", {"password": PASSWORD})["codes"]
    rated = seat_together(ada, bea, rules={"target": 11}, rated=True, turn_seconds=60)
    play_together([ada, bea], rated, 40)
    bea.post(f"/matches/{rated['id']}/resign")
    rating_tasks.sweep()
    tables = [ada.create("me", "open") for _ in range(4)]
    club = Club(ada)

    text = download(ada)

    held, row = json.loads(text), Player.objects.get(id=ada.id)
    assert (held["account"]["name"], held["recovery_codes"]["left"]) == ("Adà", 10)
    assert [match["id"] for match in held["matches"]] == [each["id"] for each in (rated, *tables)]
    assert held["matches"][0]["record"] == ada.ok("GET", f"/matches/{rated['id']}/record")
    assert len(held["matches"][0]["moved_at"]) == 20
    assert [change["match"] for change in held["rating_changes"]] == [rated["id"]]
    assert (held["bot_accounts"][0]["id"], held["competitions_organised"][0]["competition"]) == (
        bot.id,
        club.id,
    )
    secrets = [ada.token, row.password, row.tokens.get().digest, tables[0]["invite"], club.invite, *codes]
    secrets += row.recovery_codes.values_list("digest", flat=True)
    assert [secret for secret in secrets if secret in text] == []
    assert json.loads(download(bot))["account"]["owner_id"] == ada.id


def test_a_match_that_is_live_or_sealed_gives_no_card(ada, bea):
    play_together([ada, bea], seat_together(ada, bea, rules={"target": 51}), 40)
    club = Club.online("ABCD", rules={"hands": 1}, duplicate=True)
    club.next()
    competition_tasks.attend(club.id)
    table = club.ok("GET", "/rounds/1")["tables"][0]
    assert club.play(table)["status"] == "finished"

    for caller in (ada, club.seated(table)[0]):
        text = download(caller)
        assert [match["record"] for match in json.loads(text)["matches"]] == [None]
        assert not CARD.search(text)
        assert not [salt for salt in Hand.objects.values_list("salt", flat=True) if salt in text]


def test_downloads_are_limited(ada, allow_two):
    allow_two(players.DOWNLOADS)

    assert [ada.get("/me/export").status_code for _ in range(3)] == [200, 200, 429]


def test_a_guest_whom_a_competition_names_keeps_no_other_from_being_cleaned_up(ada):
    entrant = Club.online("A").people["A"]

    with time_machine.travel(timezone.now() + timedelta(days=31)):
        clean_up()

    assert [guest.id for guest in Player.objects.filter(kind="guest")] == [entrant.id]
