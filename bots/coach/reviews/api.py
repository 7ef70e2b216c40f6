"""Asking for a match's review, and reading it."""

from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response

from bots.coach.reviews import examples
from bots.coach.reviews.models import HandReview
from bots.coach.reviews.report import report
from bots.coach.reviews.shapes import ReviewSerializer
from bots.coach.reviews.tasks import request_review
from games.accounts.views import BaseView
from games.core.askers import asker_now
from games.core.http.polling import IF_NONE_MATCH, retry_after, tagged
from games.core.http.schema import errors
from games.core.limits import Limit, address
from games.core.problems import ProblemType
from games.play.records import MATCH_ABORTED, ROUND_SEALED
from games.records.record import Record
from games.replays.finding import HAND_NOT_FINISHED, past_hands

NO_REVIEW = ProblemType("no_review", 404, "Nobody has asked for this match's review. POST here to ask.")
REVIEWS = Limit("reviews", 10, minutes=10)
# Guests cost nothing to make, so their address is counted too.
REVIEWS_FROM_AN_ADDRESS = Limit("reviews from this address", 150, minutes=10)
POLL_SECONDS = 1


@extend_schema(tags=["replays"])
class Review(BaseView):
    permission_classes = [AllowAny]
    keeps_receipts = False

    @extend_schema(
        summary="Read a match's review",
        description="Hands appear as they are done. Poll while `status` is `queued` or `running`.",
        parameters=[IF_NONE_MATCH, retry_after("While it is `queued` or `running`", 200, 304)],
        responses={200: ReviewSerializer, 304: None, **errors(NO_REVIEW, MATCH_ABORTED, ROUND_SEALED)},
        examples=[examples.DONE],
    )
    def get(self, request: Request, match_id: str) -> Response:
        review = _review(match_id, past_hands(match_id, self.viewer).record)
        under_way = review["status"] in (HandReview.Status.QUEUED, HandReview.Status.RUNNING)
        return tagged(request, review, wait=POLL_SECONDS if under_way else None)

    @extend_schema(
        summary="Ask for a match's review",
        description="Master assesses every unforced move of the finished hands, from what its seat knew. "
        "A review is stored and shared, so asking again costs nothing and adds only new or failed hands.",
        parameters=[retry_after("Before reading the review", 202)],
        request=None,
        responses={
            200: ReviewSerializer,
            202: ReviewSerializer,
            **errors(HAND_NOT_FINISHED, MATCH_ABORTED, ROUND_SEALED),
        },
        examples=[examples.QUEUED, examples.DONE],
    )
    def post(self, request: Request, match_id: str) -> Response:
        record = past_hands(match_id, self.viewer).record
        request_review(match_id, record, asker_now(), charge=self.charge)
        review = _review(match_id, record)
        if review["status"] == HandReview.Status.DONE:
            return Response(review)
        return Response(review, status=202, headers={"Retry-After": str(POLL_SECONDS)})

    def charge(self) -> None:
        REVIEWS.spend(self.viewer.id if self.viewer else address(self.request))
        REVIEWS_FROM_AN_ADDRESS.spend(address(self.request))


def _review(match_id: str, record: Record) -> dict[str, Any]:
    reviews = list(HandReview.objects.filter(match_id=match_id))
    if not reviews:
        raise NO_REVIEW()
    return {"id": match_id} | report(record, reviews)
