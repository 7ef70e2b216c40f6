"""The names of competitions and entries, typed or pasted from a spreadsheet."""

import re
import unicodedata

from django.core.exceptions import ValidationError

from games.http.field_errors import BAD_LINE, INVISIBLE_CHARACTERS, REPEATED, REQUIRED, TOO_LONG, TOO_SHORT
from games.players.names import has_hidden_characters, name_key
from tournaments.competitions.models import ENTRY_NAME_LENGTH

# A spreadsheet quotes a whole cell. Any other quotation mark is part of a typed name, which `csv` would lose.
_QUOTED_CELL = re.compile(r'(?:^|(?<=\t))"((?:[^"]|"")*)"(?=\t|$)', re.MULTILINE)


def clean(text: str, length: int) -> str:
    name = unicodedata.normalize("NFC", " ".join(text.split()))
    if has_hidden_characters(name):
        raise ValidationError("Leave out control and invisible characters.", INVISIBLE_CHARACTERS())
    if not name_key(name).strip() or len(name) > length:
        code = TOO_LONG(max=length) if len(name) > length else TOO_SHORT(min=1)
        raise ValidationError(f"Use 1 to {length} visible characters.", code)
    return name


def read_pasted(text: str, *, header: bool = False) -> list[str]:
    """An entry for each row that is not empty. The cells of a row are the names of a pair."""
    lines = "\n".join(text.removeprefix("\ufeff").splitlines())
    rows = [
        (number, " & ".join(cell for cell in line.split("\t") if cell.strip()))
        for number, line in enumerate(_QUOTED_CELL.sub(_unquote, lines).split("\n"), 1)
        if line.strip()
    ]
    names: dict[str, str] = {}
    for number, row in rows[header:]:
        try:
            name = clean(row, ENTRY_NAME_LENGTH)
        except ValidationError as error:
            raise ValidationError(f"Line {number}: {error.message}", BAD_LINE(line=number)) from None
        if name_key(name) in names:
            raise ValidationError(f"Line {number}: {name} is named twice.", REPEATED(value=name))
        names[name_key(name)] = name
    if not names:
        raise ValidationError("Give a name on each line.", REQUIRED())
    return list(names.values())


def _unquote(cell: re.Match[str]) -> str:
    return " ".join(cell[1].replace('""', '"').split())
