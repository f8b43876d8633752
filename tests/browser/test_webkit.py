"""A hand in Safari's engine: WebKitGTK, on a screen of its own, through plain WebDriver."""

import asyncio
import os
import shutil
import signal
from contextlib import asynccontextmanager, suppress

import aiohttp
import pytest

from cheppalle import replay
from scripts.cluster import free_ports
from tests.support.autoplay import LOOK, QUICK_GAME
from tests.support.cloudflared import eventually
from tests.support.proxy import Proxy

ELEMENT = "element-6066-11e4-a52e-4f735466cecf"
NOTE_ERRORS = """window.errors = [];
for (const type of ["error", "unhandledrejection", "securitypolicyviolation"])
    addEventListener(type, (event) => errors.push(`${event.message ?? event.reason ?? type}`));"""


class WebKit:
    def __init__(self, http, url):
        self._http, self.url = http, url

    async def call(self, command, **body):
        async with self._http.post(f"{self.url}/{command}", json=body) as response:
            assert response.status == 200, await response.text()
            return (await response.json())["value"]

    async def run(self, script, *arguments):
        return await self.call("execute/sync", script=script, args=arguments)

    async def find(self, selector):
        """Its id, once it is there. On a busy machine WebKit is slow to start the engine."""
        is_there = "return !!document.querySelector(arguments[0])"
        await eventually(lambda: self.run(is_there, selector), patience=120)
        return (await self.call("element", using="css selector", value=selector))[ELEMENT]

    async def press(self, action):
        """With the keyboard, which the guard against double taps leaves alone."""
        button = await self.find(f'[data-action="{action}"]')
        await self.call(f"element/{button}/value", text="\ue007")

    async def click(self, x, y):
        steps = [{"type": "pointerMove", "x": int(x), "y": int(y)}]
        steps += [{"type": way, "button": 0} for way in ("pointerDown", "pointerUp")]
        await self.call("actions", actions=[{"type": "pointer", "id": "mouse", "actions": steps}])


@asynccontextmanager
async def launch_webkit(http, home):
    assert shutil.which("WebKitWebDriver"), "WebKitGTK is not installed: run `make browser`"
    (port,) = free_ports(1)
    screen = "xvfb-run", "--auto-servernum", "--server-args=-screen 0 1280x1024x24"
    driver = "WebKitWebDriver", "--host=127.0.0.1", f"--port={port}"
    environment = {"PATH": os.environ["PATH"], "HOME": str(home), "LANG": "C.UTF-8"}
    process = await asyncio.create_subprocess_exec(
        *screen, *driver, env=environment, start_new_session=True
    )
    browser = WebKit(http, f"http://127.0.0.1:{port}")

    async def is_listening():
        with suppress(aiohttp.ClientError):
            return (await http.get(f"{browser.url}/status")).ok
        return False

    try:
        await eventually(is_listening)
        browser.url += f"/session/{(await browser.call('session', capabilities={}))['sessionId']}"
        yield browser
    finally:
        os.killpg(process.pid, signal.SIGTERM)
        await process.wait()


async def play_hand(browser):
    while (seen := await browser.run(f"return ({LOOK})(0)"))["pile"] != "over":
        if "at" in seen:
            await browser.click(*seen["at"])
        await asyncio.sleep(0.05)


@pytest.mark.parametrize("socket_hangs", [False, True])
async def test_webkit_plays_a_hand(server, tmp_path, socket_hangs):
    code = await server.create(nerts_size=2, work_piles=6, flip=1)
    async with (
        asyncio.timeout(240),
        Proxy(server.port) as proxy,
        launch_webkit(server.http, tmp_path) as browser,
    ):
        proxy.hangs_sockets = socket_hangs
        await browser.call("url", url=f"{proxy.url}/t/{code}")
        await browser.run(NOTE_ERRORS)
        await browser.call(f"element/{await browser.find('#name')}/value", text="Ada\ue007")
        await browser.press("add-bot")
        await browser.find('[data-action="seat"]')
        await browser.press("ready")
        await play_hand(browser)
        assert bool(server.context.polled) == socket_hangs
        assert await browser.run("return errors") == []
    record = await server.record(code)
    assert '"seat": 0, "move"' in record
    assert replay(record.splitlines()).hands[0].ended


async def test_webkit_plays_a_hand_on_its_own_engine(server, site, tmp_path):
    async with asyncio.timeout(240), launch_webkit(server.http, tmp_path) as browser:
        await browser.call("url", url=f"{site.url}/assets/licences.txt")
        await browser.run(QUICK_GAME)
        await browser.call("url", url=f"{site.url}/")
        await browser.run(NOTE_ERRORS)
        await browser.press("play-bots")
        await play_hand(browser)
        assert await browser.run("return errors") == []
        await browser.call("refresh")
        await browser.find(".track_lanes")
