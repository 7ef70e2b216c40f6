"""Tournaments that recur. Anyone may read them; staff change them."""

from django.db import transaction
from drf_spectacular.utils import OpenApiExample, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from games.accounts.views import BaseView, IsStaffOrReadOnly
from games.core.http.schema import errors
from games.core.problems import FORBIDDEN, NOT_FOUND
from tournaments.bot_events import schedules
from tournaments.bot_events.api import examples, inputs
from tournaments.bot_events.api.replies import detail_of, schedule_of
from tournaments.bot_events.api.shapes import ScheduleSerializer, TournamentSerializer
from tournaments.bot_events.api.tournaments import created
from tournaments.models import Schedule


@extend_schema(tags=["tournaments"])
class ScheduleView(BaseView):
    permission_classes = [IsStaffOrReadOnly]
    queryset = Schedule.objects.all()

    def find(self, schedule_id: str, *, lock: bool = False) -> Schedule:
        found = Schedule.objects.select_for_update(no_key=True) if lock else self.get_queryset()
        if schedule := found.filter(id=schedule_id).first():
            return schedule
        raise NOT_FOUND("No schedule has that id.")


class Schedules(ScheduleView):
    @extend_schema(
        operation_id="tournament_schedules_list",
        summary="List the schedules",
        auth=[{}],  # type: ignore[list-item]
        responses=ScheduleSerializer(many=True),
        examples=[examples.SCHEDULE],
    )
    def get(self, request: Request) -> Response:
        page = self.paginate_queryset(self.get_queryset()) or ()
        return self.get_paginated_response([schedule_of(schedule) for schedule in page])

    @extend_schema(
        summary="Add a schedule (staff)",
        request=inputs.NewSchedule,
        responses={201: ScheduleSerializer, **errors(FORBIDDEN)},
        examples=[
            OpenApiExample("Sundays", {"cron": "0 18 * * sun", "open": True, "pairs": 3}, request_only=True),
            examples.SCHEDULE,
        ],
    )
    def post(self, request: Request) -> Response:
        body = inputs.NewSchedule.read(request.data)
        with inputs.refusals_by_field():
            return Response(schedule_of(schedules.store(Schedule(**body))), 201)


class OneSchedule(ScheduleView):
    @extend_schema(
        summary="See a schedule",
        auth=[{}],  # type: ignore[list-item]
        responses=ScheduleSerializer,
        examples=[examples.SCHEDULE],
    )
    def get(self, request: Request, schedule_id: str) -> Response:
        return Response(schedule_of(self.find(schedule_id)))

    @extend_schema(
        summary="Change a schedule (staff)",
        request=inputs.ScheduleChange,
        responses={200: ScheduleSerializer, **errors(FORBIDDEN)},
        examples=[OpenApiExample("Pause it", {"enabled": False}, request_only=True)],
    )
    def patch(self, request: Request, schedule_id: str) -> Response:
        body = inputs.ScheduleChange.read(request.data)
        with transaction.atomic(), inputs.refusals_by_field():
            schedule = self.find(schedule_id, lock=True)
            for name, value in body.items():
                setattr(schedule, name, value)
            return Response(schedule_of(schedules.store(schedule)))

    @extend_schema(
        summary="Delete a schedule, and keep its tournaments (staff)",
        responses={204: None, **errors(FORBIDDEN)},
    )
    def delete(self, request: Request, schedule_id: str) -> Response:
        self.find(schedule_id).delete()
        return Response(status=204)


class StartSchedule(ScheduleView):
    @extend_schema(
        summary="Start a schedule's tournament now (staff)",
        description="An open one takes entries for `entry_minutes` first. While one is taking entries, "
        "the reply is 200 with that one. `POST /tournaments/{id}/start` cuts the wait short.",
        request=None,
        responses={200: TournamentSerializer, 201: TournamentSerializer, **errors(FORBIDDEN)},
    )
    def post(self, request: Request, schedule_id: str) -> Response:
        with inputs.refusals_by_field():
            tournament, is_new = schedules.start_now(self.find(schedule_id))
        return created(tournament) if is_new else Response(detail_of(tournament))
