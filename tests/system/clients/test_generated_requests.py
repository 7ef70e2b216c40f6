"""Schemathesis over the whole schema, against a real server: no 500, and every reply as described."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.callers import PASSWORD, Caller, play_together, seat_together
from tests.support.service import running_service

pytestmark = pytest.mark.timeout(900)

CHECKS = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"
# A stream that opens never ends, and these would take away the token that the rest of the run needs.
STREAMS = "/events$"
LOGGING_OUT = ("me_destroy", "tokens_destroy")


def schemathesis(server, folder, token, parameters, *options):
    config = folder / "schemathesis.toml"
    config.write_text(
        "\n".join(["[parameters]", *(f"{name} = {json.dumps(value)}" for name, value in parameters.items())])
    )
    command = [Path(sys.executable).with_name("schemathesis"), "--config-file", config, "--no-color", "run"]
    command += [f"{server.url}/api/v1/schema", "--checks", CHECKS, "--seed", "7", "--max-examples", "10"]
    command += ["--generation-database", "none", "--suppress-health-check", "all", "--warnings", "off"]
    command += ["--header", f"Authorization: Bearer {token}", *options]
    run = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stdout[-12_000:] + run.stderr


def test_generated_requests_get_no_500_and_only_documented_replies(tmp_path):
    # With the limits on, most of these requests would get a 429 and never reach their route.
    with running_service(tmp_path, SCOPA_THROTTLE="off") as server:
        server.env["DJANGO_SUPERUSER_PASSWORD"] = PASSWORD
        server.scopa("createsuperuser", "--noinput", "--username", "operator").check_returncode()
        staff, other = Caller(server.url), Caller.guest("Bea", server.url)
        login = staff.ok("POST", "/tokens", {"username": "operator", "password": PASSWORD})
        staff.token = login["token"]
        finished = play_together(
            [staff, other], seat_together(staff, other, rules={"target": 1}, public=True)
        )
        playing = staff.await_turn(staff.create("me", "easy"))
        keep_token = [word for name in LOGGING_OUT for word in ("--exclude-operation-id", name)]
        keep_token += ["--exclude-path-regex", STREAMS]

        # Generated ids are all unknown, so real ones are supplied for the runs that should get past a 404.
        real = {"match_id": finished["id"], "player_id": login["player"]["id"]}
        schemathesis(
            server, tmp_path, staff.token, real, "--phases", "examples,coverage,fuzzing", *keep_token
        )
        in_play = ("--phases", "examples,fuzzing", "--include-path-regex", "{match_id}", *keep_token)
        schemathesis(server, tmp_path, staff.token, {"match_id": playing["id"]}, *in_play)
        the_rest = ("--include-path-regex", r"{match_id}/events$", "--include-operation-id", LOGGING_OUT[0])
        schemathesis(
            server,
            tmp_path,
            other.token,
            {},
            "--phases",
            "fuzzing",
            *the_rest,
            "--include-operation-id",
            LOGGING_OUT[1],
        )

    assert not [log.name for log in tmp_path.glob("*.log") if "Traceback" in log.read_text()]
