"""What the clubs' views share."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from rest_framework.request import Request

from tournaments.clubs import store
from tournaments.clubs.models import Club, Season
from tournaments.competitions.api.base import CHANGES, CompetitionView


class ClubView(CompetitionView):
    """A club or a season in the path is checked before any method runs, as a competition is."""

    club: Club
    season: Season

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        if "club_id" in kwargs:
            self.club = store.find(kwargs["club_id"], self.viewer, self.keys)
        elif "season_id" in kwargs:
            self.season = store.find_season(kwargs["season_id"], self.viewer, self.keys)
            self.club = self.season.club

    @contextmanager
    def changing_club(self) -> Iterator[Club]:
        CHANGES.spend(self.player.id)
        with store.locked(self.club.id) as self.club:
            if "season_id" in self.kwargs:
                self.season = store.season_in(self.club, self.season.id)
            yield self.club

    @contextmanager
    def as_staff(self) -> Iterator[Club]:
        with self.changing_club() as club:
            store.require_staff(club, self.player)
            yield club

    @contextmanager
    def as_owner(self) -> Iterator[Club]:
        with self.changing_club() as club:
            store.require_owner(club, self.player)
            yield club
