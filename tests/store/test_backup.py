import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from itertools import count
from types import SimpleNamespace

import pytest

from cheppalle.store import sqlite_checks
from cheppalle.store.backup import back_up
from cheppalle.store.contract import StoreError
from cheppalle.store.sqlite import SqliteStore
from cheppalle.store.sqlite_file import FILE_NAME
from tests.support.process import run
from tests.support.spoilt import SPOILT, sound_file
from tests.support.stored import SAMPLES

# The command, which signals itself in the middle of the statement that begins with these words.
INTERRUPTED = """
import os, sqlite3, sys
from cheppalle.cli.main import main

number, words = int(sys.argv.pop()), sys.argv.pop()

class Interrupted(sqlite3.Connection):
    def set_progress_handler(self, handler, steps):
        def signalling():
            if self.statement.startswith(words):
                os.kill(os.getpid(), number)
            return handler()

        super().set_progress_handler(signalling, 10)

    def execute(self, statement, *values):
        self.statement = statement
        return super().execute(statement, *values)

connect = sqlite3.connect
sqlite3.connect = lambda *given, **named: connect(*given, **named, factory=Interrupted)
main()
"""


@pytest.fixture
async def path(tmp_path):
    return await sound_file(tmp_path / "data")


@pytest.fixture
def good(path, tmp_path):
    (tmp_path / "backups").mkdir()
    back_up(path.parent, target := tmp_path / "backups" / "last night.sqlite3")
    return target


def contents(folder):
    return {each.name: each.read_bytes() for each in folder.iterdir()}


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
    for target in (notes, path, tmp_path, tmp_path / "no" / "folder"):
        result = run("backup", target, "--data", path.parent)
        assert (result.returncode, len(result.stderr.splitlines())) == (1, 1)
    assert notes.read_text() == "mine"


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.stem)
def test_a_database_of_any_release_is_backed_up_also_over_an_empty_file(sample, tmp_path):
    shutil.copy(sample.with_suffix(".sqlite3"), tmp_path / FILE_NAME)
    (target := tmp_path / "copy").touch()
    for _ in range(2):
        back_up(tmp_path, target)
    with (
        closing(sqlite3.connect(target)) as copy,
        closing(sqlite3.connect(tmp_path / FILE_NAME)) as source,
    ):
        assert [*copy.iterdump()] == [*source.iterdump()]


@pytest.mark.parametrize("fault", SPOILT)
def test_a_bad_source_is_refused_and_the_good_backup_stays(path, good, fault):
    spoil, cause = SPOILT[fault]
    before = contents(good.parent)
    spoil(path)
    for target in (good, good.with_name("new")):
        with pytest.raises(StoreError, match=cause):
            back_up(path.parent, target)
    assert contents(good.parent) == before


def test_a_source_is_checked_to_its_end_however_long_that_takes(path, good, monkeypatch):
    spoil, cause = SPOILT["a wrong index"]
    spoil(path)
    monkeypatch.setattr(sqlite_checks, "time", SimpleNamespace(monotonic=count().__next__))
    with pytest.raises(StoreError, match=cause):
        back_up(path.parent, good)


async def test_a_database_that_has_started_again_replaces_no_backup_with_players(path, good):
    before = contents(good.parent)
    path.unlink()
    store = SqliteStore(path.parent)
    await store.create("XXXXXX", b"first")
    await store.close()
    result = run("backup", good, "--data", path.parent)
    assert (result.returncode, result.stdout, "is empty" in result.stderr) == (1, "", True)
    assert contents(good.parent) == before


def interrupted(path, target, words, number):
    arguments = "backup", target, "--data", path.parent, words, str(number.value)
    return subprocess.run(
        [sys.executable, "-c", INTERRUPTED, *arguments],
        capture_output=True,
        text=True,
        check=False,
        preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_DFL),
    )


@pytest.mark.parametrize(
    ("words", "number"),
    [
        ("PRAGMA integrity_check", signal.SIGINT),
        *(("VACUUM", each) for each in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)),
    ],
)
def test_a_backup_that_is_stopped_leaves_nothing_behind(path, good, words, number):
    before = contents(good.parent)
    result = interrupted(path, good, words, number)
    assert (result.returncode, result.stderr) == (130, "cheppalle: stopped\n")
    assert contents(good.parent) == before


def test_the_next_backup_clears_up_after_one_that_was_killed(path, good):
    interrupted(path, good, "VACUUM", signal.SIGKILL)
    assert any(name.endswith(".partial") for name in contents(good.parent))
    back_up(path.parent, good)
    assert [*contents(good.parent)] == [good.name]
