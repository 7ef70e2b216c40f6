from games.models.locks import Pulse, Queue
from games.models.log import Hand, Move
from games.models.match import Match, Seat, SharedDeals

__all__ = ["Hand", "Match", "Move", "Pulse", "Queue", "Seat", "SharedDeals"]
