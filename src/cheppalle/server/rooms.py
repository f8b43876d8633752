"""All the tables of this server: new ones, and old ones loaded on first use."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from random import SystemRandom

from aiohttp import WSCloseCode

from cheppalle.rules.options import Rules
from cheppalle.server import metrics
from cheppalle.server.committer import Committer
from cheppalle.server.room import Room
from cheppalle.store.contract import Store
from cheppalle.table.chance import Chance
from cheppalle.table.codes import new_code
from cheppalle.table.entries import decode_entry, encode_entry
from cheppalle.table.messages import Error
from cheppalle.table.table import Table, first_entry

log = logging.getLogger(__name__)

RESTARTING = Error("the server is restarting", "restarting")
IDLE_SECONDS = 60.0


class Unreadable(Exception):
    pass


@contextmanager
def reading(code: str) -> Iterator[None]:
    """Damage can break a fold in any way at all. It must stop at that one table."""
    try:
        yield
    except Exception as error:
        log.error("table unreadable", extra={"table": code, "cause": repr(error)})
        raise Unreadable(f"the saved game of table {code} is damaged") from error


class Rooms:
    def __init__(self, store: Store, chance: Chance) -> None:
        self.store = store
        self.is_closing = False
        self._chance = chance
        self._committer = Committer(store)
        self._open: dict[str, Room] = {}
        self._loading: dict[str, asyncio.Task[Room | None]] = {}

    async def create(self, rules: Rules) -> str:
        while True:
            code = new_code(SystemRandom())
            if await self.store.create(code, encode_entry(first_entry(rules))):
                log.info("table created", extra={"table": code})
                metrics.TABLES_CREATED.inc()
                return code

    async def exists(self, code: str) -> bool:
        return code in self._open or await self.store.exists(code)

    def is_in_use(self, code: str) -> bool:
        return code in self._open or code in self._loading

    def __len__(self) -> int:
        return len(self._open)

    def close_idle(self, now: float) -> None:
        for room in list(self._open.values()):
            if not room.connections and now - room.used_at >= IDLE_SECONDS:
                room.close(RESTARTING, WSCloseCode.OK)

    async def open(self, code: str) -> Room | None:
        if room := self._open.get(code):
            return room
        if code not in self._loading:
            self._loading[code] = asyncio.create_task(self._load(code))
        return await asyncio.shield(self._loading[code])

    async def close(self) -> None:
        """Pause every hand, let all that is on its way be confirmed, and say goodbye."""
        self.is_closing = True
        for room in list(self._open.values()):
            room.pause()
        await self._committer.flush()
        for room in list(self._open.values()):
            room.close(RESTARTING, WSCloseCode.SERVICE_RESTART)
        await self._committer.flush()

    async def _load(self, code: str) -> Room | None:
        try:
            # An earlier room for this table may still have entries on their way.
            await self._committer.flush()
            stored = await self.store.read(code)
        finally:
            del self._loading[code]
        if stored is None:
            return None
        now = asyncio.get_running_loop().time()
        with reading(code):
            table = Table(map(decode_entry, stored.bodies), self._chance, now)
        room = self._open[code] = Room(code, table, stored.next_seq, self._committer, self._forget)
        return room

    def _forget(self, room: Room) -> None:
        del self._open[room.code]
