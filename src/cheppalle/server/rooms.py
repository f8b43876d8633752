"""All the tables that this server holds: claimed on first use, and let go when idle or taken."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from random import SystemRandom

from cheppalle.rules.options import Rules
from cheppalle.server import metrics
from cheppalle.server.committer import Committer
from cheppalle.server.room import MOVED, RESTARTING, Room
from cheppalle.store.contract import HeldElsewhere, Store
from cheppalle.table.chance import Chance
from cheppalle.table.codes import new_code
from cheppalle.table.entries import decode_entry, encode_entry
from cheppalle.table.table import Table, first_entry

log = logging.getLogger(__name__)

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

    def __len__(self) -> int:
        return len(self._open)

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

    async def open(self, code: str, *, take_over: bool = False) -> Room | None:
        """Unless taking over, raises `HeldElsewhere` for a table that another server holds."""
        if room := self._open.get(code):
            # A welcome needs no commit, so nothing else would stop a stale one.
            await self.close_lapsed([room])
            if room.is_open:
                return room
        if code in self._open:
            return self._open[code]
        if code not in self._loading:
            self._loading[code] = asyncio.create_task(self._load(code, take_over))
        try:
            return await asyncio.shield(self._loading[code])
        except HeldElsewhere:
            if not take_over:
                raise
        # The load that it shared was a timid one.
        return await self.open(code, take_over=True)

    async def close_lapsed(self, rooms: list[Room] | None = None) -> None:
        """Send the players of tables that another server has taken over there."""
        rooms = list(self._open.values()) if rooms is None else rooms
        lapsed = await self.store.lapsed({room.code: room.epoch for room in rooms})
        for room in rooms:
            if room.code in lapsed:
                room.close(MOVED)

    def close_idle(self, now: float) -> None:
        for room in list(self._open.values()):
            if not room.connections and now - room.used_at >= IDLE_SECONDS:
                room.close(RESTARTING)

    async def close(self) -> None:
        """Pause every hand, let all that is on its way be confirmed, and say goodbye."""
        self.is_closing = True
        for room in list(self._open.values()):
            room.pause()
        await self._committer.flush()
        for room in list(self._open.values()):
            room.close(RESTARTING)
        await self._committer.flush()

    async def _load(self, code: str, take_over: bool) -> Room | None:
        try:
            # An earlier room for this table may still have entries on their way.
            await self._committer.flush()
            claim = await self.store.claim(code, take_over=take_over)
        finally:
            del self._loading[code]
        if claim is None:
            return None
        now = asyncio.get_running_loop().time()
        with reading(code):
            table = Table(map(decode_entry, claim.log.bodies), self._chance, now)
        log.info("table loaded", extra={"table": code, "epoch": claim.epoch})
        room = self._open[code] = Room(code, table, claim, self._committer, self._forget)
        return room

    def _forget(self, room: Room) -> None:
        del self._open[room.code]
        self.store.release(room.code)
