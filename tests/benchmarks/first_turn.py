"""How long a first visit takes to reach its first turn, in Chromium on a slow link to `scopa serve`.

python -m tests.benchmarks.first_turn [--against COMMIT] [--delay MS] [--mbits N]

The link adds its delay to each reply and each new connection. It has no slow start, which on a real one
costs a large file two or three more round trips. Only deals that the visitor leads are timed.
"""

import json
import shutil
import statistics
import tempfile
import time
from argparse import ArgumentParser
from contextlib import ExitStack

from playwright.sync_api import sync_playwright

from tests.benchmarks.bench import sources
from tests.support.callers import Caller
from tests.support.service import MANY_ADDRESSES, Server
from tests.support.slow_link import SlowLink


def play_now(url):
    return "/", "Play now", None


def invite(url):
    return f"/join/{Caller.guest('Ada', url).create('me', 'open')['invite']}", "Take a seat", None


def match_link(url):
    ada = Caller.guest("Ada", url)
    session = {"token": ada.token, "player": ada.ok("GET", "/me")}
    return f"/match/{ada.await_turn(ada.create())['id']}", None, session


def first_visit(browser, link, url, way):
    """Seconds and bytes up to the first turn, or None if another player leads."""
    path, button, session = way(url)
    stored = [{"name": "scopa.session", "value": json.dumps(session)}]
    state = {"origins": [{"origin": url, "localStorage": stored}]}
    options = {"proxy": link.proxy, "storage_state": state, "locale": "en-GB", "reduced_motion": "reduce"}
    with browser.new_context(viewport={"width": 360, "height": 640}, **options) as profile:
        page = profile.new_page()
        before, start = link.received, time.monotonic()
        page.goto(url + path, wait_until="commit")
        if button:
            # Unlike a locator, which backs off, this looks at every frame.
            find = "name => [...document.querySelectorAll('button')].find(each => each.textContent === name)"
            page.wait_for_function(find, arg=button).evaluate("button => button.click()")
        page.wait_for_function("() => document.querySelector('.my-turn, .waiting')")
        figures = time.monotonic() - start, link.received - before
        led = page.locator(".my-turn").count() and not page.locator(".last-play").count()
        return figures if led else None


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--against", metavar="COMMIT")
    parser.add_argument("--delay", type=int, default=150, metavar="MS")
    parser.add_argument("--mbits", type=float, default=float("inf"))
    parser.add_argument("--runs", type=int, default=7)
    options = parser.parse_args()
    with ExitStack() as stack:
        servers = {}
        for name, source in sources(stack, options.against).items():
            folder = stack.enter_context(tempfile.TemporaryDirectory())
            scopa = (source / ".venv/bin/python", source / "manage.py")
            servers[name] = stack.enter_context(Server(folder, scopa=scopa, **MANY_ADDRESSES))
        link = stack.enter_context(SlowLink(options.delay / 1000, options.mbits * 125_000))
        chromium = stack.enter_context(sync_playwright()).chromium
        browser = chromium.launch(executable_path=shutil.which("chromium"), args=["--disable-gpu"])
        for way in (play_now, invite, match_link):
            runs = {name: [] for name in servers}
            for _ in range(options.runs):
                for name, server in servers.items():
                    while not (figures := first_visit(browser, link, server.url, way)):
                        pass
                    runs[name].append(figures)
            for name, figures in runs.items():
                seconds, sizes = zip(*figures, strict=True)
                print(
                    f"{way.__name__}, {name}: median {statistics.median(seconds):.2f} s"
                    f" ({min(seconds):.2f} to {max(seconds):.2f}), {statistics.median(sizes) / 1000:.0f} KB"
                )
