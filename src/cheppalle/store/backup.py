"""A consistent copy of the SQLite file, taken while a server may be writing to it."""

import os
import sqlite3
import sys
from contextlib import closing, suppress
from pathlib import Path

from cheppalle.store.contract import StoreError
from cheppalle.store.sqlite_file import connect_read_only, existing_file, inspect


def back_up(folder: Path, target: Path) -> None:
    source = existing_file(folder)
    inspect(source)
    if target.exists() and (target.samefile(source) or not _may_be_replaced(target)):
        raise StoreError(f"{target} exists and is not an earlier backup: choose another name")
    # Only a whole copy takes the place of an earlier one.
    partial = target.with_name(f"{target.name}.{os.getpid()}.partial")
    try:
        with closing(connect_read_only(source)) as database:
            database.execute("VACUUM INTO ?", (str(partial),))
        with partial.open("rb+") as copy:
            _flush(copy.fileno())
        partial.replace(target)
        _flush_folder(target.parent)
    except (sqlite3.Error, OSError) as error:
        partial.unlink(missing_ok=True)
        raise StoreError(f"cannot write {target}: {error}") from None


def _may_be_replaced(target: Path) -> bool:
    try:
        inspect(target)
    except StoreError:
        return False
    return not target.with_name(f"{target.name}-wal").exists()


def _flush(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":
        import fcntl  # noqa: PLC0415

        # There fsync stops at the drive's cache. Some network drives offer nothing more.
        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def _flush_folder(folder: Path) -> None:
    """So that the new name outlasts a power cut too. Windows cannot open a folder."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            _flush(descriptor)
        finally:
            os.close(descriptor)
