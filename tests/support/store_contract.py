"""What both stores must do. Each inherits these, and supplies `open_store(clock)`."""

import pytest

from cheppalle.store.contract import Row

CODE, OTHER = "KQ7M3P", "XXXXXX"


async def write(store, code, *bodies):
    """A body in capitals is a checkpoint."""
    epoch, log = await store.claim(code, take_over=True)
    rows = [Row(code, seq, body.isupper(), body) for seq, body in enumerate(bodies, log.next_seq)]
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
        assert (await store.exists(CODE), await store.read(CODE)) == (True, ([b"FIRST"], 1))

    async def test_an_unknown_table_is_nothing(self, store):
        assert not await store.exists(OTHER)
        assert await store.read(OTHER) is await store.claim(OTHER, take_over=True) is None

    async def test_a_read_runs_from_one_checkpoint_to_the_next(self, store):
        await write(store, CODE, b"a", b"SECOND", b"b")
        self.now = 2000
        await write(store, CODE, b"THIRD", b"\x00\xff")
        await write(store, CODE, b"c")
        assert (
            await store.read(CODE)
            == await store.read(CODE, 2)
            == ([b"THIRD", b"\x00\xff", b"c"], 7)
        )
        assert (await store.read(CODE, 1), await store.read(CODE, 3)) == (
            ([b"SECOND", b"b"], 4),
            None,
        )
        assert await store.checkpoints(CODE, 2) == [(1000, b"SECOND"), (2000, b"THIRD")]

    async def test_a_lapsed_claim_writes_nothing_and_the_rest_of_its_batch_goes_on(self, store):
        await store.create(OTHER, b"FIRST")
        epochs = {CODE: await write(store, CODE, b"a"), OTHER: await write(store, OTHER, b"a")}
        await store.read(CODE)
        assert await store.lapsed(epochs) == set()
        await store.claim(CODE, take_over=True)
        rows = [Row(code, 2, False, b"b") for code in epochs]
        assert (
            await store.lapsed(epochs) == await store.append(rows, epochs, durable=True) == {CODE}
        )
        assert [(await store.read(code)).next_seq for code in epochs] == [2, 3]

    async def test_the_log_outlives_the_store(self, store, open_store):
        await write(store, CODE, b"a")
        await store.close()
        self.store = await open_store(lambda: self.now)
        assert (await self.store.claim(CODE, take_over=True)).log == ([b"FIRST", b"a"], 2)

    async def test_activity_pages_through_the_tables_and_a_deleted_one_is_gone(self, store):
        await store.create(OTHER, b"FIRST")
        self.now = 1500
        epoch = await write(store, OTHER, b"MATCH", b"a")
        self.now = 1600
        assert await store.activity("", 1) == [(CODE, False, 600)]
        assert await store.activity(CODE, 9) == [(OTHER, True, 100)]
        await store.delete(OTHER)
        assert (await store.read(OTHER), await store.lapsed({OTHER: epoch})) == (None, {OTHER})
        assert await store.exists(CODE)

    async def test_the_operators_key_outlives_the_store(self, store, open_store):
        key = await store.operator_key()
        await store.close()
        self.store = await open_store(lambda: self.now)
        assert (await self.store.operator_key(), len(key)) == (key, 32)
