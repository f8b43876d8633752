"""Opening the SQLite file: one server at a time, a schema that it knows, and no harm otherwise."""

import re
import sqlite3
import time
from contextlib import closing
from pathlib import Path, PurePath

from cheppalle.store.contract import StoreError

FILE_NAME = "cheppalle.sqlite3"
APPLICATION_ID = int.from_bytes(b"Nert")

# The schema's version is the number of these that have run. Add to the end; edit none.
MIGRATIONS = (
    f"""
    PRAGMA application_id = {APPLICATION_ID};
    CREATE TABLE entries (
        code TEXT NOT NULL,
        seq INTEGER NOT NULL,
        is_checkpoint INTEGER NOT NULL,
        body BLOB NOT NULL,
        at INTEGER NOT NULL,
        PRIMARY KEY (code, seq)
    ) WITHOUT ROWID;
    CREATE INDEX checkpoints ON entries (code, seq) WHERE is_checkpoint;
    CREATE TABLE journal (id INTEGER PRIMARY KEY, at INTEGER NOT NULL, rows BLOB NOT NULL);
    """,
    # Entries gained kinds that version 1 cannot read. This makes it refuse the file by name.
    "SELECT 1",
    # Tables marked for deletion. With no date, one is deleted and has entries left to purge.
    "CREATE TABLE expiring (code TEXT PRIMARY KEY, at INTEGER) WITHOUT ROWID",
)

# Start-up must not grow with history, so a large file is checked only in part.
_CHECK_SECONDS = 0.2


def lock_folder(folder: Path) -> sqlite3.Connection:
    """Keep other servers out until the result is closed, or this process dies."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        # SQLite's own file lock works alike on every system.
        lock = sqlite3.connect(folder / "server.lock", timeout=0, isolation_level=None)
    except (OSError, sqlite3.Error) as error:
        raise StoreError(f"cannot keep data in {folder}: {error}") from None
    try:
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        lock.close()
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            raise StoreError(
                f"another Cheppalle server is using {folder}: stop it, or choose another --data"
            ) from None
        raise StoreError(f"cannot keep data in {folder}: {error}") from None
    return lock


def open_database(folder: Path) -> sqlite3.Connection:
    path = folder / FILE_NAME
    version = inspect(path) if path.exists() else 0
    try:
        database = sqlite3.connect(path, check_same_thread=False)
    except sqlite3.Error as error:
        raise StoreError(f"cannot open {path}: {error}") from None
    try:
        # On macOS a plain fsync stops at the drive's cache. Elsewhere this changes nothing.
        database.execute("PRAGMA fullfsync = ON")
        database.execute("PRAGMA journal_mode = WAL")
        for number, script in enumerate(MIGRATIONS[version:], start=version + 1):
            database.executescript(f"BEGIN; {script}; PRAGMA user_version = {number}; COMMIT;")
        database.execute("PRAGMA synchronous = NORMAL")
        # Commits wait behind a checkpoint. At the usual 1,000 pages, one takes some 30 ms.
        database.execute("PRAGMA wal_autocheckpoint = 250")
    except sqlite3.Error as error:
        database.close()
        raise StoreError(f"cannot set up {path}: {error}") from None
    return database


def existing_file(folder: Path) -> Path:
    if not (folder / FILE_NAME).exists():
        raise StoreError(f"there is no database in {folder}: name the server's folder with --data")
    return folder / FILE_NAME


def connect_read_only(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{sqlite_uri(path.resolve())}?mode=ro", uri=True)


def sqlite_uri(path: PurePath) -> str:
    """SQLite refuses a host in a URI, so that of a Windows share goes into the path."""
    return re.sub("^file://(?!/)", "file:////", path.as_uri())


def inspect(path: Path) -> int:
    """The version of a file that is safe to use. Any other is refused without a byte changed."""
    try:
        with closing(connect_read_only(path)) as database:
            (application,) = database.execute("PRAGMA application_id").fetchone()
            (version,) = database.execute("PRAGMA user_version").fetchone()
            is_empty = not database.execute("SELECT 1 FROM sqlite_master").fetchall()
            if application != APPLICATION_ID and not is_empty:
                raise StoreError(f"{path} is some other program's database")
            if version > len(MIGRATIONS):
                raise StoreError(
                    f"{path} was written by a newer Cheppalle (schema {version}; "
                    f"this one knows up to {len(MIGRATIONS)}): upgrade Cheppalle"
                )
            _check_pages(database)
    except sqlite3.Error as error:
        raise StoreError(
            f"{path} is damaged or unreadable ({error}): restore a backup, or choose another --data"
        ) from None
    return int(version)


def _check_pages(database: sqlite3.Connection) -> None:
    deadline = time.monotonic() + _CHECK_SECONDS
    database.set_progress_handler(lambda: time.monotonic() > deadline, 1000)
    try:
        (verdict,) = database.execute("PRAGMA quick_check(1)").fetchone()
    except sqlite3.Error as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_INTERRUPT:
            raise
    else:
        if verdict != "ok":
            raise sqlite3.DatabaseError(verdict.splitlines()[-1])
