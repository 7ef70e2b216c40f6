"""Examples for the schema, built by the code that builds real replies, so that they cannot drift."""

from datetime import UTC, datetime

from drf_spectacular.utils import OpenApiExample

from games.accounts.models import Player
from games.api.shapes import MatchSummarySerializer
from games.models import Match, Seat
from games.play.game import Game
from games.play.history import DealtHand
from games.play.records import record_of
from games.play.view import view_of
from games.rules.cards import DECK
from games.rules.hand import HandState
from games.rules.options import Rules


def _game(**fields: object) -> Game:
    opening = ("5C", "QS", "6H", "7D", "2C", "JS", "5H", "3S", "4H", "KC")
    deck = (*opening, *(card for card in DECK if card not in opening))
    match = Match(
        id="Vb3kQ9xTm2LwZ7cA",
        options=Rules().to_dict(),
        scores=[0, 0],
        ply=1,
        host=0,
        created_at=datetime(2026, 1, 1, tzinfo=UTC),
        **fields,
    )
    ada = Player(id="q7Xw0LmB3vTn9ZkR", name="Ada")
    game = Game(match, [Seat(number=0, player=ada), Seat(number=1, bot_level="standard", bot_version=1)])
    state = HandState.deal(match.rules, 0, deck).play("5C")
    game.hands = [DealtHand(1, 0, deck, "5f0c2a9e41d87b36c1e0a4f79d28b653", state)]
    return game


VIEW = OpenApiExample(
    "My turn",
    view_of(_game(status="playing", turn=0, version=2), 0),
    response_only=True,
    status_codes=[200, 201],
)
SUMMARY = OpenApiExample(
    "Without its cards",
    {name: value for name, value in VIEW.value.items() if name in MatchSummarySerializer().fields},
    response_only=True,
)
RECORD = OpenApiExample(
    "Resigned in the first hand",
    record_of(_game(status="finished", ending="resignation", ended_by=0, winner=1)),
    response_only=True,
)
