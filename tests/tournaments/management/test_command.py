import pytest
from django.core.management import CommandError, call_command

from tests.tournaments.helpers import QUICK_BOTS, board, matches_of, played
from tournaments.bot_events import batches
from tournaments.management.commands import tournament as command
from tournaments.models import Tournament


@pytest.fixture
def run(db, monkeypatch, capsys):
    monkeypatch.setattr(command, "migrate", lambda: None)  # it cannot run in the test's transaction

    def run(*arguments):
        call_command("tournament", "--bots", *QUICK_BOTS, *arguments)
        return capsys.readouterr().out

    return run


def test_it_plays_what_the_workers_would_and_prints_the_ratings(run, anyone):
    output = run("--pairs", "2", "--seed", "1")

    easy = next(row for row in board(anyone, "pool=bots") if row["name"] == "easy")
    assert "4 matches, seed 1" in output
    assert f"{easy['low']} to {easy['high']}" in output
    assert matches_of(Tournament.objects.get()) == matches_of(played(pairs=2, seed=1))


def test_an_interrupt_keeps_what_was_played(run, monkeypatch):
    monkeypatch.setattr(batches, "MAX_PAIRS", 1)
    play = batches.play

    def play_then_interrupt(batch):
        play(batch)
        raise KeyboardInterrupt

    monkeypatch.setattr(batches, "play", play_then_interrupt)
    with pytest.raises(CommandError, match="Cancelled after 2 matches"):
        run("--pairs", "5")

    assert Tournament.objects.get().ended_at


@pytest.mark.parametrize(
    ("flag", "value"), [("--pairs", "0"), ("--seed", "-1"), ("--target", "99"), ("--bots", "x")]
)
def test_a_bad_flag_is_named_and_nothing_is_stored(run, flag, value):
    with pytest.raises(CommandError, match=flag.strip("-")):
        run(flag, value)

    assert not Tournament.objects.exists()
