import asyncio

import pytest

from cheppalle.server.sockets.reading import REACHES
from tests.support.decks import stacked
from tests.support.server import all_ready


@pytest.fixture
async def pair(server):
    code = await server.stage(([stacked(nerts="AS 9H"), stacked()], []))
    ada, bea = [await server.join(code, token=f"token-{n}") for n in (0, 1)]
    await bea.send("follow", hands=True)
    await all_ready([ada, bea])
    return ada, bea


async def test_a_flood_of_reaches_is_dropped_and_costs_no_move_and_no_connection(pair):
    (ada, bea), clock = pair, asyncio.get_running_loop().time
    began_at = clock()
    for _ in range(1000):
        await ada.send("reach", card="AS", way=50)
    assert (await ada.move("flip"))["type"] == "moved"
    await bea.next("moved")
    allowed = REACHES.at_once + REACHES.per_second * (clock() - began_at)
    assert 1 <= len(bea.received("reached")) <= allowed


async def test_a_reach_neither_waits_for_a_commit_nor_overtakes_the_move(server, pair, monkeypatch):
    (ada, bea), append, may_commit = pair, server.store.append, asyncio.Event()
    is_committing = asyncio.Event()

    async def slow_append(*arguments, **options):
        is_committing.set()
        await may_commit.wait()
        return await append(*arguments, **options)

    monkeypatch.setattr(server.store, "append", slow_append)
    await ada.send("move", id=1, move="AS>c")
    await is_committing.wait()
    await ada.send("reach", card="9H", way=1)
    # Its answer does not pass through the table, so it shows that the reach has been read.
    await ada.socket.send_str("nonsense")
    await ada.next("error", code="bad_message")
    may_commit.set()
    await bea.next("moved")
    await ada.send("reach", card="9H", way=2)
    assert (await bea.next("reached"))["way"] == 2
    assert len(bea.received("reached")) == 1


@pytest.mark.parametrize("fields", [{"to": "<b>"}, {"to": "c\n"}, {"way": 101}, {"card": "x" * 99}])
async def test_a_reach_can_carry_nothing_else(pair, fields):
    await pair[0].send("reach", **{"card": "AS", **fields})
    await pair[0].next("error", code="bad_message")
