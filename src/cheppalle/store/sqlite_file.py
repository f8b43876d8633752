"""Opening the SQLite file, or making a new one."""

import sqlite3
from contextlib import closing
from pathlib import Path

from cheppalle.store.contract import StoreError
from cheppalle.store.flushing import put_in_place
from cheppalle.store.privacy import create_private
from cheppalle.store.sqlite_checks import has_pending_writes, inspect
from cheppalle.store.sqlite_schema import migrate

FILE_NAME = "cheppalle.sqlite3"

# Start-up must not grow with history, so a large file is checked only in part.
_CHECK_SECONDS = 0.2


def open_database(folder: Path) -> sqlite3.Connection:
    path = folder / FILE_NAME
    if not path.exists():
        _create(path.resolve())
    version = inspect(path, _CHECK_SECONDS)
    try:
        database = sqlite3.connect(path, check_same_thread=False)
    except sqlite3.Error as error:
        raise StoreError(f"cannot open {path}: {error}") from None
    try:
        # On macOS a plain fsync stops at the drive's cache. Elsewhere this changes nothing.
        database.execute("PRAGMA fullfsync = ON")
        database.execute("PRAGMA journal_mode = WAL")
        migrate(database, version)
        database.execute("PRAGMA synchronous = NORMAL")
        # Commits wait behind a checkpoint. At the usual 1,000 pages, one takes some 30 ms.
        database.execute("PRAGMA wal_autocheckpoint = 250")
    except sqlite3.Error as error:
        database.close()
        raise StoreError(f"cannot set up {path}: {error}") from None
    return database


def _create(path: Path) -> None:
    """It appears whole or not at all, so that an empty file can only mean a loss."""
    if has_pending_writes(path):
        raise StoreError(
            f"{path} is missing, but its -wal file is there: put the database back, "
            "or restore a backup into an empty folder"
        )
    partial = path.with_name(f"{path.name}.partial")
    try:
        create_private(partial)
        with closing(sqlite3.connect(partial)) as database:
            database.execute("PRAGMA journal_mode = OFF")
            database.execute("PRAGMA synchronous = OFF")
            migrate(database, 0)
        put_in_place(partial, path)
    except (sqlite3.Error, OSError) as error:
        raise StoreError(f"cannot make {path}: {error}") from None
    finally:
        partial.unlink(missing_ok=True)
