"""What a match did to its players' ratings, and annulling it."""

from drf_spectacular.utils import OpenApiExample, extend_schema
from rest_framework.permissions import AllowAny, IsAdminUser
from rest_framework.request import Request
from rest_framework.response import Response

from games.http.inputs import Input, Text
from games.http.problems import FORBIDDEN
from games.http.schema import errors
from games.http.views import View
from games.play.game import load
from tournaments.ratings import ledger, results
from tournaments.ratings.api.shapes import MatchRatingSerializer

_NO_REASON = {"reason": None, "detail": None}
_ADA = {"seat": 0, "id": "q7Xw0LmB3vTn9ZkR", "name": "Ada", "counted": True, "provisional": True}
_COUNTED = {
    "status": "counted",
    **_NO_REASON,
    "changes": [{**_ADA, "before": 1500, "after": 1526, "change": 26, **_NO_REASON}],
    "bots": [{"seat": 1, "name": "expert", "rating": 1600}],
}


class Annulment(Input):
    note = Text(max_length=200, default="", allow_blank=True, help_text="Why. Only staff see it.")


@extend_schema(tags=["ratings"])
class MatchRating(View):
    permission_classes = [AllowAny]

    @extend_schema(
        summary="See what a match changed, or why it did not count",
        responses=MatchRatingSerializer,
        examples=[OpenApiExample("A win against Expert", _COUNTED)],
    )
    def get(self, request: Request, match_id: str) -> Response:
        return Response(results.explain(match_id))


@extend_schema(tags=["ratings"])
class Annul(View):
    permission_classes = [IsAdminUser]

    @extend_schema(
        summary="Annul a rated match (staff)",
        description="Every rating becomes what it would be had the match not been played.",
        request=Annulment,
        responses={200: MatchRatingSerializer, **errors(FORBIDDEN, ledger.NOTHING_TO_ANNUL)},
        examples=[OpenApiExample("With a note", {"note": "Lost on purpose."}, request_only=True)],
    )
    def post(self, request: Request, match_id: str) -> Response:
        ledger.annul(load(match_id).match.id, by=self.player, **Annulment.read(request.data))
        return Response(results.explain(match_id))
