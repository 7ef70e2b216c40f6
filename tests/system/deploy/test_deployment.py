"""The compose file's processes behind the real proxy configuration, used from outside over TLS."""

import json
import os
import re
import signal
import socket
import sys
from contextlib import suppress
from pathlib import Path

import httpx
import psutil
import psycopg
import pytest
from prometheus_client.parser import text_string_to_metric_families

from games.core.http.parsing import MAX_BODY_BYTES
from tests.support.callers import PASSWORD, Caller, problem, seat_together
from tests.support.service import SCOPA, free_port
from tests.support.waiting import eventually
from tests.system.deploy.compose import DOMAIN, Proxy, deployed
from tests.system.deploy.programs import program, run


@pytest.fixture(scope="module")
def site(folder, services, postgres):
    with deployed(folder, services, postgres) as site:
        yield site


@pytest.fixture
def http(site):
    with site.proxy.client() as http:
        yield http


def guest(site):
    return Caller.guest(url=site.proxy.url)


def log(site):
    """Every process's records. A line that is not JSON fails here."""
    text = "".join(process.output().rpartition("\n")[0] + "\n" for process in site.processes.values())
    return [json.loads(line) for line in text.splitlines() if line]


def metric(site, http, name):
    """By process."""
    page = http.get("/metrics", headers={"Authorization": f"Bearer {site.env['SCOPA_METRICS_TOKEN']}"})
    samples = [each for family in text_string_to_metric_families(page.text) for each in family.samples]
    return {sample.labels.get("process"): sample.value for sample in samples if sample.name == name}


def test_djangos_deployment_check_is_clean(site):
    assert "no issues (2 silenced)" in run(*SCOPA, "check", "--deploy", env=site.env)  # the wider HSTS


def test_the_containers_health_check_passes(site, services):
    code = services["web-1"]["healthcheck"]["test"][-1].replace("8000", str(site.ports["web-1"]))
    run(sys.executable, "-c", code, env={})


def test_a_match_is_played_and_shows_in_the_metrics_of_every_process(site, http):
    ada = guest(site)
    match = ada.create("me", "expert", rules={"target": 1})
    ada.await_turn(match, seconds=200)
    assert ada.play_out(match)["ending"] == "target"
    eventually(lambda: sum(metric(site, http, "scopa_move_seconds_count").values()) >= 18, every=0.5)
    eventually(lambda: sum(metric(site, http, "scopa_bot_wait_seconds_count").values()) > 0, every=0.5)
    assert len(metric(site, http, "scopa_move_seconds_count")) == 3  # two web processes and the live worker
    assert metric(site, http, "scopa_oldest_overdue_turn_seconds") == {None: 0}


def test_metrics_need_their_own_token(site, http):
    for headers in ({}, {"Authorization": f"Bearer {guest(site).token}"}):
        assert problem(http.get("/metrics", headers=headers)) == (401, "invalid_token")


def test_a_stream_passes_each_event_on_at_once(site, http):
    players = [guest(site), guest(site)]
    view = seat_together(*players)
    with http.stream("GET", f"/api/v1/matches/{view['id']}/events") as stream:
        versions = (int(line[4:]) for line in stream.iter_lines() if line.startswith("id: "))
        assert next(versions) == view["version"]
        for _ in range(4):
            mover = players[view["turn"]]
            view = mover.move(mover.view(view))
            assert next(versions) == view["version"]
        eventually(lambda: sum(metric(site, http, "scopa_streams").values()) == 1, every=0.5)


def test_the_client_and_the_admin_work_over_https(site, http):
    page = http.get("/")
    assert page.headers["Strict-Transport-Security"] == "max-age=31536000"
    assert http.get(re.search(r'"(/static/[^"]+)"', page.text)[1]).status_code == 200

    env = site.env | {"DJANGO_SUPERUSER_PASSWORD": PASSWORD}
    run(*SCOPA, "createsuperuser", "--no-input", "--username", "keeper", env=env)
    http.get("/admin/login/")
    form = {"username": "keeper", "password": PASSWORD, "csrfmiddlewaretoken": http.cookies["csrftoken"]}
    http.post("/admin/login/", data=form, headers={"Origin": site.proxy.url})
    assert http.get("/admin/").status_code == 200


def test_plain_http_only_redirects_and_answers_probes_and_certificate_challenges(site, http):
    challenge = site.proxy.challenges / ".well-known/acme-challenge/abc"
    challenge.parent.mkdir(parents=True)
    challenge.write_text("proof")
    assert http.get(f"{site.proxy.plain_url}/.well-known/acme-challenge/abc").text == "proof"
    assert http.get(f"{site.proxy.plain_url}/healthz").status_code == 200
    assert http.get(f"{site.proxy.plain_url}/a?b").headers["Location"] == f"https://{DOMAIN}/a?b"


def test_a_new_certificate_is_picked_up_without_a_restart(site):
    folder = site.proxy.certificates
    make = f"openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=new -addext subjectAltName=DNS:{DOMAIN}"
    run(*make.split(), "-keyout", folder / "privkey.pem", "-out", folder / "fullchain.pem")

    def is_in_use():
        with suppress(httpx.TransportError):
            for _ in range(10):  # until the old workers have stopped accepting
                with site.proxy.client() as http:
                    http.get("/livez").raise_for_status()
            return True

    eventually(is_in_use, every=0.2)


def test_the_proxys_own_refusals_are_problems(site, http, folder):
    assert problem(http.post("/api/v1/guests", content=b" " * (MAX_BODY_BYTES + 1))) == (
        413,
        "body_too_large",
    )
    assert guest(site).post("/guests", b"{}".ljust(MAX_BODY_BYTES)).status_code == 201
    assert problem(http.get("/api/v1/%00")) == (400, "invalid_request")
    assert problem(http.get("/api/v1/me", headers={"Authorization": "x" * 9000})) == (400, "invalid_request")
    assert problem(http.request("TRACE", "/api/v1/me")) == (405, "method_not_allowed")
    over_http2 = [program("curl"), "-sk", "--http2", "--noproxy", "*", "--data-binary", "@-", site.proxy.url]
    assert json.loads(run(*over_http2, input=b" " * 2 * MAX_BODY_BYTES))["code"] == "body_too_large"
    with Proxy(folder, [free_port()]) as alone, alone.client() as outside:
        response = outside.post("/api/v1/invites/K7MNPQ34/accept")
        assert problem(response) == (503, "unavailable")
        assert response.headers["Retry-After"] == "2"
        eventually(lambda: response.headers["X-Request-ID"] in alone.output())
        assert "K7MNPQ34" not in alone.output()


@pytest.mark.parametrize(
    ("origins", "origin", "allowed"),
    [
        ("https://one.example, https://two.example/", "https://two.example", "https://two.example"),
        ("https://one.example", "https://onexexample", None),
        ("", "https://one.example", None),
        ("*", "https://one.example", "*"),
    ],
)
def test_a_listed_origin_can_read_the_proxys_own_refusals(folder, services, origins, origin, allowed):
    with Proxy(folder, [free_port()], SCOPA_CORS_ORIGINS=origins) as alone, alone.client() as page:
        page.headers["Origin"] = origin
        asking = {"Access-Control-Request-Method": "PATCH", "Access-Control-Request-Headers": "authorization"}
        preflight = page.options("/api/v1/me", headers=asking)
        replies = [preflight, page.patch("/api/v1/me"), page.post("/api/v1/me", content=b" " * 2**17)]
    assert [each.status_code for each in replies] == [204, 503, 413]
    assert [each.headers.get("Access-Control-Allow-Origin") for each in replies] == [allowed] * 3
    assert preflight.headers["Access-Control-Allow-Headers"] == "authorization"
    assert "Retry-After" in replies[1].headers["Access-Control-Expose-Headers"]


def test_an_ipv6_visitor_is_known_by_their_own_address(site, folder):
    try:
        socket.create_server(("::1", 0), family=socket.AF_INET6).close()
    except OSError:
        pytest.skip("this machine has no IPv6 loopback")
    port = free_port()
    with Proxy(folder, site.ports.values(), HTTPS_LISTEN=f"127.0.0.1:{port} [::1]:{port}"):
        outside = httpx.Client(verify=False, trust_env=False, headers={"Host": DOMAIN})
        replies = [outside.get(f"https://{host}:{port}/admin/login/") for host in ("127.0.0.1", "[::1]")]
    assert [each.status_code for each in replies] == [200, 404]


def test_a_visitor_is_known_by_the_address_that_the_proxy_saw(site):
    with site.proxy.client("127.0.0.2") as outside:
        assert outside.get("/admin/login/", headers={"X-Forwarded-For": "127.0.0.1"}).status_code == 404


def test_the_proxy_logs_a_grave_error_without_the_visitor_or_the_path(folder, services):
    with Proxy(folder, [], WEB=f"unix:{folder}/missing") as alone, alone.client("127.0.0.2") as outside:
        outside.get("/api/v1/invites/K7MNPQ34")
        eventually(lambda: "[crit]" in alone.output())
        assert not re.search(r"127\.0\.0\.2|K7MNPQ34", alone.output())


def test_a_request_is_logged_under_its_id_with_nothing_of_who_sent_it(site):
    ada = guest(site)
    match = ada.create("me", "open")
    ada.http = site.proxy.client("127.0.0.2")
    response = ada.get(f"/matches/{match['id']}")
    (entry,) = [each for each in log(site) if each.get("request_id") == response.headers["X-Request-ID"]]
    assert (entry["route"], entry["status"]) == ("/api/v1/matches/<id:match_id>", 200)
    assert not re.search(f"127.0.0.2|{ada.id}|{match['id']}", json.dumps(log(site)) + site.proxy.output())


def test_no_log_holds_a_secret_even_when_the_database_refuses_a_row(site, postgres):
    ada, bea = Caller.registered(url=site.proxy.url), guest(site)
    table = ada.create("me", "open")
    for path in ("/invites/{}", "/invite/{}", "/matches/{}", "/lobby?code={}"):
        bea.get(path.format(table["invite"]))
    ada.get(f"/me?token={ada.token}")
    match = ada.create("me", "easy")
    view = ada.await_turn(match, seconds=200)

    with psycopg.connect(site.env["DATABASE_URL"], autocommit=True) as database:
        # The next deal fails in a request, and the bot's next move in a task.
        database.execute("ALTER TABLE games_hand ADD CONSTRAINT no_deals CHECK (false) NOT VALID")
        database.execute("ALTER TABLE games_move ADD CONSTRAINT no_bots CHECK (seat = 0) NOT VALID")
        try:
            refused = bea.post(f"/invites/{table['invite']}/accept")
            moved = ada.post(f"/matches/{match['id']}/moves", {"ply": view["ply"], **view["legal"][0]})
            for response, constraint in ((refused, "no_deals"), (moved, "no_bots")):
                eventually(lambda r=response, c=constraint: _blames(log(site), r, c), every=0.2)
        finally:
            database.execute("ALTER TABLE games_hand DROP CONSTRAINT no_deals")
            database.execute("ALTER TABLE games_move DROP CONSTRAINT no_bots")

    assert problem(refused) == (500, "server_error")
    text = json.dumps(log(site)) + site.proxy.output() + postgres.output()
    for secret in (ada.token, bea.token, PASSWORD, table["invite"], site.env["SCOPA_METRICS_TOKEN"]):
        assert secret not in text
    assert [each for each in (ada.id, bea.id, table["id"], match["id"]) if each in text] == []
    assert re.findall(r"\b(?:[A2-7JQK][DHCS])+\b", text) == []


def _blames(entries, response, constraint):
    request_id = response.headers["X-Request-ID"]
    return any(
        entry.get("request_id") == request_id and constraint in entry.get("traceback", "")
        for entry in entries
    )


def test_clocks_stop_while_the_proxy_is_frozen(site):
    ada = guest(site)
    before = seat_together(ada, guest(site), turn_seconds=60)
    ready = f"http://127.0.0.1:{site.ports['web-1']}/readyz"
    site.proxy.send(signal.SIGSTOP)
    try:
        eventually(lambda: "proxy does not answer" in httpx.get(ready, trust_env=False).text, every=0.2)
    finally:
        site.proxy.send(signal.SIGCONT)
    eventually(lambda: ada.view(before)["deadline"] > before["deadline"], every=0.2)


def test_a_match_is_served_by_one_process_and_by_another_while_that_is_frozen(site):
    def server_of(response):
        assert response.status_code == 200
        asked = response.headers["X-Request-ID"]
        return next(name for name, process in site.processes.items() if asked in process.output())

    def move(view):
        return players[view["turn"]].post(
            f"{path}/moves", {"ply": view["ply"], **players[view["turn"]].view(view)["legal"][0]}
        )

    players = [guest(site), guest(site)]
    view = seat_together(*players)
    path, served = f"/matches/{view['id']}", set()
    for _ in range(6):
        response = move(view)
        view = response.json()
        served |= {server_of(response), server_of(players[0].get(path))}
    (usual,) = served
    mover = players[view["turn"]]
    body = {"ply": view["ply"], **mover.view(view)["legal"][0]}

    site.processes[usual].send(signal.SIGSTOP)
    try:
        assert server_of(mover.post(f"{path}/moves", body)) != usual
    finally:
        site.processes[usual].send(signal.SIGCONT)

    assert mover.view(view)["ply"] == view["ply"] + 1


def stop_giving_way(process):
    """At its own priority, a background worker gets no time to stop in while other tests fill the machine."""
    if not process.popen:
        return
    worker = psutil.Process(process.popen.pid)
    with suppress(OSError):
        Path(f"/proc/{worker.pid}/autogroup").write_text("0")
    with suppress(OSError, psutil.Error):  # only root may
        for thread in (thread for each in (worker, *worker.children()) for thread in each.threads()):
            os.sched_setscheduler(thread.id, os.SCHED_OTHER, os.sched_param(0))
            os.setpriority(os.PRIO_PROCESS, thread.id, 0)


def test_play_goes_on_when_a_web_process_is_stopped_and_every_process_stops_cleanly(site):
    ada = guest(site)
    assert site.processes["web-1"].stop() == 0
    for _ in range(4):
        ada.create("me", "open")
    for name, process in site.processes.items():
        stop_giving_way(process)
        assert name == "web-1" or process.stop() == 0, process.output()
