from dataclasses import replace
from datetime import timedelta
from itertools import islice

import pytest
from django.utils import timezone

from bots.coach.puzzles import api, finding, mining, orders, solutions, tasks
from bots.coach.puzzles.models import Order, Puzzle
from bots.coach.reviews.models import HandReview
from bots.engine.players import choose
from games.accounts.builtin import BOTS
from games.core import broker, signals
from games.core.jobs import rota
from tests.bots.coach.puzzles.stock import add, attempt, hands, margins
from tests.support.askers import fresh_rota  # noqa: F401
from tests.support.callers import problem
from tournaments.bot_events import lifecycle, records
from tournaments.bot_events import tasks as tournament_tasks
from tournaments.models import Batch, Fixture, Tournament


@pytest.fixture
def sent(monkeypatch):
    sent = []
    monkeypatch.setattr(broker, "enqueue", sent.append)
    return sent


@pytest.fixture
def short_shifts(monkeypatch):
    """A shift then reads one hand, and finds nothing in it."""
    monkeypatch.setattr(mining, "SHIFT_SECONDS", -1)
    monkeypatch.setattr(finding, "SPARRING_BOT", BOTS["easy"])


def tournament(played=True, **options):
    lifecycle.announce(Tournament(bots=["easy", "standard"], pairs=1, seed=1, options=options), call=False)
    while played and Batch.objects.exists():
        tournament_tasks.work()


def test_a_proved_answer_is_every_best_move_and_one_that_standard_misses():
    found = ((hand, puzzle) for hand in hands() for puzzle in finding.in_hand(hand, solutions.ENDGAME))
    for hand, puzzle in islice(found, 4):
        points = margins(hand, puzzle.view)
        best = [move.to_dict() for move in points if points[move] == max(points.values())]
        assert sorted(solutions.answers(puzzle.solution), key=str) == sorted(best, key=str)
        assert choose(puzzle.view, BOTS["standard"], 0).to_dict() not in best
        assert (puzzle.exact, puzzle.view["scores"], puzzle.view["hand"]["number"]) == (True, [0, 0], 1)


def test_an_answer_that_the_deeper_search_overturns_makes_no_puzzle(monkeypatch):
    hand = next(hand for hand in hands() if any(not each.exact for each in finding.in_hand(hand)))
    assess = finding.assess

    def overturning(view, seed, budget):
        assessed = assess(view, seed, min(budget, finding.SEARCH * len(view["legal"])))
        if budget < finding.DEEPER * len(assessed):
            return assessed
        return [replace(each, move=other.move) for each, other in zip(assessed, assessed[::-1], strict=True)]

    monkeypatch.setattr(finding, "assess", overturning)
    assert all(puzzle.exact for puzzle in finding.in_hand(hand))


def test_each_deal_of_the_standard_tournaments_is_read_once_and_gives_no_duplicate(db):
    tournament(assi=True)
    tournament()
    tournament()
    read = list(iter(lambda: mining._tournament_hand("scopa"), None))
    first = Fixture.objects.filter(number=1, tournament__rated=True).first()
    assert [list(hand.deck) for hand in read] == [
        hand["deck"] for hand in records.record_of(first)["hands"]
    ] * 2
    assert signals.bot_hand_asked.send(None, format="scopone", after=None)[0][1] is None

    hand = next(hand for hand in hands() if list(finding.in_hand(hand, solutions.ENDGAME)))
    for _ in range(2):
        mining.store(*finding.in_hand(hand, solutions.ENDGAME))
    assert Puzzle.objects.count() == 1


def test_with_tournaments_off_nothing_is_mined_until_somebody_asks(
    ada, sent, monkeypatch, django_assert_num_queries
):
    monkeypatch.setattr(api, "NEXT_ORDER", 1)
    monkeypatch.setattr(finding, "SPARRING_BOT", BOTS["easy"])
    with django_assert_num_queries(2):
        tasks.sweep()
    assert not sent

    for _ in range(2):
        assert problem(ada.get("/puzzles/next")) == (404, "no_puzzle")
    assert sent == [tasks.mine]
    while sent:
        sent.pop()()
    tasks.sweep()
    assert not sent
    assert not attempt(ada, Puzzle.objects.get(id=ada.ok("GET", "/puzzles/next")["id"]))["loss"]


def test_more_are_ordered_before_a_player_runs_out(ada, sent):
    first, *_ = [add() for _ in range(8)]
    ada.ok("GET", "/puzzles/next")
    assert not sent
    attempt(ada, first)
    ada.ok("GET", "/puzzles/next")
    assert sent == [tasks.mine]


def test_a_new_install_stocks_up_once_and_only_its_first_few_come_before_a_tournament(db, settings, sent):
    settings.FIRST_TOURNAMENT = True
    tournament(played=False)
    tasks.sweep()
    assert (sent, Order.objects.filter(mining.may_go()).count()) == ([tasks.mine], 3)
    for _ in range(orders.FIRST_URGENT):
        add()
    assert {order.format for order in Order.objects.filter(mining.may_go())} == {"scopone", "scientifico"}

    Order.objects.update(urgent=0)
    tasks.sweep()
    assert len(sent) == 1
    Batch.objects.all().delete()
    tasks.sweep()
    assert len(sent) == 2
    Order.objects.update(wanted=0, due_at=None)
    tasks.sweep()
    assert len(sent) == 2


def test_orders_and_reviews_take_turns_between_those_who_asked(ada, sent, short_shifts):
    HandReview.objects.create(match_id="any", number=1, asker="else:one")
    ada.get("/puzzles/next")
    shifts = Order.objects.get().shifts
    tasks.mine()
    assert Order.objects.get().shifts == shifts
    rota.charge("else:one", 1000)
    tasks.mine()
    assert Order.objects.get().shifts == shifts - 1
    HandReview.objects.create(match_id="any", number=2, asker="new:comer")
    tasks.mine()
    assert Order.objects.get().shifts == shifts - 1


def test_an_order_that_stops_finding_is_given_up_and_rests(
    anyone, sent, short_shifts, time_machine, monkeypatch
):
    monkeypatch.setattr(orders, "BARREN_SHIFTS", 3)
    anyone.get("/puzzles/daily")
    sent.pop()()
    add(date="2020-01-01")
    shifts = 0
    while sent:
        sent.pop()()
        shifts += 1
    assert shifts == 3
    assert int(anyone.get("/puzzles/daily")["Retry-After"]) > orders.REST.total_seconds() / 2
    assert not sent
    time_machine.move_to(Order.objects.get().given_up_at + orders.REST + timedelta(seconds=1))
    anyone.get("/puzzles/daily")
    assert sent == [tasks.mine]


def test_no_worker_is_called_during_a_shift(ada, sent):
    ada.get("/puzzles/next")
    assert orders.ORDERS.claim()
    ada.get("/puzzles/next?format=scopone")
    tasks.sweep()
    assert (sent, orders.ORDERS.due().count()) == ([tasks.mine], 1)


def test_one_address_places_few_orders_and_a_full_store_takes_none(ada, sent, allow_two, monkeypatch):
    add(format="scopone")
    monkeypatch.setattr(orders, "MAX_STOCK", 1)
    ada.ok("GET", "/puzzles/next?format=scopone")
    assert not sent
    allow_two(api.ORDERS_FROM_AN_ADDRESS)
    for theme in solutions.THEMES:
        assert problem(ada.get(f"/puzzles/next?theme={theme}")) == (404, "no_puzzle")
    assert len(sent) == 2


def test_standard_solves_one_in_four_at_most(db):
    for _ in range(8):
        add(easy=mining._is_time_for_an_easy_one("scopa"), created_at=timezone.now())
    assert list(Puzzle.objects.order_by("created_at").values_list("easy", flat=True)) == [0, 0, 0, 1] * 2
