"""A player's profile, rating history and head-to-head, and the same history for a built-in bot."""

from typing import Any

from drf_spectacular.utils import OpenApiExample, OpenApiParameter, extend_schema
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response

from games.accounts.builtin import is_shipped, seat_fields
from games.accounts.finding import player_in_path
from games.accounts.models import Player
from games.accounts.views import BaseView
from games.core.http.lists import Pages
from games.core.problems import NOT_FOUND
from games.play.view import timestamp
from tournaments.models import Contender
from tournaments.models.contender import find_contender
from tournaments.ratings import profiles
from tournaments.ratings.api import examples
from tournaments.ratings.api.leaderboards import FORMAT, require_format
from tournaments.ratings.api.shapes import (
    BotProfileSerializer,
    ProfileSerializer,
    RatingPointSerializer,
    VersusSerializer,
)
from tournaments.ratings.leaderboards import figures
from tournaments.ratings.models import ALL_TIME, BotRating, Change, Standing


@extend_schema(tags=["ratings"])
class Profile(BaseView):
    permission_classes = [AllowAny]

    @extend_schema(
        summary="See a player's profile",
        description="`head_to_head` counts rated and public matches, and for the player every match.",
        responses=ProfileSerializer,
        examples=[OpenApiExample("A person", examples.PROFILE)],
    )
    def get(self, request: Request, player_id: str) -> Response:
        return Response(profiles.profile_of(player_in_path(player_id), self.viewer))


@extend_schema(tags=["ratings"])
class Versus(BaseView):
    permission_classes = [AllowAny]

    @extend_schema(
        summary="See how a player has done against an opponent",
        description="It counts rated and public matches, and for either of the two every match.",
        parameters=[
            OpenApiParameter("opponent", location="path", description="An id, a username or a built-in bot.")
        ],
        responses=VersusSerializer,
        examples=[OpenApiExample("Against Expert", examples.VERSUS)],
    )
    def get(self, request: Request, player_id: str, opponent: str) -> Response:
        other = opponent if seat_fields(opponent) else player_in_path(opponent)
        return Response(profiles.versus(player_in_path(player_id), other, self.viewer))


class LatestFirst(Pages):
    def get_ordering(self, request: Request, queryset: Any, view: Any) -> tuple[str, ...]:
        return ("-sequence",) if queryset.model is Change else ("-at",)


@extend_schema(tags=["ratings"])
class HistoryView(BaseView):
    permission_classes = [AllowAny]
    pagination_class = LatestFirst
    filter_backends = []

    def page_for_bot(self, format: str, **whose: Any) -> Response:
        page = self.paginate_queryset(BotRating.objects.filter(format=format, **whose)) or ()
        blanks = {"change": None, "won": None, "match": None}
        return self.get_paginated_response(
            [
                {"at": timestamp(row.at), **row.interval(), **blanks, "tournament": row.tournament_id}
                for row in page
            ]
        )


class History(HistoryView):
    @extend_schema(
        summary="List a player's ratings, latest first",
        description="One for each match that counted; for a bot account, one for each tournament.",
        parameters=[FORMAT],
        responses=RatingPointSerializer(many=True),
        examples=[OpenApiExample("After a match", examples.POINT)],
    )
    def get(self, request: Request, player_id: str, format: str) -> Response:
        require_format(format)
        player = player_in_path(player_id)
        if player.kind == Player.Kind.ENGINE:
            return self.page_for_bot(format, contender__account=player)
        changes = Change.objects.filter(player=player, format=format, reason="").select_related(
            "result__match"
        )
        return self.get_paginated_response(
            [self._point(each) for each in self.paginate_queryset(changes) or ()]
        )

    def _point(self, change: Change) -> dict[str, Any]:
        # A match's id is its share link.
        match, viewer = change.result.match, self.viewer
        played = viewer and any(seat.get("player") == viewer.id for seat in change.result.seats)
        return {
            "at": timestamp(change.at),
            "rating": change.after,
            "low": None,
            "high": None,
            "change": change.after - change.before,
            "won": change.won,
            "match": match.id if match.public or played else None,
            "tournament": None,
        }


class BotHistory(HistoryView):
    @extend_schema(
        summary="List a built-in bot's ratings after each tournament, latest first",
        parameters=[FORMAT, OpenApiParameter("name", location="path", description="Such as `expert`.")],
        responses=RatingPointSerializer(many=True),
        examples=[OpenApiExample("After a tournament", examples.BOT_POINT)],
    )
    def get(self, request: Request, name: str, format: str) -> Response:
        require_format(format)
        contender = find_contender(name)
        if not contender and not seat_fields(name):
            raise NOT_FOUND("No bot has that name. GET /bot-profiles lists them.")
        return self.page_for_bot(format, contender=contender)


class ByLevel(Pages):
    ordering = ("level", "-version", "budget")


@extend_schema(tags=["ratings"])
class BotProfiles(BaseView):
    permission_classes = [AllowAny]
    pagination_class = ByLevel
    filter_backends = []

    @extend_schema(
        summary="List the built-in bots' profiles, with their ratings",
        description="Every level, version and budget that has been added or has entered a tournament.",
        responses=BotProfileSerializer(many=True),
        examples=[OpenApiExample("Expert on a small budget", examples.BOT_PROFILE)],
    )
    def get(self, request: Request) -> Response:
        page = self.paginate_queryset(Contender.objects.filter(account=None)) or ()
        rows = Standing.objects.filter(holder__in=[each.id for each in page], period=ALL_TIME).order_by(
            "format"
        )
        return self.get_paginated_response(
            [
                {
                    "name": each.name,
                    **each.profile.to_dict(),
                    "playable": is_shipped(each.profile),
                    "ratings": [
                        {"format": row.format, **figures(row)} for row in rows if row.holder == each.id
                    ],
                }
                for each in page
            ]
        )
