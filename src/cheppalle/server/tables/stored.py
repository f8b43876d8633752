"""The stored tables at which anyone has sat, for the operator. It claims none of them."""

from contextlib import suppress
from heapq import heappop, heappush

from cheppalle.protocol.answers import StoredTable, StoredTables
from cheppalle.server.tables.log_reader import LogReader, UnreadableTable
from cheppalle.store.contract import Activity
from cheppalle.table.log.state import State

TABLES_PER_PAGE = 20
# Few enough that a commit never waits long behind them.
_TABLES_AT_A_TIME = 100


async def stored_tables(logs: LogReader, offset: int) -> StoredTables:
    """The most recently active first."""
    latest = (await _latest(logs, offset + TABLES_PER_PAGE + 1))[offset:]
    tables = [await _described(logs, each) for each in latest[:TABLES_PER_PAGE]]
    return StoredTables([each for each in tables if each], more=len(latest) > TABLES_PER_PAGE)


async def _latest(logs: LogReader, most: int) -> list[Activity]:
    """The store has no index by time, which every commit would have to keep up."""
    heap: list[tuple[int, Activity]] = []
    latest: list[Activity] = []
    after = ""
    async with logs.heavy.turn(most):
        while found := await logs.store.activity(after, _TABLES_AT_A_TIME):
            used = (each for each in found if each.is_used)
            await logs.heavy.each(used, lambda each: heappush(heap, (-each.active_at, each)))
            after = found[-1].code
        places = range(min(most, len(heap)))
        await logs.heavy.each(places, lambda _: latest.append(heappop(heap)[1]))
    return latest


async def _described(logs: LogReader, table: Activity) -> StoredTable | None:
    """None if it has been deleted meanwhile."""
    if (span := await logs.store.span(table.code)) is None:
        return None
    state = State()
    # A damaged table is shown as far as it can be read, and hides none of the others.
    with suppress(UnreadableTable):
        async with logs.heavy.turn(len(span)):
            async for _ in logs.fold(table.code, span, state.apply):
                pass
    members = [each.name for each in state.members.values() if each.name and not each.barred]
    return StoredTable(table.code, state.customs.name, members, table.active_at)
