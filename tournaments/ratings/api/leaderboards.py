import re

from drf_spectacular.utils import OpenApiExample, OpenApiParameter, extend_schema
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import ChoiceField
from rest_framework.utils.urls import remove_query_param, replace_query_param

from games.accounts.finding import player_named
from games.accounts.views import BaseView
from games.core.http.inputs import Query, Text
from games.core.http.lists import Pages, bad_cursor, page_size
from games.core.http.schema import errors
from games.core.problems import NOT_FOUND, TOKEN_REQUIRED
from games.rules.options import FORMATS
from tournaments.ratings.api.shapes import LeaderboardRowSerializer
from tournaments.ratings.leaderboards import Leaderboard, Place
from tournaments.ratings.models import ALL_TIME, Pool

FORMAT = OpenApiParameter("format", location="path", enum=list(FORMATS))
# The schema's generator takes a path that ends in a parameter for one object's, and so leaves these out.
PAGING = (
    OpenApiParameter("cursor", description=Pages.cursor_query_description),
    OpenApiParameter("limit", int, description=Pages.page_size_query_description),
)

_CURSOR = re.compile(r"(-?[0-9]{1,8})_([A-Za-z0-9]{1,16})")
_FIGURES = {"low": None, "high": None, "provisional": False, "matches": 58, "wins": 37, "change": None}
_ROW = {"rank": 1, "id": "q7Xw0LmB3vTn9ZkR", "name": "Ada", "kind": "registered", "rating": 1624, **_FIGURES}


def require_format(format: str) -> None:
    if format not in FORMATS:
        raise NOT_FOUND(f"The formats are: {', '.join(FORMATS)}.")


class BoardChoice(Query):
    pool = ChoiceField(Pool.choices, default=Pool.PEOPLE.value)
    period = ChoiceField(
        [ALL_TIME, "month"], default=ALL_TIME, help_text="`month` holds those who played this month (UTC)."
    )
    around = Text(
        required=False,
        max_length=64,
        help_text="`me`, an id or a username: the page with them in its middle, if they have a row.",
    )


@extend_schema(tags=["ratings"])
class OneLeaderboard(BaseView):
    permission_classes = [AllowAny]
    filter_backends = []

    @extend_schema(
        summary="Read a leaderboard",
        description="Best first, and then the provisional, who have no rank. `bots` holds the current "
        "version of each built-in bot, and the bot accounts.",
        parameters=[FORMAT, BoardChoice, *PAGING],
        responses={200: LeaderboardRowSerializer(many=True), **errors(TOKEN_REQUIRED)},
        examples=[OpenApiExample("A person", _ROW)],
    )
    def get(self, request: Request, format: str) -> Response:
        require_format(format)
        choice = BoardChoice.read(request.query_params)
        board = Leaderboard(choice["pool"], format, choice["period"])
        if around := choice.get("around"):
            player = player_named(around)
            rows, last = board.around(player.id if player else around, page_size(request))
        else:
            rows, last = board.page(page_size(request), _read_cursor(request))
        here = remove_query_param(request.build_absolute_uri(), "around")
        following = replace_query_param(here, "cursor", f"{last.depth}_{last.holder}") if last else None
        return Response({"results": rows, "next": following})


def _read_cursor(request: Request) -> Place | None:
    if not (cursor := request.query_params.get("cursor")):
        return None
    if not (parts := _CURSOR.fullmatch(cursor)):
        raise bad_cursor()
    return Place(int(parts[1]), parts[2])
