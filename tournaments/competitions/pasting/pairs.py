"""Whether a name is a pair's, a team's or one person's."""

import re

from games.accounts.names import name_key

_AND = r"[&+/;|]| [-\u2013\u2014] | (?:e|ed|and|con|with) "
_PAIR = re.compile(rf"^\W*+\w.*?(?:{_AND}) ?\w", re.IGNORECASE)  # anchored, or each letter starts a scan
_TEAM = re.compile(
    r"^(?:(?:i|gli|le|il|the|noi|team|pair|squadra|coppia|fratelli|sorelle)\b|\w?\d|\w$|\W)|\w-\w",
    re.IGNORECASE,
)


def is_pair(name: str) -> bool:
    return bool(_PAIR.search(name))


def is_like_a_person(name: str) -> bool:
    """Unlike "I Lupi", "4 Amici", "Rossi-Bianchi" or a label such as "A"."""
    return not is_pair(name) and not _TEAM.search(name)


def people_in(name: str) -> list[str]:
    """An ampersand, where there is one, is the only thing that parts them."""
    parts = re.split(_AND if is_pair(name) and "&" not in name else "&", name, flags=re.IGNORECASE)
    return [part.strip() for part in parts if part.strip()]


def entry_key(name: str) -> tuple[str, ...]:
    """Equal for one pair in either order, whatever joins its names."""
    key = name_key(name)
    parts = [part.strip() for part in re.split(_AND if is_pair(key) else r"[,\u2013-]", key)]
    return tuple(sorted(parts)) if all(re.search(r"[^\W\d]", part) for part in parts) else (key,)
