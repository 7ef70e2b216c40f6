"""A TypeScript client, generated with default settings from the schema that a real server gives."""

import json
import os
import re
import shutil
import subprocess

import pytest

from tests.support.callers import Caller
from tests.support.routes import schema
from tests.support.service import ROOT, running_service

CLIENT = ROOT / ".ci/client"
# A route and then its body, on one line: as in a table's row, and as in a call of curl.
IN_PROSE = re.compile(r"`(POST|PATCH) (/\S+)`[^`]*`(\{.*?\})`")
IN_SHELL = re.compile(r"()(?:\$API|/api/v1)(/\S+) .*?(?:-d|--json) '(\{.*?\})'")

HEAD = """import createClient from "openapi-fetch";
import type { components, paths } from "./api.js";
const api = createClient<paths>();
type Schemas = components["schemas"];
export const codes: [Schemas["Problem"]["code"], Schemas["Reason"]["code"], Schemas["MatchRating"]["reason"]]
  = ["not_invented_yet", "not_invented_yet", "not_invented_yet"];
// @ts-expect-error: the types still refuse what the server would.
api.POST("/api/v1/matches", { body: { rated: true } });
"""


def requests_in_the_schema():
    for path, methods in schema()["paths"].items():
        for method, operation in methods.items():
            body = operation.get("requestBody", {}).get("content", {}).get("application/json", {})
            for example in body.get("examples", {}).values():
                yield method.upper(), path, example["value"]


def requests_in_the_docs():
    def pattern(path):
        return re.sub(r"\{\w+\}|\$\w+", "*", path.removeprefix("/api/v1"))

    paths = {pattern(path): path for path in schema()["paths"]}
    for page in (ROOT / "README.md", *(ROOT / "docs").rglob("*.md")):
        for line in page.read_text().splitlines():
            for method, path, body in IN_PROSE.findall(line) + IN_SHELL.findall(line):
                try:
                    value = json.loads(body)
                except ValueError:
                    continue  # it names the fields without giving values
                yield method or "POST", paths[pattern(path)], value


def as_call(method, path, body):
    ids = {
        each["name"]: 1 if each["schema"]["type"] == "integer" else "id"
        for each in schema()["paths"][path][method.lower()].get("parameters", [])
        if each["in"] == "path"
    }
    options = {"body": body} | ({"params": {"path": ids}} if ids else {})
    return f"api.{method}({json.dumps(path)}, {json.dumps(options)});\n"


def run(folder, *command):
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=200, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_a_generated_client_takes_every_example_and_plays_a_match(tmp_path):
    if not (CLIENT / "node_modules").exists():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("no generator: run .ci/client/install")
    app = shutil.copytree(CLIENT, tmp_path / "app", ignore=shutil.ignore_patterns("node_modules"))
    (app / "node_modules").symlink_to(CLIENT / "node_modules")
    in_schema, in_docs = list(requests_in_the_schema()), list(requests_in_the_docs())
    assert len(in_schema) >= 10
    assert len(in_docs) >= 8
    (app / "examples.ts").write_text(HEAD + "".join(as_call(*each) for each in in_schema + in_docs))

    with running_service(tmp_path) as server:
        anyone = Caller(server.url)
        (app / "schema.json").write_bytes(anyone.get("/schema").content)
        run(app, "node_modules/.bin/openapi-typescript", "schema.json", "--output", "api.d.ts")
        run(app, "node_modules/.bin/tsc")
        played = json.loads(run(app, "node", "play.js", server.url))
        view = anyone.view(played)

    assert view["ending"] == "target"
    assert (played["scores"], played["moves"]) == (view["scores"], view["ply"])
    assert played["heard"] == ["began", "turn", "ended"]
    assert played["refused"] == [["password", "too_short", {"min": 8}]]
