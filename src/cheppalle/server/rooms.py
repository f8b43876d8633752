"""All the tables of this server: new ones, and old ones loaded on first use."""

import asyncio
from random import SystemRandom

from aiohttp import WSCloseCode

from cheppalle.rules.options import Rules
from cheppalle.server.committer import Committer
from cheppalle.server.room import Room
from cheppalle.store.contract import Store
from cheppalle.table.chance import Chance
from cheppalle.table.codes import new_code
from cheppalle.table.entries import decode_entry, encode_entry
from cheppalle.table.messages import Error
from cheppalle.table.table import Table, first_entry

RESTARTING = Error("the server is restarting", "restarting")


class Rooms:
    def __init__(self, store: Store, chance: Chance) -> None:
        self.store = store
        self._chance = chance
        self._committer = Committer(store)
        self._open: dict[str, Room] = {}
        self._loading: dict[str, asyncio.Task[Room | None]] = {}

    async def create(self, rules: Rules) -> str:
        while True:
            code = new_code(SystemRandom())
            if await self.store.create(code, encode_entry(first_entry(rules))):
                return code

    async def exists(self, code: str) -> bool:
        return code in self._open or await self.store.exists(code)

    async def open(self, code: str) -> Room | None:
        if room := self._open.get(code):
            return room
        if code not in self._loading:
            self._loading[code] = asyncio.create_task(self._load(code))
        return await asyncio.shield(self._loading[code])

    async def close(self) -> None:
        for room in list(self._open.values()):
            room.close(RESTARTING, WSCloseCode.SERVICE_RESTART)
        await self._committer.drain()

    async def _load(self, code: str) -> Room | None:
        try:
            log = await self.store.read(code)
        finally:
            del self._loading[code]
        if log is None:
            return None
        now = asyncio.get_running_loop().time()
        table = Table(map(decode_entry, log.bodies), self._chance, now)
        room = self._open[code] = Room(code, table, log.next_seq, self._committer, self._forget)
        return room

    def _forget(self, room: Room) -> None:
        del self._open[room.code]
