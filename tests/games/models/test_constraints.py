import pytest
from django.db import IntegrityError

from games.models import Hand, Match, Move, Seat
from tests.support.callers import play_together, seat_together


@pytest.mark.parametrize(
    "corrupt",
    [
        lambda match: Move.objects.create(match=match, ply=0, seat=0, card="7D"),
        lambda match: Hand.objects.create(match=match, number=1, first_ply=0, dealer=0),
        lambda match: Seat.objects.create(match=match, number=1),
        lambda match: Seat.objects.create(match=match, number=2, player=match.seats.first().player),
        lambda match: match.seats.update(bot_level="easy"),
        lambda match: Match.objects.update(turn=None),
        lambda match: Match.objects.update(winner=0),
        lambda match: Match.objects.update(status="finished", turn=None),
        lambda match: Match.objects.update(rated=True),
        lambda match: Match.objects.update(turn_seconds=1),
    ],
)
def test_the_database_refuses_an_impossible_match(ada, bea, corrupt):
    play_together([ada, bea], seat_together(ada, bea), 1)

    with pytest.raises(IntegrityError):
        corrupt(Match.objects.get())
