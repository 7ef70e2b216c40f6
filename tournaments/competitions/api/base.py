"""What the competitions' views share."""

from collections.abc import Iterator
from contextlib import contextmanager

from rest_framework.permissions import IsAuthenticatedOrReadOnly
from rest_framework.response import Response

from games.accounts.views import BaseView
from games.core.limits import Limit
from tournaments.competitions import store
from tournaments.competitions.api.replies import detail_of
from tournaments.competitions.models import Competition
from tournaments.competitions.problems import COMPETITION_OVER, NOT_ORGANISER

CHANGES = Limit("changes to competitions", 1500, minutes=1)

ORGANISING = (NOT_ORGANISER, COMPETITION_OVER)


class CompetitionView(BaseView):
    permission_classes = [IsAuthenticatedOrReadOnly]

    @contextmanager
    def changing(self, competition_id: str) -> Iterator[Competition]:
        CHANGES.spend(self.player.id)
        with store.locked(competition_id) as competition:
            yield competition

    @contextmanager
    def organising(self, competition_id: str) -> Iterator[Competition]:
        with self.changing(competition_id) as competition:
            store.require_organiser(competition, self.player)
            yield competition

    def show(self, competition_id: str, status: int = 200) -> Response:
        headers = {"Location": f"/api/v1/competitions/{competition_id}"} if status == 201 else None
        return Response(detail_of(store.find(competition_id), self.viewer), status, headers=headers)
