"""What the API says about a database, and how a later release's answers may differ."""

import json
from itertools import groupby

from tests.support.callers import Caller


def ask(questions, people):
    """Each question is a person's name, or `anyone`, and a path to GET."""
    return {question: _reply(*question.split(), people) for question in questions}


def _reply(who, path, people):
    response = Caller(token=None if who == "anyone" else people[who]["token"]).get(path)
    content = response.getvalue()
    if "ndjson" in response.headers["Content-Type"]:
        return {"status": response.status_code, "body": [json.loads(line) for line in content.splitlines()]}
    return {"status": response.status_code, "body": json.loads(content)}


def differences(released, now, place=""):
    """Yields (place, was, is). An object may have gained fields; `detail` is prose, and may be reworded."""
    if isinstance(released, dict) and isinstance(now, dict):
        for key, was in released.items():
            if key not in now:
                yield f"{place}.{key}", was, "(gone)"
            elif not (key == "detail" and isinstance(was, str) and isinstance(now[key], str)):
                yield from differences(was, now[key], f"{place}.{key}")
    elif isinstance(released, list) and isinstance(now, list) and len(released) == len(now):
        for index, pair in enumerate(zip(_untied(released, place), _untied(now, place), strict=True)):
            yield from differences(*pair, f"{place}.{index}")
    elif released != now or isinstance(released, bool) != isinstance(now, bool):
        yield place, released, now


def _untied(rows, place):
    """Ties are in the database's order of ids and nulls, which differs between SQLite and PostgreSQL."""
    if place.endswith(".head_to_head"):
        tied = groupby(rows, lambda row: row["matches"])
    elif "/leaderboards/" in place and place.endswith(".results"):
        tied = groupby(rows, lambda row: (row["rank"], row["rating"]))
    else:
        return rows
    return [row for _, group in tied for row in sorted(group, key=lambda row: (row["name"], row["id"] or ""))]
