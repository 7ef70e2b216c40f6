"""A head-to-head is read from a tally, which must say what counting the matches would."""

import random
from collections import Counter, defaultdict
from importlib import import_module

import pytest
from django.apps import apps
from django.db import connection, transaction
from django.db.migrations.loader import MigrationLoader

from games.accounts.builtin import bot_named, seat_fields
from games.accounts.models import Player
from games.lobby.tables import open_table
from games.models import Match
from games.play.endings import resign
from games.rules.options import Rules
from tournaments.ratings import profiles, totals
from tournaments.ratings.models import Rivalry

BOTS = ["easy", "expert", "expert@500", "expert@700"]
TABLES = [{"format": "scopa"}, {"format": "scopa", "players": 3}, {"format": "scopone"}]


def play(players, dice):
    rules = Rules.from_dict(dice.choice(TABLES))
    occupants = [players[0], *dice.sample([*players[1:], *map(bot_named, BOTS * 2)], rules.players - 1)]
    dice.shuffle(occupants)
    with transaction.atomic():
        game = open_table(rules, occupants, public=dice.random() < 0.5)
        resign(game, dice.choice(game.people).number)
    return game.match.id


@pytest.fixture
def players(db):
    dice = random.Random(1)
    players = [Player.objects.create(name=name) for name in "ABC"]
    ids = [play(players, dice) for _ in range(24)]
    totals.relabel(dict.fromkeys(ids[:4], "annulled"))
    totals.relabel({ids[0]: ""})
    totals.set_public(ids[2:8], True)
    totals.set_public(ids[6:12], False)
    return players


def assert_as_counted(player, others):
    matches = Match.objects.filter(seats__player=player).exclude(not_counted="annulled")
    matches = list(matches.prefetch_related("seats"))
    for other in [*others, *BOTS, "expert@9", "master"]:
        whose = seat_fields(other) if isinstance(other, str) else {"player_id": other.id}
        for viewer in [None, *[other] * isinstance(other, Player)] + [player] * (other == "expert@500"):
            expected = defaultdict(Counter)
            for match in matches:
                sides = {match.rules.side_of(seat.number): seat for seat in match.seats.all()}
                [side] = [
                    seat.number % len(sides) for seat in match.seats.all() if seat.player_id == player.id
                ]
                opposed = (seat for seat in match.seats.all() if seat.number % len(sides) != side)
                if (viewer or match.public) and any(whose.items() <= vars(seat).items() for seat in opposed):
                    level = match.winner is None and match.ended_by != side
                    result = "wins" if match.winner == side else "undecided" if level else "losses"
                    expected[match.format].update(["matches", result])
            rows = profiles.versus(player, other, viewer)["formats"]
            found = [(row.pop("format"), +Counter(row)) for row in rows]
            assert found == sorted(expected.items()), (other, viewer)


def test_the_tally_follows_endings_annulments_and_hiding(players):
    assert not Rivalry.objects.filter(parts__isnull=True).exists()
    assert_as_counted(players[0], players)
    assert totals.rebuild(write=False) == 0

    Rivalry.objects.filter(player=players[1]).update(parts={"scopa matches": 99})
    assert totals.rebuild(write=True) == 1
    assert_as_counted(players[1], players)


def test_the_migration_counts_what_was_stored(players):
    kept = dict(Rivalry.objects.values_list("id", "parts"))
    Rivalry.objects.update(parts=None)

    import_module("tournaments.ratings.migrations.0006_count_the_parts").count_parts(apps, None)

    assert dict(Rivalry.objects.values_list("id", "parts")) == kept


def test_matches_that_the_release_before_ends_meanwhile_are_counted(players, monkeypatch):
    state = MigrationLoader(connection).project_state(("ratings", "0004_due_ladders"))
    older, dice = state.apps.get_model("ratings.Rivalry"), random.Random(2)

    def store_without_parts(stored, wanted, key):
        stored.delete()
        names = [field.attname for field in older._meta.concrete_fields]
        older.objects.bulk_create(older(**{name: getattr(row, name) for name in names}) for row in wanted)

    with monkeypatch.context() as patch:
        patch.setattr(totals, "reconcile", store_without_parts)
        for _ in range(4):
            play(players, dice)
    for _ in range(4):
        play(players, dice)

    uncounted = Rivalry.objects.filter(player=players[0], parts__isnull=True)
    assert uncounted.exists()
    assert totals.rebuild(write=False) == 0
    assert_as_counted(players[0], players)
    assert not uncounted.exists()
