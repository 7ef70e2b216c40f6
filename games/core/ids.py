"""Ids are random, so that knowing one is what lets you open a match."""

import secrets
import string

ID_LENGTH = 16  # 95 bits
_ALPHABET = string.ascii_letters + string.digits


def new_id() -> str:
    return "".join(secrets.choice(_ALPHABET) for _ in range(ID_LENGTH))
