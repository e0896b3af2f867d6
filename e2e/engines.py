"""Firefox and WebKit as Debian ships them, which Playwright cannot drive, and Chromium to match.

Each offers the same few things: `go`, `run`, `touch`, `back`, `reload`, `hidden` and `screenshot`.
"""

import base64
import json
import os
import re
import subprocess
from contextlib import ExitStack, contextmanager
from itertools import count
from pathlib import Path

import psutil
import websocket
from playwright.sync_api import Error as PlaywrightError
from selenium import webdriver
from selenium.common import WebDriverException
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.webkitgtk.service import Service

from e2e.chromium import FONTS
from e2e.player import PHONE, Player
from tests.support.programs import program, require
from tests.support.server import wait_until

# No name is looked up, so the CDN is out of reach, and so is everything but the test's server.
_FIREFOX_PREFERENCES = {"network.dns.disabled": True, "network.proxy.type": 0}
# Otherwise its toolbar keeps the window wider than a phone.
_NARROW_TOOLBAR = "* { min-width: 0; padding: 0; margin: 0; font-size: 4px; }"


class Chromium:
    #: What `run` may raise while one page gives way to the next.
    BETWEEN_PAGES = PlaywrightError

    def __init__(self, page):
        self.go, self.run, self.reload = page.goto, page.evaluate, page.reload
        self.touch = page.mouse.click
        self.page = page

    def back(self):
        self.page.go_back(wait_until="commit")

    @contextmanager
    def hidden(self):
        Player(self.page).hide()
        yield
        Player(self.page).hide(False)

    def screenshot(self):
        return self.page.screenshot()


class Firefox:
    """Spoken to in WebDriver BiDi, which needs no driver program."""

    BETWEEN_PAGES = RuntimeError

    def __init__(self, socket):
        self._socket, self._ids = socket, count(1)
        self._send("session.new", capabilities={})
        self._tab = self._send("browsingContext.getTree")["contexts"][0]["context"]
        self._to_tab("browsingContext.setViewport", viewport=PHONE)

    def _send(self, method, **params):
        self._socket.send(json.dumps({"id": next(self._ids), "method": method, "params": params}))
        answer = json.loads(self._socket.recv())
        if answer["type"] != "success":
            raise RuntimeError(answer)
        return answer["result"]

    def _to_tab(self, method, **params):
        return self._send(method, context=self._tab, **params)

    def go(self, url):
        self._to_tab("browsingContext.navigate", url=url, wait="interactive")

    def run(self, function, argument=None):
        call = f"JSON.stringify(({function})({json.dumps(argument)}) ?? null)"
        target = {"context": self._tab}
        answer = self._send("script.evaluate", expression=call, target=target, awaitPromise=False)
        assert "result" in answer, answer
        return json.loads(answer["result"]["value"])

    def touch(self, x, y):
        press = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        steps = [{"type": "pointerMove", "x": x, "y": y}, *press]
        finger = {"type": "pointer", "id": "finger", "actions": steps}
        self._to_tab("input.performActions", actions=[finger])

    def back(self):
        self._to_tab("browsingContext.traverseHistory", delta=-1)

    def reload(self):
        self._to_tab("browsingContext.reload", wait="interactive")

    @contextmanager
    def hidden(self):
        other = self._send("browsingContext.create", type="tab")["context"]
        yield
        self._send("browsingContext.close", context=other)
        self._to_tab("browsingContext.activate")

    def screenshot(self):
        return base64.b64decode(self._to_tab("browsingContext.captureScreenshot")["data"])


class WebKit:
    BETWEEN_PAGES = WebDriverException

    def __init__(self, driver, display):
        self.go, self.back, self.reload = driver.get, driver.back, driver.refresh
        self.screenshot = driver.get_screenshot_as_png
        self._driver, self._display = driver, display

    def run(self, function, argument=None):
        return self._driver.execute_script(f"return ({function})(arguments[0])", argument)

    def touch(self, x, y):
        actions = ActionBuilder(self._driver, duration=0)
        actions.pointer_action.move_to_location(x, y).click()
        actions.perform()

    @contextmanager
    def hidden(self):
        [window] = self._xdotool("search", "--onlyvisible", "--class", "MiniBrowser").split()
        self._xdotool("windowunmap", "--sync", window)
        yield
        self._xdotool("windowmap", "--sync", window)

    def _xdotool(self, *order):
        environment = {**os.environ, "DISPLAY": self._display}
        return subprocess.check_output(["xdotool", *order], env=environment, text=True, timeout=60)


@contextmanager
def firefox(folder):
    path = require(program("firefox-esr") or program("firefox"), "Firefox (Debian: firefox-esr)")
    lines = (f'user_pref("{k}", {json.dumps(v)});\n' for k, v in _FIREFOX_PREFERENCES.items())
    (folder / "user.js").write_text("".join(lines))
    log = folder / "firefox.log"
    command = [path, "--headless", "--no-remote", "--profile", folder, "--remote-debugging-port=0"]
    with log.open("w") as out, _running(command, env=_home(folder), stdout=out, stderr=out):
        address = wait_until(lambda: re.search(r"ws://\S+(?=\n)", log.read_text()), 90)[0]
        socket = websocket.create_connection(
            f"{address}/session", timeout=90, suppress_origin=True, http_no_proxy=["127.0.0.1"]
        )
        yield Firefox(socket)
        socket.close()


@contextmanager
def webkit(folder):
    needs = "WebKit (Debian: webkit2gtk-driver, xvfb and xdotool)"
    path, xvfb, _ = (require(program(n), needs) for n in ("WebKitWebDriver", "Xvfb", "xdotool"))
    browser = require(max(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"), default=0), needs)
    (folder / ".config/gtk-3.0").mkdir(parents=True)
    (folder / ".config/gtk-3.0/gtk.css").write_text(_NARROW_TOOLBAR)
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(browser)
    options.add_argument("--automation")
    # Whatever is not on loopback, such as the CDN, goes to a proxy that is not there.
    options.add_argument("--proxy=http://127.0.0.1:1")
    options.add_argument("--ignore-host=127.0.0.1")
    with ExitStack() as stack:
        command = [xvfb, "-displayfd", "1", "-nolisten", "tcp"]
        screen = stack.enter_context(_running(command, stdout=subprocess.PIPE, text=True))
        display = f":{screen.stdout.readline().strip()}"
        drawing = {"DISPLAY": display, "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        service = Service(path, env=_home(folder) | drawing)
        driver = stack.enter_context(webdriver.WebKitGTK(options=options, service=service))
        driver.set_window_size(PHONE["width"], PHONE["height"] + 40)
        yield WebKit(driver, display)


def _home(folder):
    kept = {name: value for name, value in os.environ.items() if name in ("PATH", "LANG")}
    return kept | {"HOME": str(folder), "FONTCONFIG_FILE": str(FONTS)}


@contextmanager
def _running(command, **options):
    with psutil.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()
