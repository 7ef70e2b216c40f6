"""Small positions and seeded random hands for the tests of the rules."""

from itertools import product

from games.rules.deal import shuffle
from games.rules.hand import HandState
from games.rules.options import Rules

SEATINGS = [("scopa", 2), ("scopa", 3), ("scopa", 4), ("scopone", 4), ("scientifico", 4)]
CAPTURING = [("any", False), ("any", True), ("fewest", False), ("fewest", True), ("fifteen", False)]


def every_rule_set(format, players):
    for (capture, assi), *switches in product(CAPTURING, *[(False, True)] * 3):
        yield Rules(format, players, 11, capture, assi, *switches)


def cards(text):
    return tuple(text.split())


def position(held, table, *, stock="", last_capture=None, **options):
    """Two players, seat 0 to move. `held` is written "7S 2C / KH"."""
    return HandState(
        rules=Rules(**options),
        dealer=1,
        turn=0,
        opening=cards(table),
        held=tuple(cards(each) for each in held.split("/")),
        table=cards(table),
        stock=cards(stock),
        piles=((), ()),
        scope=(0, 0),
        last_capture=last_capture,
    )


def random_hand(rules, random):
    """Every state of a hand that is played at random, from the deal to the end."""
    state = HandState.deal(rules, random.randrange(rules.players), shuffle(rules, random))
    yield state
    while not state.is_over:
        state = state.replay([random.choice(state.legal_moves())])
        yield state
