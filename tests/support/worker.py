"""Games in a real browser's engine, behind the face that `Site` gives a server."""

import asyncio
import json
from functools import cache
from itertools import count

import aiohttp

from cheppalle.server.http.assets import PAGE_FOLDER
from tests.support.server import Client, Site
from tests.support.typescript import bundled


def engine_files():
    parts = "worker", "python", "library", "game"
    return [next(PAGE_FOLDER.glob(f"engine-{part}-*")) for part in parts]


@cache
def _script():
    files = json.dumps([{"name": f.name, "size": f.stat().st_size} for f in engine_files()])
    return bundled("tests/session/device-game.browser.ts", "driver", ENGINE_FILES=files)


class PeerSocket:
    """It looks like aiohttp's WebSocket, so that `Client` can use it."""

    close_code = None

    def __init__(self, page, game, peer, inbox):
        self._page, self._address, self._inbox = page, [game, peer], inbox

    async def send_str(self, text):
        script = "([game, peer, text]) => driver.games.get(game).receive(peer, text)"
        await self._page.evaluate(script, [*self._address, text])

    async def send_json(self, message):
        await self.send_str(json.dumps(message))

    async def close(self):
        await self._page.evaluate("([g, peer]) => driver.games.get(g).close(peer)", self._address)
        self._inbox.put_nowait(None)

    async def __aiter__(self):
        while (data := await self._inbox.get()) is not None:
            yield aiohttp.WSMessage(aiohttp.WSMsgType.TEXT, data, None)


class Worker(Site):
    def __init__(self, page):
        self.page = page
        self._ids = map(str, count())
        self._inboxes = {}
        self._clients = []

    async def run(self):
        await self.page.expose_function("deliver", lambda *a: self._inbox(*a[:2]).put_nowait(a[2]))
        await self.page.evaluate(f"() => {{ {_script()}; window.driver = driver }}")
        await self.page.evaluate("driver.startEngine()")

    async def create(self, **rules):
        code = next(self._ids)
        await self.page.evaluate("(a) => driver.start(...a)", [code, {"rules": rules, "waited": 3}])
        return code

    async def connect(self, code):
        peer = await self.page.evaluate("(id) => driver.open(id)", code)
        self._clients.append(Client(PeerSocket(self.page, code, peer, self._inbox(code, peer))))
        return self._clients[-1]

    async def restart(self, code):
        await self.stop_games()
        await self.page.evaluate("(id) => driver.start(id)", code)

    async def ask(self, code, kind, token=None, **fields):
        asked = [code, {"type": kind, **fields}, token]
        return await self.page.evaluate("(a) => driver.ask(...a)", asked)

    async def stop_games(self):
        await self.page.evaluate("driver.games.forEach((game) => game.stop())")
        for client in self._clients:
            client.reader.cancel()
        self._clients, self._inboxes = [], {}

    def _inbox(self, game, peer):
        return self._inboxes.setdefault((game, peer), asyncio.Queue())
