"""What both stores must do. Each inherits these, and supplies `open_store(clock)`."""

import pytest

from cheppalle.host.log import PAGE
from cheppalle.host.output import Row
from tests.support.logs import read_log

CODE, OTHER = "KQ7M3P", "XXXXXX"


async def write(store, code, *bodies):
    """A body in capitals is a checkpoint."""
    epoch, span = await store.claim(code, take_over=True)
    rows = [Row(code, seq, body.isupper(), body) for seq, body in enumerate(bodies, span.stop)]
    assert await store.append(rows, {code: epoch}, durable=False) == set()
    return epoch


class StoreContract:
    now = 1000

    @pytest.fixture
    async def store(self, open_store):
        self.store = await open_store(lambda: self.now)
        assert await self.store.create(CODE, b"FIRST")
        yield self.store
        await self.store.close()

    async def test_a_code_is_taken_once(self, store):
        assert not await store.create(CODE, b"AGAIN")
        assert (await store.exists(CODE), await read_log(store, CODE)) == (True, ([b"FIRST"], 1))

    async def test_an_unknown_table_is_nothing(self, store):
        assert not await store.exists(OTHER)
        assert await read_log(store, OTHER) is await store.claim(OTHER, take_over=True) is None

    async def test_a_read_runs_from_one_checkpoint_to_the_next(self, store):
        await write(store, CODE, b"a", b"SECOND", b"b")
        self.now = 2000
        await write(store, CODE, b"THIRD", b"\x00\xff")
        await write(store, CODE, b"c")
        assert (
            await read_log(store, CODE)
            == await read_log(store, CODE, 2)
            == ([b"THIRD", b"\x00\xff", b"c"], 7)
        )
        assert (await read_log(store, CODE, 1), await read_log(store, CODE, 3)) == (
            ([b"SECOND", b"b"], 4),
            None,
        )
        assert await store.checkpoints(CODE, 9, 2) == [(4, 2000, b"THIRD"), (2, 1000, b"SECOND")]
        assert await store.checkpoints(CODE, 2, 9) == [(0, 1000, b"FIRST")]

    async def test_a_long_log_is_read_in_order(self, store):
        bodies = [b"%d" % n for n in range(2 * PAGE + 50)]
        await write(store, CODE, *bodies[: PAGE + 50])
        self.now = 2000
        await write(store, CODE, bodies[PAGE + 50])
        await write(store, CODE, *bodies[PAGE + 51 :])
        assert await read_log(store, CODE) == ([b"FIRST", *bodies], len(bodies) + 1)

    async def test_a_lapsed_claim_writes_nothing_and_the_rest_of_its_batch_goes_on(self, store):
        await store.create(OTHER, b"FIRST")
        epochs = {CODE: await write(store, CODE, b"a"), OTHER: await write(store, OTHER, b"a")}
        await read_log(store, CODE)
        assert await store.lapsed(epochs) == set()
        await store.claim(CODE, take_over=True)
        rows = [Row(code, 2, False, b"b") for code in epochs]
        assert (
            await store.lapsed(epochs) == await store.append(rows, epochs, durable=True) == {CODE}
        )
        assert [(await read_log(store, code))[1] for code in epochs] == [2, 3]

    async def test_the_log_outlives_the_store(self, store, open_store):
        await write(store, CODE, b"a")
        await store.close()
        self.store = await open_store(lambda: self.now)
        assert (await self.store.claim(CODE, take_over=True)).span == range(2)
        assert await self.store.entries(CODE, range(2)) == [b"FIRST", b"a"]

    async def test_activity_pages_through_the_tables_and_a_deleted_one_is_gone(self, store):
        await store.create(OTHER, b"FIRST")
        self.now = 1500
        epoch = await write(store, OTHER, b"MATCH", b"a")
        self.now = 1600
        assert await store.activity("", 1) == [(CODE, False, 1000, 600, None)]
        assert await store.activity(CODE, 9) == [(OTHER, True, 1500, 100, None)]
        await store.mark([OTHER])
        assert await store.delete(OTHER)
        assert await store.activity(CODE, 9) == []
        assert (await read_log(store, OTHER), await store.lapsed({OTHER: epoch})) == (None, {OTHER})
        assert await store.exists(CODE)

    async def test_only_a_table_that_is_still_marked_is_deleted(self, store):
        assert not await store.delete(CODE)
        for keep in (lambda: store.unmark([CODE]), lambda: store.claim(CODE, take_over=True)):
            await store.mark([CODE])
            assert 0 <= (await store.activity("", 1))[0].marked_seconds < 60
            await keep()
            assert not await store.delete(CODE)
        assert await store.exists(CODE)

    async def test_a_deleted_table_is_purged_in_steps_also_after_a_restart(self, store, open_store):
        await write(store, CODE, b"MATCH", *[b"a"] * 3 * PAGE)
        self.now = 2000
        await store.mark([CODE])
        await store.delete(CODE)
        assert await store.purge()
        await store.close()
        self.store = store = await open_store(lambda: self.now)
        assert await store.claim(CODE, take_over=True) is None
        assert not await store.create(CODE, b"TOO SOON")
        assert 0 < len(await store.entries(CODE, range(4 * PAGE))) < 3 * PAGE
        while await store.purge():
            pass
        assert await store.create(CODE, b"AGAIN")
        assert await read_log(store, CODE) == ([b"AGAIN"], 1)

    async def test_the_operators_key_outlives_the_store(self, store, open_store):
        key = await store.operator_key()
        await store.close()
        self.store = await open_store(lambda: self.now)
        assert (await self.store.operator_key(), len(key)) == (key, 32)
