from games.models.log import Hand, Move
from games.models.match import Match, Seat
from games.models.pulse import Pulse

__all__ = ["Hand", "Match", "Move", "Pulse", "Seat"]
