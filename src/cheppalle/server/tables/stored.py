"""The stored tables at which anyone has sat, for the operator. It claims none of them."""

from contextlib import suppress
from heapq import heappop, heappush

from cheppalle.host.log import UnreadableTable, fold
from cheppalle.protocol.answers import StoredTable, StoredTables
from cheppalle.server.limits.heavy_work import HeavyWork
from cheppalle.server.tables.stored_log import StoredLog
from cheppalle.store.contract import Activity, Store
from cheppalle.table.log.state import State

TABLES_PER_PAGE = 20
# Few enough that a commit never waits long behind them.
_TABLES_AT_A_TIME = 100


async def stored_tables(store: Store, heavy: HeavyWork, offset: int) -> StoredTables:
    """The most recently active first."""
    latest = (await _latest(store, heavy, offset + TABLES_PER_PAGE + 1))[offset:]
    tables = [await _described(store, heavy, each) for each in latest[:TABLES_PER_PAGE]]
    return StoredTables([each for each in tables if each], more=len(latest) > TABLES_PER_PAGE)


async def _latest(store: Store, heavy: HeavyWork, most: int) -> list[Activity]:
    """The store has no index by time, which every commit would have to keep up."""
    heap: list[tuple[int, Activity]] = []
    latest: list[Activity] = []
    after = ""
    async with heavy.turn(most):
        while found := await store.activity(after, _TABLES_AT_A_TIME):
            used = (each for each in found if each.is_used)
            await heavy.each(used, lambda each: heappush(heap, (-each.active_at, each)))
            after = found[-1].code
        places = range(min(most, len(heap)))
        await heavy.each(places, lambda _: latest.append(heappop(heap)[1]))
    return latest


async def _described(store: Store, heavy: HeavyWork, table: Activity) -> StoredTable | None:
    """None if it has been deleted meanwhile."""
    if (span := await store.span(table.code)) is None:
        return None
    state = State()
    # A damaged table is shown as far as it can be read, and hides none of the others.
    with suppress(UnreadableTable):
        async with heavy.turn(len(span)):
            await fold(StoredLog(store, heavy, table.code), span, state.apply)
    members = [each.name for each in state.members.values() if each.name and not each.barred]
    return StoredTable(table.code, state.customs.name, members, table.active_at)
