"""What a match did to its players' ratings."""

from drf_spectacular.utils import OpenApiExample, extend_schema
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response

from games.accounts.views import BaseView
from tournaments.ratings import results
from tournaments.ratings.api.shapes import MatchRatingSerializer

_NO_REASON = {"reason": None, "detail": None}
_ADA = {
    "seat": 0,
    "id": "q7Xw0LmB3vTn9ZkR",
    "name": "Ada",
    "counted": True,
    "provisional": True,
    "early_win": False,
}
_COUNTED = {
    "status": "counted",
    **_NO_REASON,
    "changes": [{**_ADA, "before": 1500, "after": 1526, "change": 26, **_NO_REASON}],
    "forecast": None,
    "bots": [{"seat": 1, "name": "expert", "rating": 1600}],
}


@extend_schema(tags=["ratings"])
class MatchRating(BaseView):
    permission_classes = [AllowAny]

    @extend_schema(
        summary="See what a match changed, or why it did not count",
        responses=MatchRatingSerializer,
        examples=[OpenApiExample("A win against Expert", _COUNTED)],
    )
    def get(self, request: Request, match_id: str) -> Response:
        return Response(results.explain(match_id, self.viewer))
