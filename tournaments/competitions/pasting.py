"""Names pasted from a spreadsheet."""

import re

from django.core.exceptions import ValidationError

from games.accounts.names import clean_title, name_key
from games.accounts.words import refused_words
from games.core.field_errors import BAD_LINE, REPEATED, REQUIRED
from tournaments.competitions.models import ENTRY_NAME_LENGTH

# A spreadsheet quotes a whole cell. Any other quotation mark is part of a typed name, which `csv` would lose.
_QUOTED_CELL = re.compile(r'(?:^|(?<=\t))"((?:[^"]|"")*)"(?=\t|$)', re.MULTILINE)


def read_pasted(text: str, *, header: bool = False) -> list[str]:
    """An entry for each row that is not empty. The cells of a row are the names of a pair."""
    lines = "\n".join(text.removeprefix("\ufeff").splitlines())
    rows = [
        (number, " & ".join(cell for cell in line.split("\t") if cell.strip()))
        for number, line in enumerate(_QUOTED_CELL.sub(_unquote, lines).split("\n"), 1)
        if line.strip()
    ]
    names: dict[str, str] = {}
    words = refused_words()
    for number, row in rows[header:]:
        try:
            name = words.check(clean_title(row, ENTRY_NAME_LENGTH))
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
