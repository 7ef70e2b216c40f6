"""What the clubs' views share."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from tournaments.clubs import store
from tournaments.clubs.models import Club, Season
from tournaments.competitions.api.base import CHANGES, CompetitionView


# A club or a season in the path is checked before any method runs, as a competition is.
class ClubView(CompetitionView):
    club: Club
    season: Season

    def find(self, **path: Any) -> None:
        super().find(**path)
        if "club_id" in path:
            self.club = store.find(path["club_id"], self.viewer, self.keys)
        elif "season_id" in path:
            self.season = store.find_season(path["season_id"], self.viewer, self.keys)
            self.club = self.season.club

    def permit(self) -> None:
        store.require_staff(self.club, self.player)

    @contextmanager
    def changing_club(self) -> Iterator[Club]:
        CHANGES.spend(self.player.id)
        with store.locked(self.club.id) as self.club:
            if "season_id" in self.kwargs:
                self.season = store.season_in(self.club, self.season.id)
            self.permit()
            yield self.club
