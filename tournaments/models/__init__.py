from tournaments.models.contender import Contender
from tournaments.models.play import Batch, Fixture
from tournaments.models.schedule import Installation, Schedule
from tournaments.models.tournament import Entrant, Plan, Tournament

__all__ = ["Batch", "Contender", "Entrant", "Fixture", "Installation", "Plan", "Schedule", "Tournament"]
