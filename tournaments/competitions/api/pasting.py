"""Entering a pasted list."""

from typing import Any

from django.core.exceptions import ValidationError as Refusal
from drf_spectacular.utils import extend_schema
from rest_framework.exceptions import ValidationError
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import CharField, ChoiceField, DictField, IntegerField, ListField

from games.api.shapes import Shape, numbers
from games.core.field_errors import BAD_LINE, REPEATED, REQUIRED, Code
from games.core.http.inputs import Boolean, Input, Integer, Items, Text
from games.core.http.parsing import MAX_BODY_BYTES
from games.core.http.schema import errors, open_codes
from games.core.limits import Limit
from games.core.problems import ProblemType
from tournaments.competitions import entering, problems
from tournaments.competitions.api.base import ORGANISING, CompetitionView
from tournaments.competitions.api.entries import NO_ROOM
from tournaments.competitions.api.lineup import lineup_of
from tournaments.competitions.api.shapes import CompetitionEntrySerializer, ids
from tournaments.competitions.models import Competition
from tournaments.competitions.pasting.pairs import entry_key
from tournaments.competitions.pasting.reading import MAX_COLUMNS, Fault, Reading, read_pasted

MAX_ROWS = 1000
LINE_LENGTH = 2000
PASTES = Limit("pasted lists", 600, minutes=10)

LEFT_OUT = {
    "title": "It introduces the list.",
    "header": "It names the columns.",
    "total": "It sums the list up.",
    "empty": "It has no name.",
    "unclear": "It may be a name or not, which is a fault.",
    "not_chosen": "It is not in `lines`.",
}


class PastedList(Input):
    text = Text(
        max_length=MAX_BODY_BYTES,
        trim_whitespace=False,
        help_text="An entry a line. Two cells of names are joined with `&`. Numbering, titles, headers, "
        "totals, phone numbers, e-mail addresses, fees and ticks are left out.",
    )
    header = Boolean(default=False, help_text="Leave out the first line, whatever it says.")
    columns = Items(
        child=Items(child=Integer(min_value=1, max_value=MAX_COLUMNS), min_length=1, max_length=MAX_COLUMNS),
        min_length=1,
        max_length=2,
        required=False,
        help_text="For each player, the columns of their name, from 1. `[[2], [3]]` is a pair, and "
        "`[[2, 3]]` a first name and a surname.",
    )
    lines = Items(
        child=Integer(min_value=1),
        max_length=MAX_ROWS,
        required=False,
        help_text="The lines that hold names, from 1, in place of `header` and of any guess.",
    )
    preview = Boolean(default=False, help_text="Only say what would be entered.")
    explain = Boolean(
        default=False, help_text="A preview that lists its `faults`, and is not refused for them."
    )

    def validate_columns(self, columns: list[list[int]]) -> list[list[int]]:
        chosen = [column for player in columns for column in player]
        if twice := [column for column in chosen if chosen.count(column) > 1]:
            raise ValidationError(f"Column {twice[0]} is named twice.", REPEATED(value=twice[0]))
        return columns


class PastedEntries(PastedList):
    singles = ChoiceField(
        ["pair", "keep"],
        required=False,
        help_text="Where the rules need pairs, whether to pair the lines of one name two by two, or keep "
        "them as teams. Without it, a list that reads as single people is refused.",
    )


class PastedRowSerializer(Shape):
    line = IntegerField()
    cells = ids("As they were pasted.")
    reason = CharField(allow_null=True, help_text=open_codes("Why it is left out, if it is.", LEFT_OUT))


class PastedFaultSerializer(Shape):
    line = IntegerField()
    code = CharField(help_text="That of a field error, or `entry_name_taken`.")
    params = DictField()
    text = CharField()


class PastedSerializer(Shape):
    names = ids("As they were read.")
    entries = CompetitionEntrySerializer(many=True, help_text="Empty in a preview.")
    rows = PastedRowSerializer(many=True, help_text="The lines that are not blank. Only a preview has any.")
    columns = ListField(child=ListField(child=IntegerField()), help_text="Those read, as in the request.")
    singles = numbers("The lines of one name, where the rules need pairs.")
    faults = PastedFaultSerializer(many=True, help_text="Empty without `explain`.")


@extend_schema(tags=["competitions"])
class Paste(CompetitionView):
    @extend_schema(
        summary="Enter names that were pasted from a spreadsheet, all or none",
        request=PastedEntries,
        responses={200: PastedSerializer, 201: PastedSerializer, **errors(*ORGANISING, *NO_ROOM)},
    )
    def post(self, request: Request, competition_id: str) -> Response:
        body = PastedEntries.read(request.data)
        explain, preview = body.pop("explain"), body.pop("preview")
        PASTES.spend(self.player.id)
        reading = _read(self.seen, body)  # outside the lock, which on SQLite is the whole database's
        with self.changing() as competition:
            names = [each.name for each in reading.names]
            if not explain:
                require_sound(reading)
            if explain or preview:
                entering.require_room(competition, [] if reading.faults else names)
                return Response(reply_to(reading, preview=True) | {"entries": []})
            entries = entering.enter_names(competition, names)
        shown = lineup_of(self.current()).entries
        made = [shown[each.id] for each in entries if each.id in shown]
        return Response(reply_to(reading, preview=False) | {"entries": made}, 201)


def measure_lines(too_long: ProblemType, text: str) -> None:
    lines = text.splitlines()
    if len(list(filter(str.strip, lines))) > MAX_ROWS:
        raise too_long(f"Paste {MAX_ROWS} lines at most.")
    for line, words in enumerate(lines, 1):
        if len(words) > LINE_LENGTH:
            message = f"Line {line}: It has more than {LINE_LENGTH} characters. Give an entry on each line."
            raise ValidationError({"text": message}, BAD_LINE(line=line))


def read(too_long: ProblemType, text: str, **options: Any) -> Reading:
    measure_lines(too_long, text)
    try:
        return read_pasted(text, **options)
    except Refusal as error:
        raise ValidationError({"text": error.message}, error.code) from None


def _read(competition: Competition, options: dict[str, Any]) -> Reading:
    reading = read(problems.COMPETITION_FULL, **options, pairs=competition.entry_size > 1)
    entered = {entry_key(name): name for name in competition.entries.values_list("name", flat=True)}
    for line, name in reading.names:
        if other := entered.get(entry_key(name)):
            code = Code(problems.NAME_TAKEN.code)
            code.params = {}
            reading.faults.append(Fault(line, code, f"Another entry is called {other}. Delete the line."))
    return reading


def require_sound(reading: Reading) -> None:
    for line, code, text in reading.faults:
        message = f"Line {line}: {text}"
        if code == problems.NAME_TAKEN.code:
            raise problems.NAME_TAKEN(message)
        keeps_code = "line" in code.params or code == REPEATED.code
        raise ValidationError({"text": message}, code if keeps_code else BAD_LINE(line=line))
    if not reading.names:
        raise ValidationError({"text": "No names were found. Give a name on each line."}, REQUIRED())


def reply_to(reading: Reading, *, preview: bool) -> dict[str, Any]:
    rows = reading.rows if preview else []
    return {
        "names": [each.name for each in reading.names],
        "rows": [{"line": row.line, "cells": row.cells, "reason": row.left_out or None} for row in rows],
        "columns": reading.columns,
        "singles": reading.singles,
        "faults": [
            {"line": line, "code": str(code), "params": code.params, "text": text}
            for line, code, text in sorted(reading.faults)
        ],
    }
