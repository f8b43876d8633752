import os
import shutil
from pathlib import Path

import pytest

from cheppalle.store import backup
from cheppalle.store.sqlite import SqliteStore
from cheppalle.store.sqlite_file import FILE_NAME
from tests.support.process import run
from tests.support.server import serving
from tests.support.stored import SAMPLES

SAMPLE = SAMPLES[-1].with_suffix(".sqlite3")


@pytest.fixture(autouse=True)
def _no_umask():
    before = os.umask(0)
    yield
    os.umask(before)


def open_to_others(folder):
    return {each.name for each in (folder, *folder.iterdir()) if each.stat().st_mode & 0o077}


def old_copy(path):
    path.parent.mkdir(exist_ok=True)
    return shutil.copyfile(SAMPLE, path)


async def test_new_files_are_private_from_the_moment_that_they_are_made(tmp_path, monkeypatch):
    monkeypatch.setattr(Path, "chmod", lambda *_: None)
    async with serving(folder := tmp_path / "data") as server:
        await server.join(await server.create(), name="Ada")
        await server.store.operator_key()
        assert (len([*folder.iterdir()]), open_to_others(folder)) == (5, set())
    seen, put_in_place = [], backup.put_in_place

    def noted(partial, target):
        seen.append(partial.stat().st_mode & 0o777)
        put_in_place(partial, target)

    monkeypatch.setattr(backup, "put_in_place", noted)
    backup.back_up(folder, folder / "friday")
    assert (seen, open_to_others(folder)) == ([0o600], set())


@pytest.mark.parametrize("command", ["serve", "key", "backup"])
async def test_old_files_are_made_private_by_any_command(tmp_path, command):
    async with serving(tmp_path / "live") as server:
        await server.store.operator_key()
        code = await server.create()
        folder = shutil.copytree(server.folder, tmp_path / "old", copy_function=shutil.copyfile)
    folder.chmod(0o755)
    old_copy(folder / "last-week.bak")
    assert len(open_to_others(folder)) == 7
    if command == "serve":
        async with serving(folder) as server:
            assert (await server.store.exists(code), open_to_others(folder)) == (True, set())
    else:
        target = [tmp_path / "new"] if command == "backup" else []
        assert run(command, *target, "--data", folder).returncode == 0
    assert open_to_others(folder) == set()


async def test_a_folder_with_other_uses_and_its_other_files_are_left_alone(tmp_path):
    folder = old_copy(tmp_path / "home" / FILE_NAME).parent
    (folder / "notes").write_bytes(b"x" * 4096)
    await SqliteStore(folder).close()
    assert open_to_others(folder) == {"home", "notes"}


def test_a_backup_makes_the_earlier_ones_beside_it_private(tmp_path):
    folder, backups = old_copy(tmp_path / "data" / FILE_NAME).parent, tmp_path / "backups"
    for name in ("monday.sqlite3", "latest"):
        old_copy(backups / name)
    for name in ("notes", "sunday.sqlite3.4242.partial"):
        (backups / name).write_bytes(bytes(4096))
    (backups / "link.1.partial").symlink_to("notes")
    backup.back_up(folder, backups / "latest")
    assert open_to_others(backups) == {"backups", "notes", "link.1.partial"}


async def test_a_file_that_cannot_be_made_private_is_named_and_opens(tmp_path, monkeypatch, caplog):
    def refuse(*_):
        raise PermissionError(1, "Operation not permitted")

    path = old_copy(tmp_path / FILE_NAME)
    monkeypatch.setattr(Path, "chmod", refuse)
    async with serving(tmp_path) as server:
        assert await server.store.exists("KQ7M3P")
    assert f"others can read {path}" in caplog.text
