"""Hashing passwords at a bounded cost, whichever Unicode form they are typed in."""

import threading
import unicodedata

from django.contrib.auth.hashers import Argon2PasswordHasher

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
