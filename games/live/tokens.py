"""Whether the tokens that opened some streams still hold."""

from collections.abc import Collection

from games.core import queries

_VALID = """SELECT t.id FROM players_token t JOIN players_player p ON p.id = t.player_id
    WHERE p.is_active AND t.id IN ({})"""
# Each length of list is a prepared statement of its own, so a list is filled up to one of these.
_FEW, _MANY = 4, 100


def valid_tokens(ids: Collection[str]) -> set[str]:
    """Those that are not revoked, and whose players are not banned."""
    size, listed, valid = _FEW if len(ids) <= _FEW else _MANY, list(ids), set[str]()
    sql = _VALID.format(", ".join(["%s"] * size))
    for at in range(0, len(listed), size):
        valid.update(token for (token,) in queries.run(sql, (listed[at : at + size] + [""] * size)[:size]))
    return valid
