"""Finds the lines of a list that name nobody: its title, its header and its totals."""

import re
from enum import Enum, auto
from itertools import takewhile

from tournaments.competitions.pasting.details import has_contact
from tournaments.competitions.pasting.markers import next_number
from tournaments.competitions.pasting.table import Row


class Heading(Enum):
    """A heading of several words is the first of these that it holds: "Player's phone" is OTHER."""

    OTHER = auto()
    SURNAME = auto()
    TEAM = auto()
    NAME = auto()


_WORDS = {
    Heading.OTHER: """n no nr num numero number id pos seed tel telefono cell cellulare recapito contatto
        contatti phone telephone mobile contact email mail indirizzo address quota importo euro fee fees
        amount pagato pagata pagamento paid payment presente present note notes comment comments circolo club
        città citta paese town city data date timestamp ora time tessera età age tavolo table punti points
        girone group firma signature rank ranking place position posizione posto piazzamento
        punteggio score""",
    Heading.SURNAME: "cognome cognomi surname surnames last lastname family",
    Heading.TEAM: "squadra squadre coppia coppie team teams pair pairs entry entries",
    Heading.NAME: """nome nomi nominativo nominativi giocatore giocatori giocatrice compagno compagna
        partecipante partecipanti iscritto iscritti capitano name names firstname forename player players
        partner teammate participant participants entrant entrants captain""",
}
_HEADINGS = {word: heading for heading, words in _WORDS.items() for word in words.split()}
_FILLER = re.compile(
    r"[12abeos]|and|di|del|della|of|first|second|given|full|prim[oa]|second[oa]|one|two|st|nd"
)
_LABEL = re.compile(r"\d+|(?<= )[a-z]$")
_TITLE = re.compile(
    r"""\b(?:torneo|tournament|campionato|championship|trofeo|iscritti|iscrizioni|partecipanti|entries
          |classifica|risultati|standings|results|sign-?ups?|(?:lune|marte|mercole|giove|vener)d[iì]|(?:mon|tues|wednes|thurs|fri|satur|sun)day)\b
      | ^(?:elenco|lista?|sabato(?=\ \d)|domenica(?=\ \d))\  | \b(?:list|la\ lista)$ | ^sep=""",
    re.VERBOSE | re.IGNORECASE,
)
_TOTAL = re.compile(r"(?:grand |sub)?(?:total[eis]?|tot|somma|sum|count|pagina|page(?= \d))\b(.*)", re.I)
_COUNT = re.compile(r"\d+ (?:coppie|squadre|giocatori|iscritti|pairs|teams|players|entries)", re.IGNORECASE)
_RESERVES = re.compile(r"\W*(?:riserv[ae]|reserves?|lista d.attesa|waiting list)\s?(?::|\W*$)", re.IGNORECASE)
_DOUBTFUL = re.compile(
    r"""~.+~                                                  # struck out in a chat
      | (?:girone|gruppo)\ \w\w? | group\ [a-z\d]
      | (?:il|la|the)\ (?:segretari[oa]|presidente|secretary|president)
      | (?:[^,]+,\ )?\d\d?\ [a-z]+\ (?:19|20)\d\d             # a letter's place and date""",
    re.VERBOSE | re.IGNORECASE,
)
_REMARK = re.compile(r"[!?:]|\b[a-zà-ù]{4,}|^(?:Grazie|Thanks|Ciao)\b")


def heading_of(cell: str) -> Heading | None:
    words = [word for word in re.findall(r"[^\W\d_ºª]+|\d+", cell.lower()) if not _FILLER.fullmatch(word)]
    if not words or not all(word in _HEADINGS for word in words):
        return None
    found = {_HEADINGS[word] for word in words}
    if {"nome", "cognome"} <= set(words) or {"name", "surname"} <= set(words):
        found.discard(Heading.SURNAME)
    return next(heading for heading in Heading if heading in found)


def leave_out_headings(rows: list[Row], *, first_is_header: bool) -> None:
    """Sets `left_out`, to "unclear" for a line that could be a name or not."""
    series = _series(rows)
    for row in rows:
        if _is_header(row, series) or (first_is_header and row.cells == rows[0].cells):
            row.left_out = "header"
        elif row.filled and _is_doubtful(row):
            row.left_out = "unclear"
        elif row.filled and not row.marker and _is_total(row.filled[0]):
            row.left_out = "total"
        elif len(row.filled) == 1 and row.filled[0].endswith(":") and not row.marker:
            row.left_out = "title"
    rest = [row for row in rows if not row.left_out]
    for row in takewhile(_is_title, rest):
        row.left_out = "title"
    _look_above_header(rows)
    _look_around_markers([row for row in rows if not row.left_out])
    _look_at_first(rows, first_is_header=first_is_header)


def header_of(rows: list[Row]) -> Row | None:
    """The widest, since a title may read as a header too."""
    headers = [row for row in rows if row.left_out == "header"]
    return max(headers, key=lambda row: len(row.filled), default=None)


def _series(rows: list[Row]) -> set[str]:
    """Cells such as "Player 1" that have a "Player 3" in their column, and so are names."""
    alike: dict[tuple[int, str], set[str]] = {}
    for row in rows:
        for at, text in enumerate(row.texts):
            if _LABEL.search(text.lower()):
                alike.setdefault((at, _LABEL.sub("", text.lower())), set()).add(text)
    return {text for texts in alike.values() if len(texts) > 1 for text in texts}


def _is_header(row: Row, series: set[str]) -> bool:
    known = {text: heading for text in row.filled if text not in series and (heading := heading_of(text))}
    names = [text for text, heading in known.items() if heading != Heading.OTHER]
    if not names or row.marker or any(cell.isdecimal() or has_contact(cell) for cell in row.cells):
        return False
    return len(known) > 1 or not _LABEL.search(names[0].lower())


def _is_doubtful(row: Row) -> bool:
    text, following = row.filled[0], next_number(row)
    runs_on = following and re.search(rf" {following}[.)] ", text)  # a list that has lost its line breaks
    return bool(runs_on or _RESERVES.match(text) or (len(row.filled) == 1 and _DOUBTFUL.fullmatch(text)))


def _is_total(text: str) -> bool:
    if total := _TOTAL.match(text):
        return all(
            word in _HEADINGS or word in ("di", "of") for word in re.findall("[a-z]+", total[1].lower())
        )
    return bool(_COUNT.fullmatch(text))


def _is_title(row: Row) -> bool:
    return len(row.filled) == 1 and not row.marker and bool(_TITLE.search(row.filled[0]))


def _look_above_header(rows: list[Row]) -> None:
    if header := header_of(rows):
        for row in rows[: rows.index(header)]:
            if row.left_out in ("header", "title") or not row.filled:
                continue
            is_title = len(row.filled) == 1 < len(header.filled) or row.filled[0].endswith(":")
            row.left_out = "title" if is_title and not row.marker else "unclear"


def _look_around_markers(rows: list[Row]) -> None:
    """In a numbered list, the words before number 1 introduce it, and others may be remarks."""
    marked = [row for row in rows if row.marker]
    if 2 * len(marked) < len(rows) - 1 or not marked or (len(marked) == 1 and marked[0] is not rows[-1]):
        return
    number = re.sub(r"\D", "", marked[0].marker).lstrip("0")
    for row in rows:
        if row.marker or len(row.filled) != 1:
            continue
        is_above = row.line < marked[0].line
        if is_above and number == "1":
            row.left_out = "title"
        elif (is_above and not number) or _REMARK.search(row.filled[0]):
            row.left_out = "unclear"


def _look_at_first(rows: list[Row], *, first_is_header: bool) -> None:
    """A title or a header in words that are not known here still differs from the rows under it."""
    listed = [row for row in rows if not row.left_out]
    if len(listed) < 3 or listed[0].marker:
        return
    first, *others = listed
    header = header_of(rows)
    if header and len(header.filled) > 1:
        return
    if len(first.filled) > 1:
        columns = range(1, len(first.cells) + 1)
        has_digit = re.compile(r"[\d@]").search
        if not any(map(has_digit, first.cells)) and any(
            first.text(at) and all(has_digit(row.cell(at)) for row in others) for at in columns
        ):
            first.left_out = "header" if first_is_header else "unclear"
    elif first.filled and not header and re.search(r"\d{4}|\d/\d\d|( \S+){3}", first.filled[0]):
        is_apart = others[0].line > first.line + 1 and others[1].line == others[0].line + 1
        if is_apart or all(len(row.filled) > 1 for row in others):
            first.left_out = "unclear"
