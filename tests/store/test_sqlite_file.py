import asyncio
import shutil

import pytest

from cheppalle.server import housekeeping
from cheppalle.store import sqlite_schema
from cheppalle.store.backup import back_up
from cheppalle.store.contract import StoreError
from cheppalle.store.sqlite import SqliteStore
from cheppalle.store.sqlite_file import FILE_NAME
from tests.support.logs import read_log
from tests.support.process import run, serve_arguments
from tests.support.server import PATIENCE, serving
from tests.support.spoilt import SPOILT, sound_file


@pytest.fixture
async def path(tmp_path):
    return await sound_file(tmp_path)


@pytest.mark.parametrize("fault", SPOILT)
def test_a_file_that_cannot_be_trusted_is_refused_and_left_untouched(path, fault):
    spoil, cause = SPOILT[fault]
    spoil(path)
    before = path.read_bytes()
    with pytest.raises(StoreError, match=cause):
        SqliteStore(path.parent)
    assert path.read_bytes() == before


async def test_a_second_server_is_refused_in_one_line(server):
    result = run(*serve_arguments(server.folder))
    assert (result.returncode, len(result.stderr.splitlines())) == (1, 1)
    assert "another Cheppalle server" in result.stderr


async def test_a_migration_runs_once_and_whole_or_not_at_all(path, monkeypatch):
    released, step = sqlite_schema.MIGRATIONS, "CREATE TABLE later (x)"
    monkeypatch.setattr(sqlite_schema, "MIGRATIONS", (*released, f"{step}; nonsense"))
    with pytest.raises(StoreError):
        SqliteStore(path.parent)
    monkeypatch.setattr(sqlite_schema, "MIGRATIONS", (*released, step))
    for _ in range(2):
        store = SqliteStore(path.parent)
        assert (await read_log(store, "KQ7M3P"))[1] == 500
        await store.close()


async def test_only_the_end_of_a_hand_waits_for_the_disk(server):
    ada, bea = await server.start(await server.create())
    statements = []
    server.store._database.set_trace_callback(statements.append)
    for client in (ada, bea) * 3:
        assert not any("FULL" in each for each in statements)
        await client.move("stuck")
    assert any("synchronous = FULL" in each for each in statements)


async def test_a_new_table_waits_for_the_disk(server):
    statements = []
    server.store._database.set_trace_callback(statements.append)
    await server.create()
    assert "PRAGMA synchronous = FULL" in statements


def restore_over(path):
    back_up(path.parents[1] / "data", backup := path.parents[1] / "backup")
    backup.replace(path)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.write_bytes(b""), "is empty"),
        (lambda path: path.unlink(), "is missing"),
        (restore_over, "another database's"),
    ],
)
async def test_a_wal_file_without_its_database_is_refused_and_kept(server, tmp_path, spoil, cause):
    await server.create()
    crashed = shutil.copytree(server.folder, tmp_path / "crashed")
    await server.stop()
    spoil(crashed / FILE_NAME)
    await server.run()
    before = (wal := crashed / f"{FILE_NAME}-wal").read_bytes()
    with pytest.raises(StoreError, match=cause):
        SqliteStore(crashed)
    assert wal.read_bytes() == before


async def test_a_first_start_that_fails_leaves_no_empty_database(tmp_path, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sqlite_schema, "MIGRATIONS", ("nonsense",))
        with pytest.raises(StoreError, match="cannot make"):
            SqliteStore(tmp_path)
    assert [each.name for each in tmp_path.iterdir()] == ["server.lock"]
    await SqliteStore(tmp_path).close()


async def test_the_file_alone_soon_has_a_quiet_servers_last_game(tmp_path, monkeypatch):
    monkeypatch.setattr(housekeeping, "SETTLE_SECONDS", 0.01)
    async with serving(tmp_path / "live") as server:
        ada = await server.join(code := await server.create(), name="Ada")
        settle, settled = server.store.settle, asyncio.Event()

        async def noted():
            await settle()
            settled.set()

        server.store.settle = noted
        await asyncio.wait_for(settled.wait(), PATIENCE)
        shutil.copy(server.folder / FILE_NAME, tmp_path)
    async with serving(tmp_path) as server:
        assert (await server.join(code, token=ada.welcome["token"])).welcome["seat"] == 0
