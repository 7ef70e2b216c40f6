"""Invite codes, made to be read aloud."""

import secrets
from datetime import timedelta

from django.utils import timezone

from games.core.problems import NOT_FOUND
from games.models import Match

# No 0/O, 1/I/L, 2/Z, 5/S, 8/B or U/V pairs to mistake. Eight of these are 36 bits.
ALPHABET = "34679ACDEFGHJKMNPQRTWXY"
LENGTH = 8
KEPT_AFTER_THE_END = timedelta(days=1)


def new_code() -> str:
    while True:
        code = "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))
        if not _find(code):
            return code


def invited_to(typed: str) -> str:
    """The id of the match that a code belongs to. Case, spaces and hyphens do not matter."""
    if match_id := _find("".join(char for char in typed.upper() if char.isalnum())):
        return match_id
    raise NOT_FOUND("No table has that invite code. Check it with whoever sent it.")


def forget_old_codes() -> None:
    """A code leads to its match, and the more codes there are, the easier it is to guess one."""
    Match.objects.exclude(invite="").filter(ended_at__lt=timezone.now() - KEPT_AFTER_THE_END).update(
        invite=""
    )


def _find(code: str) -> str | None:
    # The exclusion lets both databases use the partial index.
    return Match.objects.filter(invite=code).exclude(invite="").values_list("id", flat=True).first()
