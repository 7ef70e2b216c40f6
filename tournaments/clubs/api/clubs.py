"""Founding, finding and changing a club, its staff, and its invitations."""

from typing import Any

from django.db.models import QuerySet
from django.http import HttpResponse
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from games.accounts.finding import player_in_path
from games.accounts.models import Player
from games.api.lobby import INVITE_LOOKUPS
from games.core.http.lists import Filters, YesNoFilter
from games.core.http.pieces import Joined
from games.core.http.polling import IF_NONE_MATCH, tagged_pieces
from games.core.http.schema import errors
from games.core.ids import new_id
from games.core.limits import Limit, address
from games.core.problems import FORBIDDEN, NOT_FOUND, TOKEN_REQUIRED
from tournaments.clubs import evenings, members, problems, running, store
from tournaments.clubs.api import inputs, replies
from tournaments.clubs.api.base import ClubView
from tournaments.clubs.api.shapes import (
    ClubInviteSerializer,
    ClubSerializer,
    ClubSummarySerializer,
    EveningsSerializer,
)
from tournaments.clubs.models import Club, Member
from tournaments.competitions.api.base import QR_CODE, qr_code
from tournaments.competitions.hosting import CLUB_FULL, NOT_STAFF
from tournaments.competitions.organising import require_registered
from tournaments.competitions.problems import HIDDEN_BY_STAFF
from tournaments.competitions.store import plain
from tournaments.competitions.tasks import settle_soon

NEW_CLUBS = Limit("new clubs", 20, hours=1)


class ClubFilters(Filters):
    mine = YesNoFilter(method="by_whose", help_text="Those whose staff or member I am, not the public ones.")

    def by_whose(self, clubs: QuerySet[Club], name: str, yes: bool) -> QuerySet[Club]:
        return clubs  # `filter_queryset` sees to it, since leaving it out also means something

    def filter_queryset(self, clubs: QuerySet[Club]) -> Any:
        if not self.form.cleaned_data["mine"]:
            return clubs.filter(public=True)
        if not isinstance(player := self.request.user, Player):
            raise TOKEN_REQUIRED()
        return clubs.filter(store.belonging_to(player))


class _Shows(ClubView):
    def show_club(self, status: int = 200) -> Joined:
        parts, secret = replies.club_of(self.club, self.viewer)
        headers = {"Location": f"/api/v1/clubs/{self.club.id}"} if status == 201 else None
        return Joined(self.request, parts, status, secret=secret, headers=headers)


@extend_schema(tags=["clubs"])
class Clubs(_Shows):
    queryset = Club.objects.all()
    filterset_class = ClubFilters

    def permit(self) -> None:
        require_registered(self.player)

    @extend_schema(
        operation_id="clubs_list",
        summary="List the public clubs, or mine, newest first",
        responses=ClubSummarySerializer(many=True),
    )
    def get(self, request: Request) -> Response:
        page = self.paginate_queryset(self.filter_queryset(self.get_queryset())) or ()
        return self.get_paginated_response(replies.summaries_of(page))

    @extend_schema(
        summary="Found a club",
        request=inputs.NewClub,
        responses={201: ClubSerializer, **errors(FORBIDDEN, problems.TOO_MANY_CLUBS)},
    )
    def post(self, request: Request) -> Response:
        terms = inputs.NewClub.read(request.data)
        NEW_CLUBS.spend(self.player.id)
        self.club = running.found(self.player, **terms)
        return self.show_club(201)


@extend_schema(tags=["clubs"])
class OneClub(_Shows):
    def permit(self) -> None:
        require = store.require_owner if self.request.method == "DELETE" else store.require_staff
        require(self.club, self.player)

    @extend_schema(
        summary="See a club, with its roster and seasons",
        parameters=[IF_NONE_MATCH],
        responses={200: ClubSerializer, 304: None},
    )
    def get(self, request: Request, club_id: str) -> Response:
        return tagged_pieces(request, self.show_club())

    @extend_schema(
        summary="Change a club",
        description="Making it private makes all its competitions private.",
        request=inputs.ClubChange,
        responses={200: ClubSerializer, **errors(NOT_STAFF, HIDDEN_BY_STAFF)},
    )
    def patch(self, request: Request, club_id: str) -> Response:
        terms = inputs.ClubChange.read(request.data)
        with self.changing_club() as club:
            running.change(club, terms)
        for competition_id in club.competitions.filter(unsettled=True).values_list("id", flat=True):
            settle_soon(competition_id)
        return self.show_club()

    @extend_schema(
        summary="Delete a club, with its roster, seasons and evenings",
        description="A competition that has been played online stays, as a private one of no club.",
        parameters=[inputs.ClubDeletion],
        responses={204: None, **errors(problems.NOT_OWNER, problems.CLUB_IN_USE)},
    )
    def delete(self, request: Request, club_id: str) -> Response:
        query = inputs.ClubDeletion.read(request.query_params)
        with self.changing_club() as club:
            running.delete(club, **query)
        return Response(status=204)


@extend_schema(tags=["clubs"])
class Evenings(ClubView):
    @extend_schema(summary="List a club's competitions that are in no season", responses=EveningsSerializer)
    def get(self, request: Request, club_id: str) -> Response:
        listed = evenings.listed(self.club.competitions.filter(season=None))
        return Response({"results": list(map(replies.evening_of, listed))})


@extend_schema(tags=["clubs"], request=None)
class Key(_Shows):
    @extend_schema(
        summary="Renew a club's link, so that the old one opens nothing",
        responses={200: ClubSerializer, **errors(NOT_STAFF)},
    )
    def post(self, request: Request, club_id: str) -> Response:
        with self.changing_club() as club:
            club.key = new_id()
        return self.show_club()


@extend_schema(tags=["clubs"], request=None)
class StaffCode(_Shows):
    def permit(self) -> None:
        store.require_owner(self.club, self.player)

    @extend_schema(
        summary="Make the code by which one more person joins the staff",
        responses={200: ClubSerializer, **errors(problems.NOT_OWNER, CLUB_FULL)},
    )
    def post(self, request: Request, club_id: str) -> Response:
        with self.changing_club() as club:
            running.invite_staff(club)
        return self.show_club()

    @extend_schema(
        operation_id="clubs_staff_code_destroy",
        summary="Withdraw the code for joining the staff",
        responses={200: ClubSerializer, **errors(problems.NOT_OWNER)},
    )
    def delete(self, request: Request, club_id: str) -> Response:
        with self.changing_club() as club:
            club.staff_code = None
        return self.show_club()


@extend_schema(tags=["clubs"])
class OneOfStaff(ClubView):
    def permit(self) -> None:
        if player_in_path(self.kwargs["player_id"]) != self.player:
            store.require_owner(self.club, self.player)

    @extend_schema(
        summary="Take somebody off the staff, or step down",
        description="The club's key, its members' codes and its evenings' invites are renewed.",
        responses={204: None, **errors(problems.NOT_OWNER, problems.LAST_STAFF)},
    )
    def delete(self, request: Request, club_id: str, player_id: str) -> Response:
        player = player_in_path(player_id)
        with self.changing_club() as club:
            if not club.staff.exclude(player=player).exists():
                raise problems.LAST_STAFF()
            running.remove_staff(club, player)
        return Response(status=204)


class _Invited(_Shows):
    member: Member | None  # without one, the code is for the staff

    def find(self, **path: Any) -> None:
        with INVITE_LOOKUPS.counting(address(self.request), NOT_FOUND):
            self.club, self.member = members.look_up(path["code"], self.viewer)

    def permit(self) -> None:
        """Under the lock, nobody else can have used the code."""
        self.member = members.look_up(self.kwargs["code"], self.player)[1]


@extend_schema(tags=["clubs"])
class Invite(_Invited):
    @extend_schema(summary="See the club and the name that a code is for", responses=ClubInviteSerializer)
    def get(self, request: Request, code: str) -> Response:
        member = self.member
        [club] = replies.summaries_of([self.club])
        return Response({"club": club, "member": member and replies.member_of(member, self.viewer)})


@extend_schema(tags=["clubs"])
class InviteQrCode(_Invited):
    @extend_schema(summary="Draw the web client's link for a club's code as a QR code", responses=QR_CODE)
    def get(self, request: Request, code: str) -> HttpResponse:
        return qr_code(request, f"claim/{plain(code)}")


@extend_schema(tags=["clubs"])
class Accept(_Invited):
    @extend_schema(
        summary="Claim a name with its results, or join the staff",
        request=None,
        responses={
            200: ClubSerializer,
            **errors(FORBIDDEN, problems.ALREADY_MEMBER, problems.TOO_MANY_CLUBS, CLUB_FULL),
        },
    )
    def post(self, request: Request, code: str) -> Response:
        with self.changing_club() as club:
            if self.member:
                members.claim(club, self.member, self.player)
            else:
                running.add_staff(club, self.player)
        return self.show_club()
