"""What people write beside a name: phone numbers, addresses, tax codes, fees and ticks."""

import re

_WORD = r"tel(?:efono)?|cell?(?:ulare)?|phone|mobile|e?-?mail|mailto|quota|fee"
_LABEL = rf"(?:(?:\b(?:{_WORD})\b|[☎📞📱✉📧])\W{{0,3}}?)?"
_EMAIL = re.compile(rf"{_LABEL}(?<![\w.+'%-])[\w.+'%-]++@[\w-]++(?:\.[\w-]++)++", re.IGNORECASE)
_PHONE = re.compile(rf"{_LABEL}\(?\+? ?(\d(?:[ ()./\u2010-\u2015-]{{0,3}}\d){{6,}}+)", re.IGNORECASE)
_TAX_CODE = r"(?:\bc\.?f\.?:? ?)?\b[a-z]{6}\d\d[a-z]\d\d[a-z]\w{3}[a-z]\b"
_WAY = r"via|viale|vicolo|piazza|p\.zz?a|corso|largo"  # some are surnames too, so it takes a house number
_STREET = rf"\b(?:{_WAY}) [^\d&+€\0]{{2,30}}\d{{1,3}}\b(?![.,]\d| ?€| ?eur)[^&+\0]*"
_PERSONAL = re.compile(f"{_TAX_CODE}|{_STREET}", re.IGNORECASE)
_YEARS = re.compile(r"(?:19|20)\d\d ?[-/\u2013] ?(?:19|20)\d\d")
# The end of "Marco 2", before a whole phone number. 39 and 44 are countries.
_OWN_NUMBER = re.compile(r"(?!39|44)[1-9]\d?(?=[ (-]{1,3}(?:0\d|\d{3})(?:\D{0,3}\d){6})")
_AMOUNT = r"\d{1,4}(?:[.,]\d\d?)?"
_SIGN_AFTER = rf"(?<![\w.,]){_AMOUNT} ?(?:[€£$]|eur[oi]?s?\b)(?! ?\d)"
_SIGN_BEFORE = rf"(?:[€£$]|\beur\b) ?{_AMOUNT}\b"
_FEE = re.compile(rf"{_LABEL}(?:{_SIGN_AFTER}|{_SIGN_BEFORE}| \d{{1,3}}[.,]\d0$)", re.IGNORECASE)
_PAID = r"(?:(?:non|not|ha|da|to) )?(?:pagat[oaie]|pagare|(?:un)?paid|confermat[oaie]|confirmed)"
_TICK = re.compile(rf"[✓✔✅☑☒✗✘❌👍][\ufe0f\U0001f3fb-\U0001f3ff]?|(?<=[ (]){_PAID}\b|(?<=[ (])ok\)?$", re.I)
_VALUE = re.compile(
    rf"[\d\W]*|[\d.,]+e\+\d+|{_PAID}|[xvoyn]|s[iì]|yes|no|ok|true|false|vero|falso|n/[ad]|#\S+", re.IGNORECASE
)
_EMPTY = re.compile(
    r"[-\u2013\u2014_.…?*=~:/ ]*|#(?:n/[ad]|[a-z]+[!?])|da (?:definire|trovare)|tb[acd]|cercasi",
    re.IGNORECASE,
)
_NOTE = re.compile(r"[^\w&+/]*+(?!(?:e|ed|and|con|with) )[a-zà-ù][^A-Z]*$")  # as in "Rossi 10 € arriva tardi"
_GAP = "\0"
_AROUND_GAP = " ,;:|/()[]<>-\u2013\u2014"


def without_details(cell: str) -> str:
    if re.fullmatch(_PAID, cell, re.IGNORECASE):  # a value, or the heading of its column
        return cell
    cell = cell.removeprefix("```").removesuffix("```")  # around a chat's fixed-width text
    if len(cell) > 2 and cell[0] == cell[-1] and cell[0] in "*_":  # a chat's bold or italics
        cell = cell.strip(cell[0])
    first, *rest = _TICK.sub(_GAP, _FEE.sub(_GAP, _without_contacts(cell))).split(_GAP)
    if rest:
        has_capital = first[:1].isupper()
        pieces = [
            _trimmed(first),
            *(_resumed(each) for each in rest if not (has_capital and _NOTE.match(each))),
        ]
        first = " ".join(filter(None, pieces)).replace(" ,", ",").lstrip(_AROUND_GAP.replace("(", ""))
    return "" if _EMPTY.fullmatch(first) else first


def has_contact(cell: str) -> bool:
    return _without_contacts(cell) != cell


def is_value(text: str) -> bool:
    """A number or a tick. It may still be a name, as "007" and "X" are, so the rest of its column decides."""
    return bool(_VALUE.fullmatch(text))


def _without_contacts(cell: str) -> str:
    return _PERSONAL.sub(_GAP, _PHONE.sub(_cut_phone, _EMAIL.sub(_GAP, cell)))


def _cut_phone(found: re.Match[str]) -> str:
    if _YEARS.fullmatch(found[1]):
        return found[0]
    own = _OWN_NUMBER.match(found[1]) if found[0] == f" {found[1]}" else None
    return f" {own[0]}{_GAP}" if own else _GAP


def _trimmed(piece: str) -> str:
    """Of the punctuation that led up to a detail."""
    return piece.rstrip(_AROUND_GAP.replace(")", "")).lstrip()


def _resumed(piece: str) -> str:
    """What follows a detail, such as the partner in "Rossi (333 0000000) - Bianchi"."""
    return _trimmed(piece.lstrip(" )]>."))
