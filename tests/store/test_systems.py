"""What Windows and macOS do differently, tried with their values."""

import fcntl
import sqlite3
import sys
from contextlib import closing
from pathlib import PureWindowsPath

from cheppalle.store.backup import back_up
from cheppalle.store.sqlite_checks import sqlite_uri
from cheppalle.store.sqlite_file import FILE_NAME, open_database

F_FULLFSYNC = 51


def test_commits_ask_macos_to_flush_the_drive_itself(tmp_path):
    with closing(open_database(tmp_path)) as database:
        assert database.execute("PRAGMA fullfsync").fetchone() == (1,)


def test_a_backup_on_macos_flushes_the_drive_for_the_file_and_for_its_name(tmp_path, monkeypatch):
    open_database(tmp_path).close()
    target, flushes = tmp_path / "copy.sqlite3", []
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(fcntl, "F_FULLFSYNC", F_FULLFSYNC, raising=False)
    monkeypatch.setattr(fcntl, "fcntl", lambda _, what: flushes.append((what, target.exists())))
    back_up(tmp_path, target)
    assert flushes == [(F_FULLFSYNC, False), (F_FULLFSYNC, True)]


def test_a_database_on_a_windows_share_has_an_address_that_sqlite_takes(tmp_path):
    assert sqlite_uri(PureWindowsPath(r"\\nas\games\a b.db")) == "file:////nas/games/a%20b.db"
    assert sqlite_uri(PureWindowsPath(r"C:\games\a.db")) == "file:///C:/games/a.db"
    # Here, two slashes are the root.
    open_database(tmp_path).close()
    share = PureWindowsPath(f"/{tmp_path / FILE_NAME}")
    with closing(sqlite3.connect(f"{sqlite_uri(share)}?mode=ro", uri=True)) as database:
        assert database.execute("PRAGMA user_version").fetchone()[0] > 0
