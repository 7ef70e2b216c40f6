"""The program in docs/clients/building-a-client.md, through a proxy that loses things."""

import re
import subprocess
import sys
from collections import Counter
from http.server import BaseHTTPRequestHandler, HTTPServer
from itertools import cycle
from threading import Thread

import httpx

from tests.support.callers import Caller
from tests.support.service import ROOT


def test_the_documented_client_makes_one_match_and_finishes_it(service):
    # Each request meets every fault before it gets through.
    fates, met, tokens = cycle(["lost", "reply lost", "busy", "answered"]), Counter(), set()

    class Proxy(BaseHTTPRequestHandler):
        def relay(self):
            body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            fate = next(fates)
            met[self.path.rsplit("/")[-1], fate] += 1
            tokens.add(self.headers["Authorization"])
            if fate == "busy":
                self.answer(503, {"Retry-After": "0"}, b"")
            elif fate != "lost":
                reply = http.request(self.command, self.path, content=body, headers=dict(self.headers))
                if fate == "answered":
                    self.answer(reply.status_code, {"ETag": reply.headers.get("ETag", "")}, reply.content)

        def answer(self, status, headers, body):
            self.send_response_only(status)
            for name, value in headers.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(body)

        do_GET = do_POST = relay

    [program] = re.findall(
        r"```python\n(.*?)```", (ROOT / "docs/clients/building-a-client.md").read_text("utf-8"), re.S
    )
    hurried = "import time; sleep = time.sleep; time.sleep = lambda seconds: sleep(seconds / 50)\n"
    with (
        httpx.Client(base_url=service.url, trust_env=False) as http,
        HTTPServer(("127.0.0.1", 0), Proxy) as proxy,
    ):
        Thread(target=proxy.serve_forever, daemon=True).start()
        command = [sys.executable, "-c", hurried + program, f"http://127.0.0.1:{proxy.server_port}"]
        ran = subprocess.run(command, capture_output=True, text=True, timeout=200, check=False, env={})
        proxy.shutdown()

    assert ran.returncode == 0, ran.stderr
    [token] = tokens - {None}
    [match] = Caller(service.url, token.removeprefix("Bearer ")).ok("GET", "/matches")["results"]
    assert (match["status"], match["ply"]) == ("finished", 36)
    assert ran.stdout == f"{match['id']} {match['scores']}\n"
    assert (met["matches", "reply lost"], met["moves", "reply lost"]) == (1, 18)
