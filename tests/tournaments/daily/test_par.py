"""Par, the moves that leave its line, and the review that follows by itself."""

from datetime import timedelta

from bots.coach.reviews.models import HandReview
from bots.play.turns import take_turn
from games.play.game import load
from games.records.checking import check
from games.records.parsing import parse_record
from games.rules.moves import Move
from tests.support.callers import Caller
from tests.tournaments.daily.playing import begin, day, finish, play
from tournaments.daily import tasks
from tournaments.daily.models import Deal


def pars_move(game, par):
    move = par[game.hand.number - 1]["moves"][len(game.hand.state.log)]
    return Move(move["card"], tuple(move["capture"]))


def test_whoever_plays_pars_moves_meets_the_same_answers_and_makes_par(ada, bea, hasty_bots):
    view = begin(ada)
    tasks.find_par()
    par = Deal.objects.get().par
    assert day(ada)["par"] is None
    while (game := load(view["id"])).match.turn is not None:
        if game.match.turn:
            take_turn(game)
        else:
            play(view, 1, choose=lambda game: pars_move(game, par))

    mine, record = day(ada), ada.ok("GET", f"/matches/{view['id']}/record")
    check(parse_record(record))
    assert mine["margin"] == mine["par"] == record["scores"][0] - record["scores"][1]
    margins = [hand["points"][0] - hand["points"][1] for hand in record["hands"]]
    assert [(hand["margin"], hand["par"]) for hand in mine["hands"]] == list(
        zip(margins, margins, strict=True)
    )
    assert (mine["departures"], mine["par_pending"]) == ([], False)

    other = begin(bea)
    ply = 36 + (1 - other["turn"])  # her first card of the second hand
    play(other, ply, choose=lambda game: pars_move(game, par))
    game = load(other["id"])
    pars = pars_move(game, par)
    played = next(move for move in game.hand.state.legal_moves() if move.card != pars.card)
    play(play(other, 1, choose=lambda _: played))
    first = day(bea)["departures"][0]
    assert first == {
        "hand": 2,
        "move": ply - 35,
        "ply": ply,
        "played": played.to_dict(),
        "par": pars.to_dict(),
    }


def test_a_result_does_not_wait_for_par_and_stands_without_it(ada, clock, monkeypatch):
    monkeypatch.setattr(tasks, "play_par", lambda *_: 1 / 0)
    finish(ada)
    waiting = ada.get("/daily-deals/scopa")
    assert waiting["Retry-After"]
    assert [waiting.json()[name] for name in ("par", "par_pending", "place")] == [None, True, 1]

    for _ in range(tasks.PARS.tries):
        tasks.find_par()
        clock.shift(timedelta(minutes=11))

    assert day(ada) == waiting.json() | {"par_pending": False}


def test_reviews_are_asked_for_only_as_the_queue_has_room(db):
    first, second, third = (finish(Caller.guest())["id"] for _ in range(3))

    def reviewed():
        tasks.sweep()
        return set(HandReview.objects.values_list("match_id", flat=True))

    assert reviewed() == reviewed() == {second, third}
    HandReview.objects.update(status="failed", due_at=None)
    assert reviewed() == {first, second, third}
    assert (HandReview.objects.count(), tasks.REVIEWS.due().count()) == (9, 0)


def test_a_daily_review_does_not_wait_for_other_peoples_to_end(ada):
    HandReview.objects.bulk_create(HandReview(match_id="other", number=n, asker="else:one") for n in range(9))
    match = finish(ada)
    tasks.sweep()
    assert HandReview.objects.filter(match_id=match["id"]).count() == 3
