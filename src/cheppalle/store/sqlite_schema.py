"""The SQLite schema, and bringing a database up to it."""

import sqlite3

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


def migrate(database: sqlite3.Connection, version: int) -> None:
    for number, script in enumerate(MIGRATIONS[version:], start=version + 1):
        database.executescript(f"BEGIN; {script}; PRAGMA user_version = {number}; COMMIT;")
