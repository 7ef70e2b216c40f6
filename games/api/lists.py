from django.db.models import Prefetch, QuerySet
from rest_framework.response import Response

from games.accounts.views import View
from games.models import Match, Seat
from games.play.game import Game
from games.play.view import summary_of


def page_of_matches(view: View, matches: QuerySet[Match]) -> Response:
    """A page of summaries, each from the caller's side of the table."""
    seats = Prefetch("seats", Seat.objects.select_related("player", "reserved_for").order_by("number"))
    page = view.paginate_queryset(view.filter_queryset(matches).prefetch_related(seats)) or ()
    games = [Game(match, list(match.seats.all())) for match in page]
    return view.get_paginated_response(
        [summary_of(game.match, game.seats, game.seat_of(view.viewer)) for game in games]
    )
