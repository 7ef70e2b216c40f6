"""The JSON Schema of each version of the record: `schema.json` is the first, and later ones add options."""

import json
from importlib.resources import files
from typing import Any

from games.rules.options import OPTIONS


def record_schema(version: int) -> dict[str, Any]:
    schema: dict[str, Any] = json.loads(files("games.records").joinpath("schema.json").read_bytes())
    if version > 1:
        schema["title"] = f"Scopa match record, version {version}"
        schema["properties"]["version"] = {"const": version}
        schema["properties"]["winner"]["description"] = "Null when the sides that could win are level."
        schema["properties"]["first_hand_of"] = {
            "$ref": "#/$defs/rules",
            "description": "For one hand from the arena: the rules of the match that it seemed to open.",
        }
        schema["$defs"]["rules"]["properties"] |= {
            name: option.json_schema() | {"description": option.description}
            for name, option in OPTIONS.items()
            if 1 < option.record_version <= version
        }
    return schema
