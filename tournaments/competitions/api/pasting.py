"""Entering a pasted list."""

from django.core.exceptions import ValidationError as Refusal
from drf_spectacular.utils import extend_schema
from rest_framework.exceptions import ValidationError
from rest_framework.request import Request
from rest_framework.response import Response

from games.api.shapes import Shape
from games.core.http.inputs import Boolean, Input, Text
from games.core.http.schema import errors
from tournaments.competitions import entering, pasting, store
from tournaments.competitions.api import replies
from tournaments.competitions.api.base import ORGANISING, CompetitionView
from tournaments.competitions.api.entries import NO_ROOM
from tournaments.competitions.api.shapes import (
    CompetitionEntrySerializer,
    ids,
)


class PastedEntries(Input):
    text = Text(trim_whitespace=False, help_text="An entry a line. Cells between tabs are joined with `&`.")
    header = Boolean(default=False, help_text="Leave out the first line.")
    preview = Boolean(default=False, help_text="Only say what would be entered.")


class PastedSerializer(Shape):
    names = ids("As they were read.")
    entries = CompetitionEntrySerializer(many=True, help_text="Empty in a preview.")


@extend_schema(tags=["competitions"])
class Paste(CompetitionView):
    @extend_schema(
        summary="Enter names that were pasted from a spreadsheet, all or none",
        request=PastedEntries,
        responses={200: PastedSerializer, 201: PastedSerializer, **errors(*ORGANISING, *NO_ROOM)},
    )
    def post(self, request: Request, competition_id: str) -> Response:
        body = PastedEntries.read(request.data)
        try:
            read = pasting.read_pasted(body["text"], header=body["header"])
        except Refusal as error:
            raise ValidationError({"text": error.message}, error.code) from None
        with self.organising(competition_id) as competition:
            if body["preview"]:
                entering.require_room(competition, read)
                return Response({"names": read, "entries": []})
            entries = entering.enter_names(competition, read)
        field = store.Field(competition)
        made = [replies.entry_of(field, each, None) for each in entries if each.id in field.entries]
        return Response({"names": read, "entries": made}, 201)
