import asyncio
import gc
import sys
import weakref
from itertools import count

import pytest

from cheppalle.server.process.garbage import Collector
from cheppalle.server.tables.registry import IDLE_SECONDS
from tests.support.server import PATIENCE


class Knot:
    def __init__(self):
        self.itself = self


@pytest.fixture
def no_automatic_collection():
    gc.disable()
    yield
    gc.enable()


@pytest.mark.usefixtures("no_automatic_collection")
@pytest.mark.parametrize("cause", ["time", "growth"])
def test_cycles_are_left_alone_until_time_has_passed_or_memory_has_grown(cause):
    now, ticks = [0.0], count()
    collector = Collector(lambda: now[0] + 0.01 * next(ticks))
    collector.collect_if_due()
    knot = weakref.ref(Knot())
    now[0] = 40
    collector.collect_if_due()
    assert knot() is not None
    if cause == "time":
        now[0] = 60
    else:
        knot().ballast = [object() for _ in range(sys.getallocatedblocks())]
    collector.collect_if_due()
    assert knot() is None


@pytest.mark.usefixtures("no_automatic_collection")
async def test_a_closed_table_is_freed_without_a_collection(server):
    code = await server.create()
    ada, bea = await server.start(code)
    await ada.move("flip")
    tables = server.context.tables
    live_table = await tables.open(code)
    remains = [weakref.ref(each) for each in (live_table, live_table.table, live_table.table.state)]
    del live_table
    for client in (ada, bea):
        await client.socket.close()
    async with asyncio.timeout(PATIENCE):
        while any(each() for each in remains):
            tables.close_idle(asyncio.get_running_loop().time() + IDLE_SECONDS)
            await asyncio.sleep(0.01)
    assert not tables.is_in_use(code)
