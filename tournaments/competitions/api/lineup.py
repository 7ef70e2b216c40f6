"""Who is in a competition, kept for each version, so that a viewer's own part of a reply costs no query."""

from hashlib import sha256
from typing import Any, NamedTuple

import orjson

from games.accounts.models import Player
from games.core.kept import kept
from games.models import Match
from tournaments.competitions.models import Competition, Entry
from tournaments.competitions.store import Field

Reply = dict[str, Any]

_BYTES_EACH = 1500  # of an entry or a person, with all that refers to them


class Lineup(NamedTuple):
    """It holds no code."""

    entries: dict[str, Reply]  # as an outsider sees them
    naming: bytes  # changes with any entry's name or group
    entry_of: dict[str, str]  # by player
    seats: dict[str, tuple[int, int, str | None]]  # by player: the round, table and match that they are at
    organisers: list[str]
    invitations: list[tuple[Reply, Reply]]  # who is invited, and by whom

    def name_of(self, entry_id: str) -> str:
        return str(self.entries[entry_id]["name"])

    def player_ids(self, entry_id: str) -> list[str]:
        return [each["id"] for each in self.entries[entry_id]["players"]]

    def is_organiser(self, viewer: Player | None) -> bool:
        return viewer is not None and viewer.id in self.organisers

    def size(self) -> int:
        people = len(self.entry_of) + len(self.organisers) + len(self.invitations)
        return _BYTES_EACH * (len(self.entries) + people)


def lineup_of(competition: Competition) -> Lineup:
    return kept((competition.id, "lineup"), competition.edition, lambda: _read(competition), Lineup.size)


def person(player: Player) -> Reply:
    return {"id": player.id, "name": player.name, "kind": player.kind}


def _read(competition: Competition) -> Lineup:
    field = Field(competition)
    entries = {id: _entry(field, entry) for id, entry in field.entries.items()}
    invitations = competition.invitations.select_related("player", "by")
    return Lineup(
        entries,
        sha256(orjson.dumps([(id, each["name"], each["group"]) for id, each in entries.items()])).digest(),
        {player: id for id in entries for player in field.player_ids(id)},
        _seats(competition),
        list(competition.organisers.values_list("player", flat=True)),
        [(person(each.player), person(each.by)) for each in invitations],
    )


def _entry(field: Field, entry: Entry) -> Reply:
    return {
        "id": entry.id,
        "name": field.name_of(entry.id),
        "typed_name": entry.name,
        "players": field.players[entry.id],
        "members": entry.roster,
        "complete": field.is_complete(entry),
        "withdrawn": bool(entry.withdrawn),
        "withdrawn_because": entry.withdrawn or None,
        "group": entry.group,
        "seed": entry.seed,
        "code": None,
    }


def _seats(competition: Competition) -> dict[str, tuple[int, int, str | None]]:
    """By who was drawn there, since a substitute may have taken over the entry meanwhile."""
    if not (competition.round_in_play and competition.is_online):
        return {}
    now = {"match__status": Match.Status.PLAYING} if competition.league else {"round": competition.round}
    tables = competition.tables.filter(**now).values_list("players", "round", "number", "match")
    return {player: (round, number, match) for players, round, number, match in tables for player in players}
