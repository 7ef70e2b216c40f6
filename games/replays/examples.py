"""Examples for the schema, built by the code that builds real replies."""

from drf_spectacular.utils import OpenApiExample

from games.api.examples import RECORD
from games.records.parsing import parse_record
from games.replays.frames import outline, replay_hand

_record = parse_record(RECORD.value)
HEADING = {"status": "finished"} | {name: RECORD.value[name] for name in ("id", "rules", "seats")}

REPLAY = OpenApiExample("Resigned in the first hand", HEADING | outline(_record), response_only=True)
HAND = OpenApiExample("From seat 0", HEADING | replay_hand(_record.hands[0], 0), response_only=True)
