"""All the tables that this server holds: claimed on first use, and let go when idle or taken."""

import asyncio
import logging
from collections.abc import Iterator
from random import SystemRandom

from cheppalle.protocol.codes import new_code
from cheppalle.rules.named_deals import NamedDeal
from cheppalle.rules.options import Rules
from cheppalle.server.limits.heavy_work import HeavyWork
from cheppalle.server.process import metrics
from cheppalle.server.tables.committer import Committer
from cheppalle.server.tables.failures import Failures
from cheppalle.server.tables.health import Health
from cheppalle.server.tables.live_table import MOVED, RESTARTING, LiveTable
from cheppalle.server.tables.log_reader import LogReader, reading
from cheppalle.server.tables.stalls import Stalls
from cheppalle.store.contract import PAGE, HeldElsewhere, Store
from cheppalle.table.chance import Chance
from cheppalle.table.log.entries import Entry, encode_entry
from cheppalle.table.log.state import State
from cheppalle.table.log.version_2 import GuestFinder
from cheppalle.table.table import Table, first_entry

log = logging.getLogger(__name__)

IDLE_SECONDS = 60.0


class TableRegistry:
    def __init__(
        self, store: Store, heavy: HeavyWork, chance: Chance, operator_key: str | None = None
    ) -> None:
        self.store = store
        self.logs = LogReader(store, heavy)
        self.is_closing = False
        self._chance = chance
        self._operator_key = operator_key
        self._failures = Failures()
        self.stalls = Stalls(self._skip_time)
        self.health = Health(store)
        self._committer = Committer(store, self.health)
        self._open: dict[str, LiveTable] = {}
        self._loading: dict[str, asyncio.Task[LiveTable | None]] = {}

    def __len__(self) -> int:
        return len(self._open)

    def __iter__(self) -> Iterator[LiveTable]:
        return iter(list(self._open.values()))

    async def create(self, rules: Rules, deal: NamedDeal | None = None) -> str:
        while True:
            code = new_code(SystemRandom())
            if await self.store.create(code, encode_entry(first_entry(rules, deal))):
                log.info("table created", extra={"table": code})
                metrics.TABLES_CREATED.inc()
                return code

    async def exists(self, code: str) -> bool:
        return code in self._open or await self.store.exists(code)

    def is_in_use(self, code: str) -> bool:
        return code in self._open or code in self._loading

    async def open(self, code: str, *, take_over: bool = False) -> LiveTable | None:
        """Unless taking over, raises `HeldElsewhere` for a table that another server holds."""
        if live_table := self._open.get(code):
            # A welcome needs no commit, so nothing else would stop a stale one.
            await self.close_lapsed([live_table])
            if live_table.is_open:
                return live_table
        if code in self._open:
            return self._open[code]
        if code not in self._loading:
            self._loading[code] = asyncio.create_task(self._load(code, take_over))
        try:
            return await asyncio.shield(self._loading[code])
        except HeldElsewhere:
            if not take_over:
                raise
        # The load that it shared would not take the table over.
        return await self.open(code, take_over=True)

    async def close_lapsed(self, tables: list[LiveTable] | None = None) -> None:
        """Send the players of tables that another server has taken over there."""
        tables = list(self._open.values()) if tables is None else tables
        lapsed = await self.store.lapsed(
            {live_table.code: live_table.epoch for live_table in tables}
        )
        for live_table in tables:
            if live_table.code in lapsed:
                live_table.close(MOVED)

    def close_idle(self, now: float) -> None:
        for live_table in self:
            if not live_table.connections and now - live_table.used_at >= IDLE_SECONDS:
                live_table.close(RESTARTING)

    async def close(self) -> None:
        """Pause every hand, let all that is on its way be confirmed, and say goodbye."""
        self.is_closing = True
        await asyncio.gather(*self._loading.values(), return_exceptions=True)
        for live_table in self:
            live_table.pause()
        await self._committer.flush()
        for live_table in self:
            live_table.close(RESTARTING)
        await self._committer.flush()

    async def _load(self, code: str, take_over: bool) -> LiveTable | None:
        try:
            # An earlier load of this table may still have entries on their way.
            await self._committer.flush()
            claim = await self.store.claim(code, take_over=take_over)
            if claim is None:
                return None
            state = State()
            async with self.logs.heavy.turn(len(claim.span), is_for_players=True):
                async for _ in self.logs.fold(code, claim.span, state.apply):
                    if self.is_closing:
                        return None
            upgrade = await self._upgrade_for(code, claim.span.stop, state)
            # A long load leaves time for another node to take the table.
            if (upgrade or len(claim.span) > PAGE) and await self.store.lapsed({code: claim.epoch}):
                raise HeldElsewhere
        finally:
            del self._loading[code]
        with reading(code):
            now = asyncio.get_running_loop().time()
            table = Table(state, self._chance, now, self._operator_key)
        log.info("table loaded", extra={"table": code, "epoch": claim.epoch})
        live_table = self._open[code] = LiveTable(
            code, table, claim, self._committer, self._failures, self.stalls, self._forget
        )
        if upgrade:
            live_table.upgrade(upgrade)
        return live_table

    async def _upgrade_for(self, code: str, length: int, state: State) -> list[Entry]:
        if state.customs.was_listed is not None:
            return []
        finder = GuestFinder()
        async with self.logs.heavy.turn(length, is_for_players=True):
            async for _ in self.logs.fold(code, range(length), finder.add):
                if self.is_closing:
                    return []
                if finder.was_listed:
                    break
        return finder.upgrade(state)

    def _skip_time(self, since: float, now: float) -> None:
        log.warning("the server was not running", extra={"seconds": round(now - since, 1)})
        for live_table in self:
            live_table.skip_time(since, now)

    def _forget(self, live_table: LiveTable) -> None:
        del self._open[live_table.code]
        self.store.release(live_table.code)
