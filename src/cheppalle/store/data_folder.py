"""The folder of the embedded database: its files, who may read them, and one server at a time."""

import sqlite3
import stat
from contextlib import suppress
from pathlib import Path

from cheppalle.store import key_file
from cheppalle.store.contract import StoreError
from cheppalle.store.privacy import OWNER_ONLY, make_private
from cheppalle.store.sqlite_checks import looks_like_backup
from cheppalle.store.sqlite_file import FILE_NAME

_LOCK_NAME = "server.lock"
_SIDE_FILES = "", "-wal", "-shm", "-journal"


def lock_folder(folder: Path) -> sqlite3.Connection:
    """Keep other servers out until the result is closed, or this process dies."""
    try:
        folder.mkdir(0o700, parents=True, exist_ok=True)
        with suppress(FileExistsError):
            (folder / _LOCK_NAME).touch(OWNER_ONLY, exist_ok=False)
        # SQLite's own file lock works alike on every system.
        lock = sqlite3.connect(folder / _LOCK_NAME, timeout=0, isolation_level=None)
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
    _make_folder_private(folder)
    return lock


def existing_file(folder: Path) -> Path:
    try:
        (folder / FILE_NAME).stat()
    except (FileNotFoundError, NotADirectoryError):
        raise StoreError(
            f"there is no database in {folder}: name the server's folder with --data"
        ) from None
    except OSError as error:
        raise StoreError(f"cannot read {folder}: {error.strerror}") from None
    _make_folder_private(folder)
    return folder / FILE_NAME


def make_backups_private(folder: Path, *, but: frozenset[str] = frozenset()) -> bool:
    """Whether the folder has nothing else."""
    try:
        files = [each for each in folder.iterdir() if each.name not in but]
    except OSError:
        return False
    backups = [each for each in files if looks_like_backup(each)]
    for each in backups:
        make_private(each)
    return backups == files


def _make_folder_private(folder: Path) -> None:
    # SQLite keeps its side files beside the real file, and gives new ones that file's mode.
    database = (folder / FILE_NAME).resolve()
    for path in (
        *(database.with_name(database.name + each) for each in _SIDE_FILES),
        folder / key_file.FILE_NAME,
        folder / _LOCK_NAME,
    ):
        make_private(path)
    own = frozenset({*(FILE_NAME + each for each in _SIDE_FILES), key_file.FILE_NAME, _LOCK_NAME})
    # A folder that has other uses, such as a home folder or /tmp, is not ours to close.
    if make_backups_private(folder, but=own) and not folder.stat().st_mode & stat.S_ISVTX:
        make_private(folder)
