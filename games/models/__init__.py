from games.models.log import Hand, Move
from games.models.match import Match, Seat
from games.models.pulse import Pulse
from games.models.queue import Queue

__all__ = ["Hand", "Match", "Move", "Pulse", "Queue", "Seat"]
