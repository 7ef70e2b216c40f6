"""A competition's invite and its pairs' codes. One link takes either, so no two of them are the same."""

import secrets

from games.core.problems import NOT_FOUND
from games.lobby.codes import ALPHABET, LENGTH
from tournaments.competitions.models import Competition, Entry


def new_code() -> str:
    while True:
        code = "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))
        if not (Competition.objects.filter(invite=code).exists() or entry_with(code)):
            return code


def plain(typed: str) -> str:
    return "".join(char for char in typed.upper() if char.isalnum())


def entry_with(typed: str) -> Entry | None:
    # The exclusion lets both databases use the partial index.
    return Entry.objects.filter(code=plain(typed)).exclude(code="").first()


def look_up(typed: str) -> tuple[Competition, Entry | None]:
    """Once a competition is over its codes lead nowhere, so that old ones do not help a guesser."""
    entry = entry_with(typed)
    competition = entry.competition if entry else Competition.objects.filter(invite=plain(typed)).first()
    if not competition or competition.is_over:
        raise NOT_FOUND("No open competition has that code. Check it with whoever sent it.")
    return competition, entry
