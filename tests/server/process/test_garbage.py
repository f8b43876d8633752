import asyncio
import gc
import sys
import weakref

import pytest

from cheppalle.host import host
from cheppalle.server.process.garbage import BLOCKS_PER_CONNECTION, YOUNG_SECONDS, Collector
from tests.support.server import PATIENCE


class Knot:
    def __init__(self):
        self.itself = self


@pytest.fixture
def no_automatic_collection():
    gc.disable()
    yield
    gc.unfreeze()
    gc.enable()


class Scene:
    """A cycle that has outlived one collection, and has then been dropped."""

    def __init__(self):
        self.now, self.connections = 0, 1
        self.collector = Collector(lambda: self.connections, lambda: self.now)
        knot = Knot()
        self.old = weakref.ref(knot)
        self.wait()

    def wait(self):
        self.now += YOUNG_SECONDS
        self.collector.collect_if_due()


@pytest.mark.usefixtures("no_automatic_collection")
def test_new_cycles_go_soon_and_old_objects_are_not_scanned_while_the_server_fills():
    scene = Scene()
    young = weakref.ref(Knot())
    scene.collector.collect_if_due()
    assert young() is not None
    ballast = [object() for _ in range(sys.getallocatedblocks())]
    scene.connections += len(ballast) // BLOCKS_PER_CONNECTION
    scene.wait()
    assert (young(), scene.old() is None) == (None, False)


@pytest.mark.usefixtures("no_automatic_collection")
@pytest.mark.parametrize("cause", ["nobody is connected", "memory has grown"])
def test_old_cycles_go_in_a_whole_collection(cause):
    scene = Scene()
    if cause == "nobody is connected":
        scene.connections = 0
    else:
        scene.old().ballast = [object() for _ in range(sys.getallocatedblocks())]
    scene.wait()
    assert scene.old() is None


@pytest.mark.usefixtures("no_automatic_collection")
async def test_an_idle_table_is_freed_without_a_collection_and_comes_back(server, monkeypatch):
    code = await server.create()
    ada, bea = await server.start(code)
    await ada.move("flip")
    live = server.context.tables.at(code)
    remains = [weakref.ref(each) for each in (live, live.host.table, live.host.table.state)]
    del live
    monkeypatch.setattr(host, "IDLE_SECONDS", 0)
    for client in (ada, bea):
        await client.socket.close()
    async with asyncio.timeout(PATIENCE):
        while any(each() for each in remains):
            await asyncio.sleep(0.01)
    assert (await server.join(code, token=ada.welcome["token"])).view["last_id"] == 1
