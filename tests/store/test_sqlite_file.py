import shutil
import sqlite3
from contextlib import closing

import pytest

from cheppalle.store import sqlite_file
from cheppalle.store.contract import StoreError
from cheppalle.store.sqlite import SqliteStore
from cheppalle.store.sqlite_file import FILE_NAME
from tests.support.logs import read_log
from tests.support.process import run, serve_arguments
from tests.support.store_contract import write


@pytest.fixture
async def path(tmp_path):
    store = SqliteStore(tmp_path)
    await store.create("KQ7M3P", b"first")
    await write(store, "KQ7M3P", *[b"x" * 50] * 499)
    await store.close()
    return tmp_path / FILE_NAME


def execute(path, statement):
    with closing(sqlite3.connect(path)) as database:
        database.execute(statement)


def overwrite(path, at, data):
    with path.open("rb+") as file:
        file.seek(at)
        file.write(data)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: execute(path, "PRAGMA user_version = 99"), "newer Cheppalle"),
        (lambda path: execute(path, "PRAGMA application_id = 7"), "other program"),
        (lambda path: path.write_text("not a database at all" * 99), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:10000]), "damaged"),
        (lambda path: overwrite(path, path.stat().st_size - 4096, b"\xff" * 4096), "damaged"),
    ],
)
def test_a_file_that_cannot_be_trusted_is_refused_and_left_untouched(path, spoil, cause):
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
    released, step = sqlite_file.MIGRATIONS, "CREATE TABLE later (x)"
    monkeypatch.setattr(sqlite_file, "MIGRATIONS", (*released, f"{step}; nonsense"))
    with pytest.raises(StoreError):
        SqliteStore(path.parent)
    monkeypatch.setattr(sqlite_file, "MIGRATIONS", (*released, step))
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


async def test_a_backup_taken_while_serving_opens_with_the_game_in_it(server, tmp_path):
    code = await server.create()
    ada, _ = await server.start(code)
    await ada.move("flip")
    copy = tmp_path / "friday.sqlite3"
    for _ in range(2):
        assert run("backup", copy, "--data", server.folder).returncode == 0
    await server.stop()
    shutil.rmtree(server.folder)
    server.folder.mkdir()
    copy.rename(server.folder / FILE_NAME)
    await server.run()
    assert (await server.join(code, token=ada.welcome["token"])).welcome["last_id"] == 1


def test_a_backup_replaces_nothing_but_an_earlier_backup(path, tmp_path):
    notes = tmp_path / "notes.txt"
    notes.write_text("mine")
    for target in (notes, path, tmp_path / "no" / "folder"):
        result = run("backup", target, "--data", path.parent)
        assert (result.returncode, len(result.stderr.splitlines())) == (1, 1)
    assert notes.read_text() == "mine"
