import asyncpg
import pytest

from cheppalle.store.contract import StoreError
from cheppalle.store.copying import BATCH, copy_to_postgres
from cheppalle.store.postgres import PostgresStore
from tests.support.large import capped, repeat_log, stage_long_match
from tests.support.process import run
from tests.support.server import serving
from tests.support.spoilt import SPOILT, sound_file


@pytest.fixture
async def target(database_url):
    await (await PostgresStore.connect(database_url)).close()
    connection = await asyncpg.connect(database_url)
    yield connection
    await connection.close()


async def test_a_large_table_is_copied_under_a_cap_on_memory(tmp_path, database_url, target):
    async with serving(tmp_path) as server:
        code = await stage_long_match(server, 5_000)
        size = (await server.store.span(code)).stop
    repeat_log(tmp_path, code, 80)
    result = run("copy", "--data", tmp_path, "--database", database_url, **capped(130))
    assert "copied: 1." in result.stdout, result.stderr
    assert await target.fetchval("SELECT count(*) FROM cheppalle_entries") == 80 * size


async def test_a_copy_that_was_cut_off_shows_no_half_table_and_goes_on(tmp_path, database_url):
    async with serving(tmp_path) as server:
        code = await stage_long_match(server, 3 * BATCH)
        record, size = await server.record(code), (await server.store.span(code)).stop
    with pytest.raises(ZeroDivisionError):
        await anext(copy_to_postgres(tmp_path, database_url, lambda *_: 1 / 0))
    async with serving(tmp_path / "unused", database_url=database_url) as node:
        assert not await node.store.exists(code)
        batches = []
        copy = copy_to_postgres(tmp_path, database_url, lambda _, size: batches.append(size))
        assert [outcome.result async for outcome in copy] == ["copied"]
        assert (sum(batches), await node.record(code)) == (size - BATCH, record)


async def test_a_table_that_fails_is_named_and_the_rest_are_copied(tmp_path, database_url, target):
    async with serving(tmp_path) as server:
        failing, clashing, last = sorted([await server.create() for _ in range(3)])
    await target.execute(f"ALTER TABLE cheppalle_entries ADD CHECK (code <> '{failing}')")
    await target.execute("INSERT INTO cheppalle_tables (code) VALUES ($1)", clashing)
    result = run("copy", "--data", tmp_path, "--database", database_url)
    assert (result.returncode, "copied: 1." in result.stdout) == (1, True)
    assert f"table {failing}: the database failed" in result.stderr
    assert f"table {clashing}: PostgreSQL has another game" in result.stderr
    assert await target.fetchval("SELECT code FROM cheppalle_entries") == last


@pytest.mark.parametrize("fault", ["no bytes", "cut by a byte", "a wrong index", "foreign"])
async def test_a_bad_source_is_refused_before_anything_is_copied(tmp_path, database_url, fault):
    spoil, cause = SPOILT[fault]
    spoil(await sound_file(tmp_path))
    with pytest.raises(StoreError, match=cause):
        await anext(copy_to_postgres(tmp_path, database_url, print))
