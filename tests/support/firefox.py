"""Firefox, driven through its own WebDriver BiDi port."""

import asyncio
import json
import re
from contextlib import asynccontextmanager
from itertools import count

from scripts.browsers import firefox
from tests.support.autoplay import LOOK
from tests.support.browser import HOST

PREFERENCES = {
    "network.dns.localDomains": HOST,
    # Anything else that Firefox wants to fetch goes to a closed port on loopback.
    "network.proxy.type": 1,
    "network.proxy.no_proxies_on": HOST,
    "network.proxy.http": "127.0.0.1",
    "network.proxy.http_port": 9,
    "network.proxy.ssl": "127.0.0.1",
    "network.proxy.ssl_port": 9,
    "network.proxy.allow_bypass": False,
    "network.proxy.failover_direct": False,
    "media.peerconnection.ice.loopback": True,
    "media.peerconnection.ice.obfuscate_host_addresses": False,
    "dom.security.https_first": False,
}


class Firefox:
    def __init__(self, socket):
        self._socket = socket
        self._ids = count(1)
        self.context = None

    async def call(self, method, **params):
        number = next(self._ids)
        await self._socket.send_json({"id": number, "method": method, "params": params})
        while (answer := await self._socket.receive_json()).get("id") != number:
            pass
        assert answer["type"] == "success", answer
        return answer["result"]

    async def go(self, url):
        await self.call("browsingContext.navigate", context=self.context, url=url, wait="complete")

    async def value_of(self, expression):
        script, target = f"JSON.stringify(({expression}) ?? null)", {"context": self.context}
        found = await self.call(
            "script.evaluate", expression=script, target=target, awaitPromise=False
        )
        return json.loads(found["result"]["value"])

    async def click(self, x, y):
        steps = [{"type": way, "button": 0} for way in ("pointerDown", "pointerUp")]
        await self._perform("pointer", [{"type": "pointerMove", "x": int(x), "y": int(y)}, *steps])

    async def find(self, selector):
        """The middle of an element, once there is one."""
        while True:
            if box := await self.value_of(
                f"document.querySelector('{selector}')?.getBoundingClientRect()"
            ):
                return {
                    "x": int(box["x"] + box["width"] / 2),
                    "y": int(box["y"] + box["height"] / 2),
                }
            await asyncio.sleep(0.05)

    async def _perform(self, kind, actions):
        sources = [{"type": kind, "id": kind, "actions": actions}]
        await self.call("input.performActions", context=self.context, actions=sources)

    async def type(self, text):
        await self._perform(
            "key", [{"type": way, "value": key} for key in text for way in ("keyDown", "keyUp")]
        )

    async def drag(self, *selectors):
        """With one selector, a click."""
        first, *rest = [{"type": "pointerMove", **await self.find(each)} for each in selectors]
        down, up = ({"type": way, "button": 0} for way in ("pointerDown", "pointerUp"))
        await self._perform("pointer", [first, down, *rest, {"type": "pause", "duration": 120}, up])

    async def play_hand(self, seat=0):
        while (seen := await self.value_of(f"({LOOK})({seat})"))["pile"] != "over":
            if "at" in seen:
                await self.click(*seen["at"])
            await asyncio.sleep(0.05)


@asynccontextmanager
async def launch_firefox(http, profile):
    assert firefox(), "Firefox is not installed: run `make browser`"
    lines = (f'user_pref("{name}", {json.dumps(value)});\n' for name, value in PREFERENCES.items())
    (profile / "user.js").write_text("".join(lines))
    flags = "--headless", "--no-remote", "--remote-debugging-port=0", "--profile", profile
    process = await asyncio.create_subprocess_exec(
        firefox(), *flags, stderr=asyncio.subprocess.PIPE
    )
    try:
        address = re.search(
            r"ws://\S+",
            (await process.stderr.readuntil(b"BiDi listening")).decode()
            + (await process.stderr.readline()).decode(),
        )[0]
        async with http.ws_connect(f"{address}/session") as socket:
            browser = Firefox(socket)
            await browser.call("session.new", capabilities={})
            browser.context = (await browser.call("browsingContext.create", type="tab"))["context"]
            yield browser
    finally:
        process.terminate()
        await process.wait()
