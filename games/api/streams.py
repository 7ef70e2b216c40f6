"""The routes for live updates. They only admit the caller: `games.live.serving` then holds the stream."""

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
from games.live.serving import TOO_MANY_STREAMS, StreamResponse
from games.live.streams import AccountStream, MatchStream
from games.live.views import ViewStream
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


@extend_schema(tags=["live updates"])
class MatchEvents(BaseView):
    needed_to_move = True
    http_method_names = ["get"]
    permission_classes = [AllowAny]

    @extend_schema(
        summary="Follow a match",
        description="An event for the current version at once, then one per change. "
        "The stream ends if its token is revoked.",
        parameters=[
            OpenApiParameter(
                "view",
                bool,
                description="Each event's data is then `ViewEvent`, the caller's view. Versions may be "
                "skipped, but never the latest.",
            ),
            OpenApiParameter(
                "phrases",
                bool,
                description="With a seat's token, also send events named `phrase`, whose data is "
                "`PhraseEvent`.",
            ),
        ],
        responses=_responses("MatchEvent", 'id: 41\ndata: {"version":41,"status":"playing","turn":0}\n\n'),
    )
    def get(self, request: Request, match_id: str) -> HttpResponse:
        choice = MatchEventChoice.read(request.query_params.dict())
        if not Match.objects.filter(id=match_id).exists():
            raise NOT_FOUND(NO_SUCH_MATCH)
        player, token = (self.player.id, self.token.id) if self.viewer else (None, None)
        if not choice["view"]:
            stream = MatchStream(match_id, player if choice["phrases"] else None, token)
            return StreamResponse(stream, player, address(request))
        gzip = accepts_gzip(request.headers.get("Accept-Encoding", ""))
        views = ViewStream(match_id, player, token, gzip, choice["phrases"])
        response = StreamResponse(views, player, address(request))
        response["Cache-Control"] = "no-store, no-transform"
        response["Vary"] = "Accept-Encoding, Authorization"
        if gzip:
            response["Content-Encoding"] = "gzip"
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
        stream = AccountStream(self.player.id, self.token.id, resume, all_events)
        return StreamResponse(stream, self.player.id, address(request))
