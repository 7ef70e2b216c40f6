"""WebKit and Firefox as Debian builds them, which Playwright cannot drive, behind the same four methods."""

import json
import os
import re
from contextlib import contextmanager

from selenium import webdriver
from selenium.webdriver.common.by import By
from websockets.sync.client import connect

from tests.support.service import Process, free_port
from tests.support.waiting import eventually


def at_home_in(folder):
    """An environment that keeps a browser's files out of the user's own."""
    return {"PATH": os.environ["PATH"], "HOME": str(folder), "LANG": "C.UTF-8"}


class WebKit:
    programs = ("WebKitWebDriver", "Xvfb")

    def __init__(self, driver):
        self.driver = driver

    @classmethod
    @contextmanager
    def running(cls, folder):
        # It has no headless mode. Xvfb prints the number of the display that it found free.
        with Process(["Xvfb", "-displayfd", "1", "-nolisten", "tcp"], folder / "xvfb.log") as screen:
            display = eventually(lambda: re.search(r"^(\d+)\n", screen.output(), re.MULTILINE))[1]
            env = at_home_in(folder) | {"DISPLAY": f":{display}", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
            service = webdriver.WebKitGTKService(env=env, log_output=str(folder / "webkit.log"))
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
                yield cls(driver)

    def goto(self, url):
        self.driver.get(url)

    def call(self, function, argument=""):
        return self.driver.execute_script(f"return ({function})(arguments[0])", argument)

    def click(self, selector):
        self.driver.find_element(By.CSS_SELECTOR, selector).click()

    def screenshot(self):
        return self.driver.get_screenshot_as_base64()


class Firefox:
    """Over WebDriver BiDi, which it speaks itself: Debian 12 has no geckodriver for selenium to use."""

    programs = ("firefox-esr",)

    def __init__(self, socket):
        self.socket = socket
        self._ask("session.new", capabilities={})
        self.tab = self._ask("browsingContext.create", type="tab")["context"]
        self._ask("browsingContext.setViewport", context=self.tab, viewport={"width": 360, "height": 640})

    @classmethod
    @contextmanager
    def running(cls, folder):
        port = free_port()
        # With no names resolved, it cannot call its makers.
        (folder / "user.js").write_text('user_pref("network.dns.disabled", true);')
        command = ["firefox-esr", "--headless", "--profile", folder, "--remote-debugging-port", port]
        with Process(command, folder / "firefox.log", at_home_in(folder)) as firefox:
            eventually(lambda: "BiDi listening" in firefox.output(), 120)
            with connect(f"ws://127.0.0.1:{port}/session", proxy=None, max_size=None) as socket:
                yield cls(socket)

    def goto(self, url):
        self._ask("browsingContext.navigate", context=self.tab, url=url, wait="complete")

    def call(self, function, argument=""):
        script = f"(async () => JSON.stringify(await ({function})({json.dumps(argument)}) ?? null))()"
        return json.loads(self._evaluate(script)["value"])

    def click(self, selector):
        element = self._evaluate(f"document.querySelector({json.dumps(selector)})")
        steps = [
            {"type": "pointerMove", "x": 0, "y": 0, "origin": {"type": "element", "element": element}},
            {"type": "pointerDown", "button": 0},
            {"type": "pointerUp", "button": 0},
        ]
        mouse = {"type": "pointer", "id": "mouse", "actions": steps}
        self._ask("input.performActions", context=self.tab, actions=[mouse])

    def screenshot(self):
        return self._ask("browsingContext.captureScreenshot", context=self.tab)["data"]

    def _evaluate(self, script):
        reply = self._ask(
            "script.evaluate", expression=script, target={"context": self.tab}, awaitPromise=True
        )
        assert reply["type"] == "success", reply
        return reply["result"]

    def _ask(self, method, **params):
        self.socket.send(json.dumps({"id": 1, "method": method, "params": params}))
        reply = json.loads(self.socket.recv(120))
        assert reply["type"] == "success", reply
        return reply["result"]
