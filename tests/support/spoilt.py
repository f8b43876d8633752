"""A SQLite file, and the ways in which it goes bad, each with a word of its refusal."""

import os
import sqlite3
from contextlib import closing

from cheppalle.store.sqlite import SqliteStore
from cheppalle.store.sqlite_file import FILE_NAME
from tests.support.store_contract import write


async def sound_file(folder):
    store = SqliteStore(folder)
    await store.create("KQ7M3P", b"first")
    await write(store, "KQ7M3P", *[b"x" * 50] * 499)
    await store.close()
    return folder / FILE_NAME


def _executing(script):
    def spoil(path):
        with closing(sqlite3.connect(path)) as database:
            database.executescript(script)

    return spoil


def _overwrite_last_page(path):
    path.write_bytes(path.read_bytes()[:-4096] + b"\xff" * 4096)


_WRONG_INDEX = """
    PRAGMA writable_schema = ON;
    UPDATE sqlite_master SET sql = sql || ' OR seq = 499' WHERE name = 'checkpoints'
"""
SPOILT = {
    "no bytes": (lambda path: os.truncate(path, 0), "is empty"),
    "one byte": (lambda path: os.truncate(path, 1), "is empty"),
    "no schema": (
        _executing("DROP TABLE entries; DROP TABLE journal; DROP TABLE expiring"),
        "is empty",
    ),
    "no entries": (_executing("DROP TABLE entries"), "damaged"),
    "newer": (_executing("PRAGMA user_version = 99"), "newer Cheppalle"),
    "foreign": (_executing("PRAGMA application_id = 7"), "other program"),
    "text": (lambda path: path.write_text("not a database at all" * 99), "damaged"),
    "zeros": (lambda path: path.write_bytes(bytes(path.stat().st_size)), "damaged"),
    "cut in a page": (lambda path: os.truncate(path, 10_000), "damaged"),
    "cut between pages": (lambda path: os.truncate(path, 5 * 4096), "damaged"),
    "cut by a byte": (lambda path: os.truncate(path, path.stat().st_size - 1), "damaged"),
    "a bad page": (_overwrite_last_page, "damaged"),
    "a wrong index": (_executing(_WRONG_INDEX), "damaged"),
    "a bad journal": (_executing("INSERT INTO journal VALUES (1, 0, x'c1')"), "damaged"),
}
