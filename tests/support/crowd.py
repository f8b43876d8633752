"""Tables of players on real sockets, who come back whatever happens to the server."""

import asyncio
import json
from collections import Counter
from contextlib import suppress
from random import Random

import aiohttp

from cheppalle.store.sqlite import SqliteStore
from tests.support.audit import audit
from tests.support.logs import read_log
from tests.support.player import Player
from tests.support.process import serve_arguments, start_server
from tests.support.server import Site, http_session


class Crowd:
    def __init__(self, site):
        self.site = site
        self.tables = {}
        self._tasks = []
        self._random = Random(0)

    async def seat(self, tables, size=4, **rules):
        for _ in range(tables):
            code = await self.site.create(**rules)
            players = self.tables[code] = [Player(f"P{n}", None) for n in range(size)]
            for player in players:
                player.wants_more = False
                self._tasks.append(asyncio.create_task(self._stay(code, player)))
            await self.until(lambda players=players: all(each.is_seated for each in players))
            for player in players:
                player.wants_more = True
                player.send({"type": "ready"})

    @property
    def players(self):
        return [player for players in self.tables.values() for player in players]

    async def until(self, condition, seconds=60):
        async with asyncio.timeout(seconds):
            while not condition():
                for task in self._tasks:
                    if task.done():
                        task.result()
                await asyncio.sleep(0.02)

    async def play_on(self):
        """Until every table has had a new move confirmed."""
        before = {player: len(player.confirmed) for player in self.players}
        await self.until(lambda: all(len(p.confirmed) > count for p, count in before.items()))

    async def stop(self):
        for task in self._tasks:
            task.cancel()
        await asyncio.wait(self._tasks)

    async def _stay(self, code, player):
        while True:
            with suppress(aiohttp.ClientError, ConnectionError, TimeoutError):
                async with asyncio.timeout(2):
                    socket = await self.site.http.ws_connect(
                        f"{self.site.url}/api/tables/{code}/socket"
                    )
                await self._play(socket, player)
            player.is_seated = False
            await asyncio.sleep(0.1)

    async def _play(self, socket, player):
        outgoing = asyncio.Queue()
        player.send = outgoing.put_nowait
        player.connected()

        async def write():
            with suppress(ConnectionError):
                while True:
                    await socket.send_str(json.dumps(await outgoing.get()))

        async def act():
            while True:
                await asyncio.sleep(self._random.uniform(0.03, 0.15))
                if move := player.choice():
                    player.move(move)

        helpers = [asyncio.create_task(each) for each in (write(), act())]
        try:
            # As on the page, three seconds of silence are a dead connection.
            while (frame := await socket.receive(timeout=3)).type is aiohttp.WSMsgType.TEXT:
                player.hear(frame.data)
        finally:
            for helper in helpers:
                helper.cancel()
            with suppress(TimeoutError):
                await asyncio.wait_for(socket.close(), 0.1)

    async def audit(self, store):
        found = Counter()
        for code, players in self.tables.items():
            bodies, checkpoint = [], 0
            while log := await read_log(store, code, checkpoint):
                bodies, checkpoint = bodies + log[0], checkpoint + 1
            found += audit(bodies, players)
        return found


async def kill_under_load(folder, kills, tables, seed=0):
    """`kill -9` a real server at random moments of play. Returns the audit's counts."""
    random = Random(seed)
    process = start_server(*serve_arguments(folder))
    arguments = serve_arguments(folder, process.url.rpartition(":")[2])
    async with http_session() as http:
        crowd = Crowd(Site(process.url, http))
        try:
            await crowd.seat(tables)
            for _ in range(kills):
                await crowd.play_on()
                await asyncio.sleep(random.uniform(0, 1))
                process.kill()
                process.communicate()
                process = await asyncio.to_thread(start_server, *arguments)
            await crowd.play_on()
        finally:
            await crowd.stop()
            process.kill()
            process.communicate()
    store = SqliteStore(folder)
    try:
        return await crowd.audit(store)
    finally:
        await store.close()
