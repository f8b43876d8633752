"""All the tables that this server hosts, and its claims on them in the store."""

import asyncio
import logging
from collections.abc import Iterator
from random import SystemRandom

from cheppalle.host.host import Host
from cheppalle.host.log import PAGE, UnreadableTable, saved_table
from cheppalle.protocol.codes import new_code
from cheppalle.protocol.messages import Error
from cheppalle.rules.named_deals import NamedDeal
from cheppalle.rules.options import Rules
from cheppalle.server.limits.heavy_work import HeavyWork
from cheppalle.server.process import metrics
from cheppalle.server.tables.committer import Committer
from cheppalle.server.tables.connection import Connection
from cheppalle.server.tables.health import Health
from cheppalle.server.tables.live_table import RESTARTING, WRITE_FAILED, LiveTable
from cheppalle.server.tables.stored_log import StoredLog, Unwanted, report
from cheppalle.store.contract import HeldElsewhere, Store, StoreError
from cheppalle.table.chance import Chance
from cheppalle.table.log.entries import encode_entry
from cheppalle.table.table import first_entry

log = logging.getLogger(__name__)


class TableRegistry:
    def __init__(
        self, store: Store, heavy: HeavyWork, chance: Chance, operator_key: str | None = None
    ) -> None:
        self.store = store
        self.is_closing = False
        self.health = Health(store)
        self._heavy = heavy
        self._chance = chance
        self._operator_key = operator_key
        self._committer = Committer(store, self.health)
        self._live: dict[str, LiveTable] = {}
        self._loading: dict[str, asyncio.Task[Error | None]] = {}

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def __iter__(self) -> Iterator[LiveTable]:
        """Those that are loaded."""
        return (each for each in list(self._live.values()) if each.host.table)

    def count_connections(self) -> int:
        return sum(len(each.host.peers) for each in self._live.values())

    async def create(self, rules: Rules, deal: NamedDeal | None = None) -> str:
        while True:
            code = new_code(SystemRandom())
            if await self.store.create(code, encode_entry(first_entry(rules, deal))):
                log.info("table created", extra={"table": code})
                metrics.TABLES_CREATED.inc()
                return code

    async def exists(self, code: str) -> bool:
        return self._is_loaded(code) or await self.store.exists(code)

    def is_in_use(self, code: str) -> bool:
        return self._is_loaded(code) or code in self._loading

    def at(self, code: str) -> LiveTable:
        if code not in self._live:
            host = Host(code, self._chance, _now(), self._operator_key)
            self._live[code] = LiveTable(code, host, self._committer, self._live.pop)
        return self._live[code]

    async def claim(self, live: LiveTable, connection: Connection, *, take_over: bool) -> None:
        """Answers the host's `claim` for that connection."""
        try:
            refusal = await self._hold(live, take_over)
        except HeldElsewhere:
            live.carry_out(live.host.held_elsewhere(connection, _now()))
            return
        except StoreError:
            refusal = WRITE_FAILED
        if refusal or self.is_closing or not live.host.table:
            live.carry_out(live.host.turn_away(connection, refusal or RESTARTING))
        else:
            live.carry_out(live.host.let_in(connection, _now()))

    async def unload_lapsed(self, tables: list[LiveTable]) -> None:
        """Send the players of tables that another server has taken over there."""
        epochs = {each.code: each.epoch for each in tables}
        lapsed = await self.store.lapsed(epochs)
        for each in tables:
            # Unless it has been claimed again meanwhile.
            if each.code in lapsed and each.epoch == epochs[each.code]:
                each.claim_lapsed()

    async def close(self) -> None:
        """Pause every hand, let all that is on its way be confirmed, and say goodbye."""
        self.is_closing = True
        await asyncio.gather(*self._loading.values(), return_exceptions=True)
        for live in self:
            live.carry_out(live.host.pause(_now()))
        await self._committer.flush()
        for live in list(self._live.values()):
            live.carry_out(live.host.unload(RESTARTING))
            for peer in live.host.peers:
                live.carry_out(live.host.turn_away(peer, RESTARTING))
        await self._committer.flush()

    def _is_loaded(self, code: str) -> bool:
        return code in self._live and self._live[code].host.table is not None

    async def _hold(self, live: LiveTable, take_over: bool) -> Error | None:
        """Unless taking over, raises `HeldElsewhere` for a table that another server holds."""
        if live.host.table:
            # A welcome needs no commit, so nothing else would stop a stale one.
            await self.unload_lapsed([live])
        if live.host.table or self.is_closing:
            return None
        if live.code not in self._loading:
            self._loading[live.code] = asyncio.create_task(self._load(live.code, take_over))
        try:
            return await asyncio.shield(self._loading[live.code])
        except HeldElsewhere:
            if not take_over:
                raise
        # The load that it shared would not take the table over.
        return await self._hold(live, take_over)

    async def _load(self, code: str, take_over: bool) -> Error | None:
        try:
            # An earlier load of this table may still have entries on their way.
            await self._committer.flush()
            claim = await self.store.claim(code, take_over=take_over)
            if claim is None:
                return Error(f"there is no table {code}", "unknown_table")
            stored = StoredLog(self.store, self._heavy, code, lambda: not self.is_closing)
            saved = await saved_table(stored, claim.span)
            # A long load leaves time for another node to take the table.
            is_long = saved.upgrade or len(claim.span) > PAGE
            if is_long and await self.store.lapsed({code: claim.epoch}):
                raise HeldElsewhere
            live = self.at(code)
            live.epoch = claim.epoch
            live.carry_out(live.host.load(saved, _now()))
        except Unwanted:
            return RESTARTING
        except UnreadableTable as error:
            report(error)
            return Error(str(error), "unreadable")
        finally:
            del self._loading[code]
        log.info("table loaded", extra={"table": code, "epoch": claim.epoch})
        return None


def _now() -> float:
    return asyncio.get_running_loop().time()
