"""Examples for the schema. Their figures are made up."""

_ADA = {"id": "q7Xw0LmB3vTn9ZkR", "name": "Ada", "kind": "registered", "deleted": False}
_EXPERT = {"id": None, "name": "expert", "kind": "bot", "deleted": False}
_RECORD = {"matches": 58, "wins": 37, "losses": 21, "undecided": 0}
_FIGURES = {"provisional": False, "matches": 58, "wins": 37, "change": None}
_INTERVAL = {"rating": 1599, "low": 1557, "high": 1641}

PROFILE = {
    **_ADA,
    "owner": None,
    "match": None,
    "created_at": "2026-01-01T00:00:00.000Z",
    "formats": [
        {
            "format": "scopa",
            "rating": {"rank": 1, "rating": 1624, "peak": 1650, "low": None, "high": None, **_FIGURES},
            **_RECORD,
            "hands": 230,
            "points_per_hand": 2.6,
            "scope_per_hand": 0.52,
            "categories": {"cards": 0.53, "coins": 0.44, "settebello": 0.57, "primiera": 0.54},
        }
    ],
    "head_to_head": [{**_EXPERT, **_RECORD}],
}
VERSUS = {
    "player": _ADA,
    "opponent": _EXPERT,
    **_RECORD,
    "formats": [{"format": "scopa", **_RECORD}],
    "at_daily_limit": [],
}
POINT = {
    "at": "2026-01-01T12:00:00.000Z",
    "rating": 1526,
    "low": None,
    "high": None,
    "change": 26,
    "won": True,
    "match": "Vb3kQ9xTm2LwZ7cA",
    "tournament": None,
}
BOT_POINT = POINT | _INTERVAL | {"change": None, "won": None, "match": None, "tournament": "Hs4mZq8TbK1vYc6N"}
BOT_PROFILE = {
    "name": "expert@500",
    "level": "expert",
    "version": 1,
    "budget": 500,
    "playable": True,
    "ratings": [{"format": "scopa", **_INTERVAL, **_FIGURES}],
}
GAIN = {
    "player": _ADA,
    "format": "scopa",
    "conceded_wins": 5,
    "early_wins": 5,
    "gain": 82,
    "conceded_by": [{**_ADA, "id": "Zr5Tb8NcK2wQx1Hd", "name": "Bea", "matches": 5}],
}
