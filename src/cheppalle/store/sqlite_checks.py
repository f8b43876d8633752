"""Whether a SQLite file is ours and sound, found without changing a byte of it."""

import re
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from math import inf
from pathlib import Path, PurePath

import msgspec

from cheppalle.store import sqlite_schema
from cheppalle.store.contract import StoreError
from cheppalle.store.journal import Journal

# From SQLite's file format.
_MAGIC = b"SQLite format 3\0"
_WRITE_VERSION, _WITHOUT_WAL = slice(18, 19), b"\1"
_APPLICATION = slice(68, 72)
_SMALLEST_PAGE = 512


def inspect(path: Path, seconds: float = inf) -> int:
    """The version of a file that is safe to use. Its pages are checked for so many seconds."""
    try:
        _check_before_opening(path)
        with closing(connect_read_only(path)) as database:
            version = _version(path, database)
            with stoppable(database, seconds):
                _check_contents(path, database)
    except (sqlite3.Error, msgspec.DecodeError, OSError) as error:
        raise StoreError(
            f"{path} is damaged or unreadable ({error}): restore a backup, or choose another --data"
        ) from None
    return version


def looks_like_backup(path: Path) -> bool:
    """Whole or partial. Most other files are told by their size, and are not opened."""
    try:
        if path.is_symlink() or not path.is_file() or path.stat().st_size % _SMALLEST_PAGE:
            return False
        header = _header(path)
    except OSError:
        return False
    if not header.startswith(_MAGIC):
        # A copy gets its header last.
        return not any(header) and bool(re.search(r"\.\d+\.partial$", path.name))
    return int.from_bytes(header[_APPLICATION]) == sqlite_schema.APPLICATION_ID


def has_pending_writes(path: Path) -> bool:
    try:
        return Path(f"{path.resolve()}-wal").stat().st_size > 0
    except FileNotFoundError:
        return False


def connect_read_only(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{sqlite_uri(path.resolve())}?mode=ro", uri=True)


def sqlite_uri(path: PurePath) -> str:
    """SQLite refuses a host in a URI, so that of a Windows share goes into the path."""
    return re.sub("^file://(?!/)", "file:////", path.as_uri())


@contextmanager
def stoppable(database: sqlite3.Connection, seconds: float = inf) -> Iterator[None]:
    """Ctrl-C stops a long statement, and after so many seconds it is quietly given up."""
    deadline = time.monotonic() + seconds
    database.set_progress_handler(lambda: time.monotonic() > deadline, 1000)
    try:
        yield
    except sqlite3.Error as error:
        if getattr(error, "sqlite_errorcode", None) != sqlite3.SQLITE_INTERRUPT:
            raise
        # SQLite swallows what a signal raises inside the handler.
        if time.monotonic() <= deadline:
            raise KeyboardInterrupt from None


def _header(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(_APPLICATION.stop)


def _emptied(path: Path) -> StoreError:
    return StoreError(f"{path} is empty: restore a backup, or delete it to start with no tables")


def _check_before_opening(path: Path) -> None:
    """SQLite would delete the -wal file of an empty database, and apply it to any other."""
    if path.stat().st_size < _SMALLEST_PAGE:
        raise _emptied(path)
    if has_pending_writes(path) and _header(path)[_WRITE_VERSION] == _WITHOUT_WAL:
        raise StoreError(
            f"the -wal file beside {path} is another database's: "
            "restore the backup into an empty folder"
        )


def _version(path: Path, database: sqlite3.Connection) -> int:
    (application,) = database.execute("PRAGMA application_id").fetchone()
    (version,) = database.execute("PRAGMA user_version").fetchone()
    if not database.execute("SELECT 1 FROM sqlite_master").fetchall():
        raise _emptied(path)
    if application != sqlite_schema.APPLICATION_ID:
        raise StoreError(f"{path} is some other program's database")
    if version > len(sqlite_schema.MIGRATIONS):
        raise StoreError(
            f"{path} was written by a newer Cheppalle (schema {version}; "
            f"this one knows up to {len(sqlite_schema.MIGRATIONS)}): upgrade Cheppalle"
        )
    return int(version)


def _check_contents(path: Path, database: sqlite3.Connection) -> None:
    (page_size,) = database.execute("PRAGMA page_size").fetchone()
    # SQLite reads the missing end of a page as zeros.
    if path.stat().st_size % page_size and not has_pending_writes(path):
        raise sqlite3.DatabaseError("it is cut short")
    database.execute("SELECT 1 FROM entries INDEXED BY checkpoints WHERE is_checkpoint LIMIT 0")
    (verdict,) = database.execute("PRAGMA integrity_check(1)").fetchone()
    if verdict != "ok":
        raise sqlite3.DatabaseError(verdict.splitlines()[-1])
    Journal(database)
