"""The routes for live updates. They only admit the caller: `games.live.serving` then holds the stream."""

import json

from django.http import HttpResponse
from drf_spectacular.utils import OpenApiExample, OpenApiParameter, OpenApiResponse, extend_schema
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.serializers import BooleanField

from games.accounts.views import BaseView
from games.core.http.compression import accepts_gzip
from games.core.http.inputs import Query
from games.core.http.schema import errors
from games.core.limits import address
from games.core.problems import NOT_FOUND
from games.live.serving import HANDOVER_HEADER, TOO_MANY_STREAMS
from games.models import Match
from games.play.game import NO_SUCH_MATCH

_EVENT_STREAM = "text/event-stream"


class EventChoice(Query):
    all = BooleanField(default=False)


class MatchEventChoice(Query):
    view = BooleanField(default=False)
    phrases = BooleanField(default=False)


def _responses(data: str, example: str) -> dict[object, OpenApiResponse]:
    examples = [OpenApiExample("Events", example, media_type=_EVENT_STREAM)]
    return {
        (200, _EVENT_STREAM): OpenApiResponse(str, f"Server-sent events, whose data is `{data}`.", examples),
        **errors(TOO_MANY_STREAMS),
    }


def _hand_over(**stream: str | bool | None) -> HttpResponse:
    headers = {
        "Cache-Control": "no-cache, no-transform",
        "X-Accel-Buffering": "no",
        HANDOVER_HEADER: json.dumps(stream),
    }
    return HttpResponse(content_type=_EVENT_STREAM, headers=headers)


@extend_schema(tags=["live updates"])
class MatchEvents(BaseView):
    http_method_names = ["get"]
    permission_classes = [AllowAny]

    @extend_schema(
        summary="Follow a match",
        description="An event for the current version at once, then one per change.",
        parameters=[
            OpenApiParameter(
                "view",
                bool,
                description="Each event's data is then `ViewEvent`, the caller's view. Versions may be "
                "skipped, but never the latest. The stream ends if its token is revoked.",
            ),
            OpenApiParameter(
                "phrases",
                bool,
                description="With a seat's token, also send events named `phrase`, whose data is "
                "`PhraseEvent`. The stream ends if its token is revoked.",
            ),
        ],
        responses=_responses("MatchEvent", 'id: 41\ndata: {"version":41,"status":"playing","turn":0}\n\n'),
    )
    def get(self, request: Request, match_id: str) -> HttpResponse:
        choice = MatchEventChoice.read(request.query_params.dict())
        if not Match.objects.filter(id=match_id).exists():
            raise NOT_FOUND(NO_SUCH_MATCH)
        player, token = (self.player.id, self.token.id) if self.viewer else (None, None)
        asked = {"match": match_id, "player": player, "address": address(request)}
        if not choice["view"]:
            return _hand_over(**asked, token=token, phrases=choice["phrases"])
        gzip = accepts_gzip(request.headers.get("Accept-Encoding", ""))
        response = _hand_over(**asked, view=True, token=token, gzip=gzip, phrases=choice["phrases"])
        response["Cache-Control"] = "no-store, no-transform"
        response["Vary"] = "Accept-Encoding, Authorization"
        return response


@extend_schema(tags=["live updates"])
class MyEvents(BaseView):
    http_method_names = ["get"]

    @extend_schema(
        summary="Follow my account",
        description="Events named `began`, `turn` and `ended`. It opens with a `turn` for each match "
        "waiting for my move. After a reconnect an event may come twice.",
        parameters=[
            OpenApiParameter(
                "Last-Event-ID", location="header", description="To catch up on what was missed."
            ),
            OpenApiParameter(
                "all",
                bool,
                description="Also send the events about waiting tables, `round` (whose data is "
                "`RoundEvent`), and any added later.",
            ),
        ],
        responses=_responses(
            "AccountEvent",
            'id: 1767225600000\nevent: turn\ndata: {"event":"turn","match":"Vb3kQ9xTm2LwZ7cA",'
            '"version":41,"status":"playing","turn":0}\n\n',
        ),
    )
    def get(self, request: Request) -> HttpResponse:
        resume = request.headers.get("Last-Event-ID", "")[:20]
        all_events = EventChoice.read(request.query_params.dict())["all"]
        return _hand_over(player=self.player.id, token=self.token.id, resume=resume, all_events=all_events)
