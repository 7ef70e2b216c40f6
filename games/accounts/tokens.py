"""Bearer tokens: issued once, stored as hashes, and lapsing when unused."""

import secrets
from collections.abc import Collection
from datetime import timedelta
from hashlib import sha256
from threading import Lock

from cachetools import LRUCache
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from games.accounts.models import Player, Token
from games.core import queries, signals
from games.core.problems import INVALID_TOKEN
from games.core.queries import Select

LAPSES_AFTER = timedelta(days=180)
MAX_TOKENS = 50
# Noting every use would make a write of every read.
_USE_NOTED_EVERY = timedelta(hours=1)

_by_digest = Select(Token, "digest", related=["player"])
_recognised: LRUCache[str, Token] = LRUCache(4000)
_lock = Lock()


def issue(player: Player, label: str = "") -> str:
    """A new token's secret. Past MAX_TOKENS, the one unused for longest makes room."""
    secret = "scopa_" + secrets.token_urlsafe(32)
    Token.objects.create(player=player, digest=_digest(secret), label=label)
    if surplus := list(player.tokens.order_by("-used_at").values_list("id", flat=True)[MAX_TOKENS:]):
        revoke(Token.objects.filter(id__in=surplus))
    return secret


@transaction.atomic
def revoke(tokens: QuerySet[Token]) -> None:
    suspend(tokens)
    tokens.delete()


def suspend(tokens: QuerySet[Token]) -> None:
    """Ends their streams. That is all for a banned player's, which a pardon makes good again."""
    if ids := list(tokens.values_list("id", flat=True)):
        transaction.on_commit(lambda: signals.tokens_revoked.send_robust(None, ids=ids))


def recognise(secret: str) -> Token | None:
    digest = _digest(secret)
    token = next(iter(_by_digest(digest)), None)
    with _lock:
        _recognised.pop(digest, None)
    if token is None:
        return None
    unused_for = timezone.now() - token.used_at
    if unused_for > LAPSES_AFTER or not token.player.is_active:
        return None
    if unused_for > _USE_NOTED_EVERY:
        Token.objects.filter(id=token.id).update(used_at=timezone.now())
    with _lock:
        _recognised[digest] = token
    return token


def require(token: Token) -> None:
    """With its player locked, since an eviction may have revoked it after the request began."""
    if not Token.objects.filter(id=token.id).exists():
        raise INVALID_TOKEN()


def remembered(secret: str) -> Token | None:
    """A token that was good when this process last looked. It may have been revoked since."""
    with _lock:
        token = _recognised.get(_digest(secret))
    return token if token and timezone.now() - token.used_at <= _USE_NOTED_EVERY else None


def _digest(secret: str) -> str:
    # 256 random bits need no salt and no slow hash.
    return sha256(secret.encode(errors="replace")).hexdigest()


_VALID = """SELECT t.id FROM players_token t JOIN players_player p ON p.id = t.player_id
    WHERE p.is_active AND t.id IN ({})"""
# Each length of list is a prepared statement of its own, so a list is filled up to one of these.
# psycopg parses one with over 50 values anew each time.
_FEW, _MANY = 4, 50


def valid_tokens(ids: Collection[str]) -> set[str]:
    """Those that are not revoked, and whose players are not banned."""
    size, listed, valid = _FEW if len(ids) <= _FEW else _MANY, list(ids), set[str]()
    sql = _VALID.format(", ".join(["%s"] * size))
    for at in range(0, len(listed), size):
        valid.update(token for (token,) in queries.run(sql, (listed[at : at + size] + [""] * size)[:size]))
    return valid
