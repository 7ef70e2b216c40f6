"""Hashing passwords at a bounded cost, whichever Unicode form they are typed in, and warning of weak ones."""

import re
import threading
import unicodedata
from functools import cache

from django.contrib.auth.hashers import Argon2PasswordHasher
from django.contrib.auth.password_validation import CommonPasswordValidator

WARNINGS = {
    "common_password": "It is among the first that a thief would try.",
    "like_username": "It is the username, give or take digits and punctuation.",
}
# What the players of this game think of first, which Django's mostly English list lacks.
_AT_HAND = {"scopa", "scopone", "settebello", "primiera", "briscola", "scopascopa", "ciao", "ciaociao"}
_AT_HAND |= {"forzanapoli", "forzaroma", "forzamilan", "forzainter", "forzajuve", "amoremio", "tiamo"}

_one_at_a_time = threading.Lock()


class Hasher(Argon2PasswordHasher):
    """Argon2id at the cost that OWASP advises, on one core. Django's default takes 100 MiB and eight."""

    memory_cost = 19 * 1024
    time_cost = 2
    parallelism = 1

    def encode(self, password: str, salt: str) -> str:
        with _one_at_a_time:
            return super().encode(unicodedata.normalize("NFKC", password), salt)

    def verify(self, password: str, encoded: str) -> bool:
        forms = [unicodedata.normalize("NFKC", password)]
        if self.must_update(encoded):
            # Version 1.0 hashed it as typed. Django replaces such a hash once it has matched.
            forms = [password, *(unicodedata.normalize(form, password) for form in ("NFC", "NFD")), *forms]
        return any(self._matches(form, encoded) for form in dict.fromkeys(forms))

    def _matches(self, password: str, encoded: str) -> bool:
        with _one_at_a_time:
            return super().verify(password, encoded)


def warnings_about(password: str, username: str) -> list[str]:
    typed = unicodedata.normalize("NFKC", password).casefold().strip()
    stem = _stem(typed)
    found = {
        "common_password": typed in _common() or stem in _common() or len(set(typed)) < 3,
        "like_username": bool(stem) and stem == _stem(username.casefold()),
    }
    return [code for code in WARNINGS if found[code]]


def _stem(text: str) -> str:
    """Without the year or the exclamation mark that people add."""
    return re.sub(r"[\d!?._-]{1,6}$", "", text)


@cache
def _common() -> set[str]:
    return CommonPasswordValidator().passwords | _AT_HAND
