from dataclasses import replace
from random import Random

import pytest

from bots.coach.reviews.reasons import FAULTS, MERITS, fault_of, merit_of
from games.rules.cards import DECK
from games.rules.moves import Move
from games.rules.options import Rules
from games.rules.view import seat_view
from tests.games.rules.positions import CAPTURING, SEATINGS, cards, position, random_hand


def move(text):
    card, *capture = text.split()
    return Move(card, tuple(capture))


def view(held, table, *, gone="", **options):
    """Seat 0 to move. The cards that are not named are in the other hand and the stock."""
    rest = [card for card in DECK if card not in cards(f"{held} {table} {gone}")]
    state = position(f"{held} / {' '.join(rest[:3])}", table, stock=" ".join(rest[3:]), **options)
    return seat_view(replace(state, piles=((), cards(gone))), 0, number=1, scores=(0, 0))


@pytest.mark.parametrize(
    ("seen", "played", "best", "text"),
    [
        (view("7S KH", "3C 4S"), "KH", "7S 3C 4S", "Passes up a scopa."),
        (view("7S KH", "7D 7H QS"), "7S 7H", "7S 7D", "Passes up 7D."),
        (view("KS 2H", "KD KH QS 5C", re_bello=True), "KS KH", "KS KD", "Passes up KD."),
        (
            view("4S KH", "3C", gone="7H"),
            "4S",
            "KH",
            "Leaves 7 on the table, for a scopa by any 7: 3 unseen.",
        ),
        (
            view("4S AH", "2C", capture="fifteen"),
            "4S",
            "AH",
            "Leaves 6 on the table, for a scopa by any Q: 4 unseen.",
        ),
        (
            view("7D JH", "KS QS", gone="7H"),
            "7D",
            "JH",
            "Leaves 7D on the table, where 2 of the unseen cards can take it.",
        ),
        (view("5S 2H", "5D 5H KS"), "5S 5H", "5S 5D", "Takes fewer coins: 0 against 1."),
        (
            view("JS", "7H AC 5H 3C KS"),
            "JS 5H 3C",
            "JS 7H AC",
            "Takes fewer sevens for the primiera: 0 against 1.",
        ),
        (view("JS 4S", "3C 4H 5C KS QS"), "4S 4H", "JS 3C 5C", "Takes fewer cards: 2 against 3."),
        (view("6S AH", "6C AC KS QS"), "AH AC", "6S 6C", "Takes fewer sixes for the primiera: 0 against 2."),
        (view("2S 3H", "KS QS"), "2S", "3H", "Does worse over the rest of the hand than playing 3H."),
    ],
)
def test_a_fault_is_the_weightiest_fact_against_the_move(seen, played, best, text):
    assert fault_of(seen, move(played), move(best))["text"] == text


def test_a_reason_is_a_code_with_parameters():
    said = fault_of(view("4S KH", "3C", gone="7H"), move("4S"), move("KH"))
    assert (said["code"], said["params"]) == ("leaves_sweep", {"total": 7, "rank": "7", "unseen": 3})


def test_a_total_that_no_unseen_card_can_take_is_no_risk():
    seen = view("4S KH", "3C", gone="7D 7H 7C 7S")
    assert fault_of(seen, move("4S"), move("KH"))["code"] == "worse_later"
    assert (
        merit_of(view("4S 2H", "3C", gone="7D 7H 7C 7S"), move("4S"), [move("2H")])["code"] == "avoids_sweep"
    )


def test_coins_are_no_reason_once_that_point_is_decided():
    seen = view("5S 2H", "5D 5H KS", gone="AD 2D 3D 4D 6D 7D")
    assert fault_of(seen, move("5S 5H"), move("5S 5D"))["code"] == "worse_later"


@pytest.mark.parametrize(("capture", "assi"), CAPTURING)
@pytest.mark.parametrize(("format", "players"), SEATINGS)
def test_what_a_reason_says_of_scope_is_what_the_rules_do(format, players, capture, assi):
    random = Random(f"{format} {players} {capture}")
    rules = Rules(format, players, capture=capture, assi=assi, final_scopa=random.random() < 0.5)
    for state in random_hand(rules, random):
        if len(legal := state.legal_moves()) < 2:
            continue
        played, best = random.sample(legal, 2)
        seen = seat_view(state, state.turn, number=1, scores=[0] * rules.sides)
        fault, merit = fault_of(seen, played, best), merit_of(seen, best, [played])
        assert fault["code"] in FAULTS
        assert merit["code"] in MERITS
        assert (merit["code"] == "makes_scopa") <= state.play(*best).log[-1].scopa
        if fault["code"] == "leaves_sweep":
            assert fault["params"]["unseen"] == sweepers(state, played) > 0
        if merit["code"] == "avoids_sweep":
            assert sweepers(state, best) == 0 < sweepers(state, played)


def sweepers(state, first):
    """How many of the mover's unseen cards would score a scopa in the next seat's hand."""
    after, count = state.play(*first), 0
    unseen = [card for seat, held in enumerate(state.held) if seat != state.turn for card in held]
    for card in (*unseen, *state.stock):
        held = list(after.held)
        held[after.turn] = (card, *["AD" if card != "AD" else "AH"] * (len(held[after.turn]) - 1))
        armed = replace(after, held=tuple(held))
        count += any(armed.replay([m]).log[-1].scopa for m in armed.legal_moves() if m.card == card)
    return count
