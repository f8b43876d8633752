"""A consistent copy of the SQLite file, taken while a server may be writing to it."""

import os
import re
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from cheppalle.store.contract import StoreError
from cheppalle.store.data_folder import existing_file, make_backups_private
from cheppalle.store.flushing import put_in_place
from cheppalle.store.privacy import create_private
from cheppalle.store.sqlite_checks import connect_read_only, inspect, stoppable

_HAS_PLAYERS = "SELECT 1 FROM entries WHERE seq > 0 UNION ALL SELECT 1 FROM journal LIMIT 1"


def back_up(folder: Path, target: Path) -> None:
    source = existing_file(folder)
    make_backups_private(target.parent)
    inspect(source)
    try:
        _check_may_be_replaced(target, source)
        _write(source, target)
    except (sqlite3.Error, OSError) as error:
        raise StoreError(f"cannot write {target}: {error}") from None
    # What was left by a backup that was killed outright.
    left = re.compile(rf"{re.escape(target.name)}\.\d+\.partial(-journal)?")
    with suppress(OSError):
        for each in target.parent.iterdir():
            if left.fullmatch(each.name):
                each.unlink()


def _write(source: Path, target: Path) -> None:
    """Only a whole copy takes the place of an earlier one."""
    partial = target.with_name(f"{target.name}.{os.getpid()}.partial")
    try:
        create_private(partial)
        with closing(connect_read_only(source)) as database, stoppable(database):
            database.execute("VACUUM INTO ?", (str(partial),))
        put_in_place(partial, target)
    finally:
        partial.unlink(missing_ok=True)


def _check_may_be_replaced(target: Path, source: Path) -> None:
    if not target.exists() or (target.is_file() and target.stat().st_size == 0):
        return
    if target.samefile(source) or not _is_backup(target):
        raise StoreError(f"{target} exists and is not an earlier backup: choose another name")
    if _has_players(target) and not _has_players(source):
        raise StoreError(
            f"{source} is empty of players, and {target} is not: check --data, "
            "or choose another name"
        )


def _is_backup(path: Path) -> bool:
    try:
        inspect(path)
    except StoreError:
        return False
    return not path.with_name(f"{path.name}-wal").exists()


def _has_players(path: Path) -> bool:
    with closing(connect_read_only(path)) as database:
        return bool(database.execute(_HAS_PLAYERS).fetchall())
