from hashlib import sha256
from random import Random

import pytest

from games.rules.cards import DECK
from games.rules.deal import is_void, shuffle
from games.rules.fairness import bot_seed, commitment
from games.rules.hand import HandState
from games.rules.options import Rules
from tests.games.rules.positions import cards

SCOPONE = Rules("scopone", 4)


def with_kings_at(*places):
    deck = [card for card in DECK if card[0] != "K"]
    for place, king in zip(places, cards("KD KH KC KS"), strict=True):
        deck.insert(place, king)
    return tuple(deck)


def test_the_seat_after_the_dealer_receives_first_and_leads():
    state = HandState.deal(Rules(players=3), 1, DECK)
    assert state.held == (DECK[3:6], DECK[6:9], DECK[0:3])
    assert (state.turn, state.table, state.stock) == (2, DECK[9:13], DECK[13:])


def test_scopone_turns_up_two_cards_twice_between_three_packets():
    state = HandState.deal(SCOPONE, 3, DECK)
    assert state.held[0] == DECK[0:3] + DECK[14:17] + DECK[28:31]
    assert (state.table, state.stock) == (DECK[12:14] + DECK[26:28], ())


def test_scientifico_deals_ten_each_and_nothing_to_the_table():
    state = HandState.deal(Rules("scientifico", 4), 3, DECK)
    assert (state.held, state.table) == ((DECK[:10], DECK[10:20], DECK[20:30], DECK[30:]), ())


@pytest.mark.parametrize(
    ("rules", "places", "void"),
    [
        (Rules(), (6, 7, 8, 9), True),
        (Rules(), (0, 6, 7, 9), True),
        (Rules(), (5, 6, 9, 10), False),
        (SCOPONE, (12, 13, 27, 30), True),
        (SCOPONE, (12, 13, 14, 15), False),
    ],
)
def test_three_or_four_kings_on_the_table_void_the_deal(rules, places, void):
    assert is_void(rules, with_kings_at(*places)) is void


def test_a_void_deal_is_shuffled_again():
    class Stacked(Random):
        decks = iter([with_kings_at(6, 7, 8, 9), DECK])

        def sample(self, population, count):
            return next(self.decks)

    assert shuffle(Rules(), Stacked()) == DECK


def test_the_commitment_is_the_sha256_of_the_salt_and_the_deck():
    assert commitment("00ff", ["7D", "AS"]) == sha256(b"00ff:7D,AS").hexdigest()


def test_a_bots_seed_is_the_first_63_bits_of_a_hash_of_the_salt_and_the_ply():
    assert bot_seed("00ff", 12) == int(sha256(b"00ff:bot:12").hexdigest()[:16], 16) // 2
