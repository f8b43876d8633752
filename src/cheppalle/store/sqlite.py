"""The default store: one SQLite file, worked from one thread so that the event loop never waits."""

import sqlite3
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeVar

from cheppalle.store.contract import Activity, Log, Row, StoreError
from cheppalle.store.sqlite_file import claim_folder, open_database
from cheppalle.store.worker import Worker

Result = TypeVar("Result")

_INSERT = "INSERT INTO entries (code, seq, is_checkpoint, body, at) VALUES (?, ?, ?, ?, ?)"
_FROM_LAST_CHECKPOINT = """
    SELECT seq, body FROM entries
    WHERE code = ?1 AND seq >= (
        SELECT max(seq) FROM entries INDEXED BY checkpoints WHERE code = ?1 AND is_checkpoint
    )
    ORDER BY seq
"""
_ACTIVITY = """
    SELECT code, max(seq) > 0, ?3 - (
        SELECT at FROM entries WHERE code = tables.code ORDER BY seq DESC LIMIT 1
    )
    FROM entries AS tables INDEXED BY checkpoints WHERE is_checkpoint AND code > ?1
    GROUP BY code ORDER BY code LIMIT ?2
"""


class SqliteStore:
    def __init__(self, folder: Path, clock: Callable[[], float] = time.time) -> None:
        self._clock = clock
        self._claim = claim_folder(folder)
        try:
            self._database = open_database(folder)
        except StoreError:
            self._claim.close()
            raise
        self._thread = Worker("sqlite")

    async def create(self, code: str, first: bytes) -> bool:
        def work() -> bool:
            try:
                self._commit([Row(code, 0, True, first)], durable=False)
            except sqlite3.IntegrityError:
                return False
            return True

        return await self._run(work)

    async def exists(self, code: str) -> bool:
        query = "SELECT 1 FROM entries WHERE code = ? AND seq = 0"
        return await self._run(lambda: bool(self._database.execute(query, (code,)).fetchall()))

    async def read(self, code: str) -> Log | None:
        rows = await self._run(
            lambda: self._database.execute(_FROM_LAST_CHECKPOINT, (code,)).fetchall()
        )
        return Log([body for _, body in rows], rows[-1][0] + 1) if rows else None

    async def append(self, rows: Sequence[Row], *, durable: bool) -> None:
        await self._run(lambda: self._commit(rows, durable=durable))

    async def activity(self, after: str, most: int) -> list[Activity]:
        values = after, most, self._clock()
        rows = await self._run(lambda: self._database.execute(_ACTIVITY, values).fetchall())
        return [Activity(code, bool(has_dealt), idle) for code, has_dealt, idle in rows]

    async def delete(self, code: str) -> None:
        def work() -> None:
            with self._database:
                self._database.execute("DELETE FROM entries WHERE code = ?", (code,))

        await self._run(work)

    async def close(self) -> None:
        await self._run(self._database.close)
        self._thread.stop()
        self._claim.close()

    def _commit(self, rows: Sequence[Row], *, durable: bool) -> None:
        database, at = self._database, int(self._clock())
        if durable:
            database.execute("PRAGMA synchronous = FULL")
        try:
            with database:
                database.executemany(_INSERT, [(*row, at) for row in rows])
        finally:
            if durable:
                database.execute("PRAGMA synchronous = NORMAL")

    async def _run(self, work: Callable[[], Result]) -> Result:
        try:
            return await self._thread.run(work)
        except sqlite3.Error as error:
            raise StoreError(f"the database failed: {error}") from error
