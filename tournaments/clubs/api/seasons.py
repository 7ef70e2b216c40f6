"""Seasons, and the ways in which they get their evenings."""

from functools import partial
from typing import Any

from django.http import HttpResponse
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from games.core.http.pieces import Joined
from games.core.http.polling import IF_NONE_MATCH, tagged_pieces
from games.core.http.schema import errors
from games.rules.options import Rules
from tournaments.clubs import evenings, members, orders, problems, seasons, store
from tournaments.clubs.api import inputs, replies
from tournaments.clubs.api.base import ClubView
from tournaments.clubs.api.members import newcomers
from tournaments.clubs.api.shapes import PastedOrderSerializer, SeasonSerializer
from tournaments.clubs.names import Roster
from tournaments.competitions import store as competitions
from tournaments.competitions.api import pasting
from tournaments.competitions.api.base import NEW_COMPETITIONS
from tournaments.competitions.api.records import SPREADSHEET, SpreadsheetView
from tournaments.competitions.api.shapes import CompetitionSerializer
from tournaments.competitions.hosting import CLUB_FULL, NOT_STAFF, SEASON_FINISHED
from tournaments.competitions.problems import COMPETITION_FULL, MAX_ENTRIES, TOO_FEW_ENTRIES

_ADDING = (NOT_STAFF, CLUB_FULL, SEASON_FINISHED)


@extend_schema(tags=["clubs"])
class Seasons(ClubView):
    @extend_schema(
        summary="Start a season",
        request=inputs.NewSeason,
        responses={201: SeasonSerializer, **errors(NOT_STAFF, CLUB_FULL)},
    )
    def post(self, request: Request, club_id: str) -> Response:
        terms = inputs.NewSeason.read(request.data)
        with self.changing_club() as club:
            season = seasons.create(club, **terms)
        headers = {"Location": f"/api/v1/seasons/{season.id}"}
        return Joined(request, [replies.season_of(season)], 201, headers=headers)


@extend_schema(tags=["clubs"])
class OneSeason(ClubView):
    @extend_schema(
        summary="See a season's calendar and standings",
        parameters=[IF_NONE_MATCH],
        responses={200: SeasonSerializer, 304: None},
    )
    def get(self, request: Request, season_id: str) -> Response:
        return tagged_pieces(request, Joined(request, [replies.season_of(self.season)]))

    @extend_schema(
        summary="Change, finish or reopen a season",
        request=inputs.SeasonChange,
        responses={200: SeasonSerializer, **errors(NOT_STAFF, problems.SEASON_UNFINISHED)},
    )
    def patch(self, request: Request, season_id: str) -> Response:
        terms = inputs.SeasonChange.read(request.data)
        with self.changing_club():
            seasons.change(self.season, terms)
        return Joined(request, [replies.season_of(self.season)])

    @extend_schema(
        summary="Delete a season",
        description="Its evenings stay with the club, unless they have no entries.",
        responses={204: None, **errors(NOT_STAFF)},
    )
    def delete(self, request: Request, season_id: str) -> Response:
        with self.changing_club():
            seasons.delete(self.season)
        return Response(status=204)


@SPREADSHEET
@extend_schema(tags=["clubs"])
class StandingsSheet(ClubView, SpreadsheetView):
    @extend_schema(summary="Download a season's standings for a spreadsheet, with each evening's points")
    def get(self, request: Request, season_id: str) -> HttpResponse:
        listed = evenings.listed(self.season.competitions)
        write = partial(seasons.standings_csv, self.season, listed)
        return self.sheet(f"season-{season_id}", replies.season_version(self.season, listed), write)


@extend_schema(tags=["clubs"])
class Calendar(ClubView):
    @extend_schema(
        summary="Enter a season's evenings ahead",
        description="A day that has an evening is skipped. They have no entries and no starting time.",
        request=inputs.CalendarDays,
        responses={200: SeasonSerializer, **errors(*_ADDING)},
    )
    def post(self, request: Request, season_id: str) -> Response:
        body = inputs.CalendarDays.read(request.data)
        NEW_COMPETITIONS.spend(self.player.id)
        with self.changing_club() as club:
            like = competitions.find(body["like"], club.competitions)
            evenings.fill_calendar(self.season, like, self.player, body["dates"])
        return Joined(request, [replies.season_of(self.season)])


@extend_schema(tags=["clubs"])
class Repeat(ClubView):
    def find(self, **path: Any) -> None:
        super().find(**path)
        self.club = store.club_of(self.seen, "club")

    @extend_schema(
        summary="Make a club's next evening the same as this one",
        description="If one is waiting on that day, it is that one, which gets the entries if it has none.",
        request=inputs.NextEvening,
        responses={201: CompetitionSerializer, **errors(*_ADDING, problems.EVENING_DIFFERS)},
    )
    def post(self, request: Request, competition_id: str) -> Response:
        body = inputs.NextEvening.read(request.data)
        NEW_COMPETITIONS.spend(self.player.id)
        with self.changing_club() as club:
            evening = evenings.repeat(club, competitions.find(competition_id), self.player, **body)
        return self.show(evening.id, 201)


@extend_schema(tags=["clubs"])
class Orders(ClubView):
    @extend_schema(
        summary="Take in a past evening as a pasted final order",
        description="A line for each entry, the best first, or numbered with equal numbers for a tie. People "
        "who are not on the roster join it. To correct it, rename an entry, or delete it and paste again.",
        request=inputs.FinalOrder,
        responses={
            200: PastedOrderSerializer,
            201: PastedOrderSerializer,
            **errors(*_ADDING, COMPETITION_FULL, TOO_FEW_ENTRIES, problems.ORDER_TAKEN_IN),
        },
    )
    def post(self, request: Request, season_id: str) -> Response:
        body = inputs.FinalOrder.read(request.data)
        explain, preview, rules = body.pop("explain"), body.pop("preview"), body.pop("rules", None)
        terms = {name: body.pop(name) for name in ("name", "date")}
        pasting.PASTES.spend(self.player.id)
        reading = pasting.read(COMPETITION_FULL, **body | {"text": orders.tidied(body["text"])})
        if len(reading.names) > MAX_ENTRIES:
            raise COMPETITION_FULL()
        roster = Roster.of(self.club.id)
        sides = orders.sides_of(reading, roster)
        names = [" & ".join(side) for side in sides]
        reading.names = [each._replace(name=name) for each, name in zip(reading.names, names, strict=True)]
        ranks, new = orders.ranks_of(reading, body["text"]), newcomers(roster, reading)
        if not explain:
            pasting.require_sound(reading)
            if len(names) < 2:
                raise TOO_FEW_ENTRIES("An order has two entries at least, each on a line of its own.")
        reply = {"names": names, "new": new, "ranks": ranks, "competition": None}
        if preview or explain:
            return Response(pasting.reply_to(reading, preview=True) | reply)
        NEW_COMPETITIONS.spend(self.player.id)
        in_pairs = 2 * sum(len(side) > 1 for side in sides) > len(sides)
        terms["rules"] = rules or Rules.from_dict({"format": "scopone" if in_pairs else "scopa"})
        with self.changing_club() as club:
            members.add(club, new)
            reply["competition"] = evenings.take_in(self.season, self.player, names, ranks, **terms).id
        return Response(pasting.reply_to(reading, preview=False) | reply, 201)
