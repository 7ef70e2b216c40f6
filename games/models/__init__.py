from games.models.log import Hand, Move
from games.models.match import Match, Seat
from games.models.pulse import Pulse
from games.models.queue import Queue
from games.models.shared_deals import SharedDeals

__all__ = ["Hand", "Match", "Move", "Pulse", "Queue", "Seat", "SharedDeals"]
