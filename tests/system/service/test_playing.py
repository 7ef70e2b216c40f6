"""The service as a whole: real web server, workers, beat, database and broker."""

import base64
import os
import re
import subprocess
import sys

import httpx

from games.core.http.parsing import MAX_BODY_BYTES
from tests.support.callers import Caller, play_together, problem
from tests.support.manual import blocks
from tests.support.service import ROOT, Process
from tests.support.waiting import eventually


def test_a_match_against_expert_is_played_to_its_end_and_verifies(service):
    ada = Caller.guest("Ada", service.url)

    view = ada.play_out(ada.create("me", "expert", rules={"target": 5}))

    record = ada.get(f"/matches/{view['id']}/record").text
    assert (view["ending"], '"auto"' in record) == ("target", False)
    verified = service.scopa("verify", "--bots", "-", input=record)
    assert verified.returncode == 0, verified.stdout + verified.stderr


def test_four_friends_get_from_one_code_to_a_finished_scopone(service):
    friends = [Caller.guest(name, service.url) for name in ("Ada", "Bea", "Cleo", "Dino")]
    table = friends[0].create("me", "open", "open", "open", rules={"format": "scopone", "target": 1})
    for seat in (2, 3, 1):
        friends[seat].accept(table, seat=seat)

    assert play_together(friends, table)["ending"] == "target"


def test_a_clock_runs_out_with_nobody_connected(service):
    ada = Caller.guest("Ada", service.url)
    view = ada.create("me", "easy", turn_seconds=5)

    mine = eventually(
        lambda: [play for play in ada.view(view)["hand"]["log"] if play["seat"] == 0], 90, every=1
    )

    assert mine[0]["auto"] is True


def test_the_readme_example_plays_a_move(service):
    script = blocks("README.md")[1].replace("http://127.0.0.1:8000", service.url)

    shell = subprocess.run(["sh", "-e"], input=script, capture_output=True, text=True, check=True)

    assert '"seat":0,"card"' in shell.stdout, shell.stdout + shell.stderr


def test_the_example_bot_plays_a_match(service, tmp_path):
    bot = Caller.registered(url=service.url).new_bot()
    view = bot.create("me", "standard", rules={"target": 1})
    command = [sys.executable, "-I", ROOT / "docs/examples/bot.py", service.url]

    with Process(command, tmp_path / "bot.log", os.environ | {"SCOPA_TOKEN": bot.token}) as client:
        eventually(lambda: f"ended {view['id']}" in client.output(), 120)

    assert bot.view(view)["ending"] == "target"


def test_chunked_and_oversized_bodies_are_read_properly(service):
    def post(content):
        return httpx.post(
            f"{service.url}/api/v1/guests", content=content, headers={"Content-Type": "application/json"}
        )

    assert post(iter([b'{"name":', b'"Ada"}'])).json()["player"]["name"] == "Ada"
    assert problem(post(iter([b" " * MAX_BODY_BYTES, b"{}"]))) == (413, "body_too_large")
    assert problem(post(b" " * 3_000_000)) == (413, "body_too_large")


def test_no_content_type_parameter_is_a_500(service):
    for parameter in ("x*=bad''%ff", "charset*=utf-8''%00", "charset=hex", "charset=undefined"):
        headers = {"Content-Type": f"application/json; {parameter}"}

        assert Caller(service.url).get("/lobby?limit=1", headers=dict(headers)).status_code == 200
        assert Caller(service.url).post("/guests", {"name": "Ada"}, headers=headers).status_code == 201


def test_a_cursor_that_the_database_cannot_read_is_no_500(service):
    cursor = base64.b64encode(b"p=2020-01-01 00:00:00%2B23:59").decode()

    assert Caller(service.url).get(f"/lobby?cursor={cursor}").status_code in (200, 400)


def test_the_docs_page_needs_no_other_host(service):
    page = httpx.get(f"{service.url}/api/v1/docs").text
    links = re.findall(r'(?:src|href)="([^"]+)"', page)

    assert len(links) >= 4
    assert all(httpx.get(service.url + link).status_code == 200 for link in links)
    assert httpx.get(f"{service.url}/api/v1/schema").json()["openapi"].startswith("3.")
