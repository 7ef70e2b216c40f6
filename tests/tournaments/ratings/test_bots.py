from collections import Counter
from datetime import timedelta

import pytest
from django.core.management import CommandError, call_command
from django.utils import timezone

from games.accounts.builtin import current
from tests.games.replays.documented import assert_documented
from tests.tournaments.helpers import announce, board, played, take_batch
from tournaments.bot_events import batches, lifecycle
from tournaments.models import Contender, Fixture, Tournament
from tournaments.ratings import bots
from tournaments.ratings.fit import Trial, fit
from tournaments.ratings.models import BotRating, Standing


def row(caller, name, query=""):
    return next((each for each in board(caller, f"pool=bots&{query}") if each["name"] == name), None)


def test_the_rating_is_the_fit_of_every_mirrored_pair_and_each_tournament_leaves_a_point(anyone):
    first, second = played(pairs=5, seed=1), played(pairs=3, seed=2, options={"target": 21})
    wins = Counter()
    for match in Fixture.objects.all():
        wins[match.seed] += (match.home, match.away)[match.winner].level == "easy"
    expected = fit(Counter(Trial("easy", "standard", 2, won) for won in wins.values()), ["standard"])

    for name in ("easy", "standard"):
        shown = row(anyone, name)
        assert (shown["rating"], shown["low"], shown["high"], shown["matches"]) == (*expected[name], 16)
    history = anyone.ok("GET", "/bot-profiles/easy/ratings/scopa")
    assert [point["tournament"] for point in history["results"]] == [second.id, first.id]
    assert board(anyone, "pool=bots", "scopone") == []
    assert_documented(history, "PaginatedRatingPointList")
    assert_documented(anyone.ok("GET", "/leaderboards/scopa?pool=bots"), "PaginatedLeaderboardRowList")


def test_other_rules_get_a_performance_but_no_rating(anyone):
    standings = anyone.ok("GET", f"/tournaments/{played(options={'napola': True}).id}")["standings"]

    assert all(each["performance"] and not each["rating"] for each in standings)
    assert board(anyone, "pool=bots") == []


def test_playing_a_seed_again_does_not_narrow_the_interval(anyone):
    played(seed=1)
    once = row(anyone, "easy")

    played(seed=1)

    assert row(anyone, "easy") == once | {"matches": 8, "wins": 2 * once["wins"]}


def test_a_new_version_starts_afresh_and_the_old_one_keeps_its_rating(anyone):
    played()
    Contender.objects.filter(level="easy").update(version=current("easy").version - 1)
    assert row(anyone, "easy") is None

    played(pairs=1, seed=2)

    profiles = anyone.ok("GET", "/bot-profiles")
    new, old, _ = profiles["results"]
    assert (new["name"], new["playable"], new["ratings"][0]["matches"]) == ("easy", True, 2)
    assert (old["name"], old["playable"], old["ratings"][0]["matches"]) == (
        f"easy@0:v{old['version']}",
        False,
        4,
    )
    assert anyone.ok("GET", f"/bot-profiles/{old['name']}/ratings/scopa")["results"]
    assert_documented(profiles, "PaginatedBotProfileList")


def test_this_months_board_holds_this_months_matches(anyone):
    played(bots=["easy", "standard", "expert@20"], pairs=1)
    before = row(anyone, "easy")
    Tournament.objects.update(ended_at=timezone.now() - timedelta(days=40))
    call_command("rebuild_ratings")
    assert board(anyone, "pool=bots&period=month") == []

    played(pairs=3, seed=2)

    month = row(anyone, "easy", "period=month")
    assert (month["matches"], month["change"]) == (6, row(anyone, "easy")["rating"] - before["rating"])


def test_a_tournament_that_ends_during_anothers_fit_is_not_left_out(anyone, monkeypatch):
    for seed in (1, 2):
        announce(pairs=1, seed=seed)
        batches.play(take_batch())
    fit_with = bots._fit_with

    def fit_and_be_overtaken(*arguments):
        fitted = fit_with(*arguments)
        monkeypatch.undo()
        other = Tournament.objects.get(seed=2)
        with bots.rating(other) as store:
            other.status, other.ended_at = "finished", timezone.now()
            other.save()
            store(other)
        return fitted

    monkeypatch.setattr(bots, "_fit_with", fit_and_be_overtaken)
    lifecycle.conclude_played_out()

    assert row(anyone, "easy")["matches"] == 4
    call_command("rebuild_ratings", "--check")


def test_a_rebuild_restores_the_history_and_the_board(anyone):
    played(seed=1)
    played(seed=2)
    before = board(anyone, "pool=bots"), anyone.ok("GET", "/bot-profiles/easy/ratings/scopa")
    BotRating.objects.update(rating=1)
    Standing.objects.all().delete()

    with pytest.raises(CommandError, match="8 rows differ"):
        call_command("rebuild_ratings", "--check")
    call_command("rebuild_ratings")

    assert (board(anyone, "pool=bots"), anyone.ok("GET", "/bot-profiles/easy/ratings/scopa")) == before
