"""The Idempotency-Key header, and the keys that a match or a competition keeps for as long as it lasts.

Any other request's key gets a receipt, from `games.accounts.receipts`.
"""

from collections.abc import Callable, Sequence
from hashlib import sha256
from typing import TypeVar

from django.db import IntegrityError
from django.db.models import Model, QuerySet
from rest_framework.request import Request

from games.core.problems import ProblemType

M = TypeVar("M", bound=Model)
T = TypeVar("T")

KEY_REUSED = ProblemType(
    "idempotency_key_reused", 422, "That Idempotency-Key was used for a different request. Use a new key."
)


def idempotency_key(request: Request) -> str:
    return str(request.META.get("HTTP_IDEMPOTENCY_KEY", ""))


def make_once(
    rows: QuerySet[M], player_id: str, key: str, asked: Sequence[object], create: Callable[..., T]
) -> M | T:
    """The row that the key has made already, or else a new one. `create` takes further fields of the row."""
    if not key:
        return create()
    request_key, digest = _hash(player_id, key), _hash(*asked)

    def made() -> M | None:
        row = rows.filter(request_key=request_key).exclude(request_key="").first()
        if row and row.serializable_value("request_digest") != digest:
            raise KEY_REUSED()
        return row

    try:
        return made() or create(request_key=request_key, request_digest=digest)
    except IntegrityError:
        # The same request got there first on another connection.
        if earlier := made():
            return earlier
        raise


def _hash(*parts: object) -> str:
    return sha256(ascii(parts).encode()).hexdigest()
