"""The default store: one SQLite file, worked from one thread so that a slow disk stops nothing."""

import sqlite3
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import TypeVar

import msgspec

from cheppalle.store.contract import Activity, Claim, Log, Row, Stamped, StoreError
from cheppalle.store.journal import Journal
from cheppalle.store.key_file import key_in
from cheppalle.store.sqlite_file import lock_folder, open_database
from cheppalle.store.worker import Worker

Result = TypeVar("Result")

_INSERT = "INSERT INTO entries (code, seq, is_checkpoint, body, at) VALUES (?, ?, ?, ?, ?)"
_CHECKPOINTS = "FROM entries INDEXED BY checkpoints WHERE code = ? AND is_checkpoint ORDER BY seq"
_BETWEEN = "SELECT seq, body FROM entries WHERE code = ? AND seq >= ? AND seq < ? ORDER BY seq"
_ACTIVITY = """
    SELECT code, max(seq) > 0, ?3 - (
        SELECT at FROM entries WHERE code = tables.code ORDER BY seq DESC LIMIT 1
    )
    FROM entries AS tables INDEXED BY checkpoints WHERE is_checkpoint AND code > ?1
    GROUP BY code ORDER BY code LIMIT ?2
"""


class SqliteStore:
    def __init__(self, folder: Path, clock: Callable[[], float] = time.time) -> None:
        self._folder = folder
        self._clock = clock
        # Only this process can open the folder, so claims need not be stored.
        self._epochs: dict[str, int] = {}
        self._claims = count(1)
        self._lock = lock_folder(folder)
        try:
            self._database = open_database(folder)
            self._journal = Journal(self._database)
        except StoreError:
            self._lock.close()
            raise
        except (sqlite3.Error, msgspec.DecodeError) as error:
            self._lock.close()
            raise StoreError(f"the database in {folder} is damaged: {error}") from None
        self._thread = Worker("sqlite")

    async def create(self, code: str, first: bytes) -> bool:
        def work() -> bool:
            try:
                with self._database:
                    self._database.execute(_INSERT, (code, 0, True, first, int(self._clock())))
            except sqlite3.IntegrityError:
                return False
            return True

        return await self._run(work)

    async def exists(self, code: str) -> bool:
        query = "SELECT 1 FROM entries WHERE code = ? AND seq = 0"
        return await self._run(lambda: bool(self._database.execute(query, (code,)).fetchall()))

    async def read(self, code: str, checkpoint: int | None = None) -> Log | None:
        return await self._run(lambda: self._read(code, checkpoint))

    async def checkpoints(self, code: str, most: int) -> list[tuple[int, bytes]]:
        query = f"SELECT at, body {_CHECKPOINTS} DESC LIMIT ?"
        return await self._run(lambda: self._database.execute(query, (code, most)).fetchall()[::-1])

    async def whole_log(self, code: str) -> list[Stamped]:
        await self._run(self._journal.file_everything)
        query = "SELECT seq, is_checkpoint, body, at FROM entries WHERE code = ? ORDER BY seq"
        rows = await self._run(lambda: self._database.execute(query, (code,)).fetchall())
        return [(code, seq, bool(is_checkpoint), body, at) for seq, is_checkpoint, body, at in rows]

    async def claim(self, code: str, *, take_over: bool) -> Claim | None:
        epoch = self._epochs[code] = next(self._claims)
        log = await self.read(code)
        return Claim(epoch, log) if log else None

    def release(self, code: str) -> None:
        self._epochs.pop(code, None)

    async def lapsed(self, epochs: Mapping[str, int]) -> set[str]:
        return {code for code, epoch in epochs.items() if self._epochs.get(code) != epoch}

    async def append(
        self, rows: Sequence[Row], epochs: Mapping[str, int], *, durable: bool
    ) -> set[str]:
        if lapsed := await self.lapsed(epochs):
            rows = [row for row in rows if row.code not in lapsed]
        await self._run(lambda: self._commit(rows, durable=durable))
        return lapsed

    async def activity(self, after: str, most: int) -> list[Activity]:
        await self._run(self._journal.file_everything)
        values = after, most, self._clock()
        rows = await self._run(lambda: self._database.execute(_ACTIVITY, values).fetchall())
        return [Activity(code, bool(has_dealt), idle) for code, has_dealt, idle in rows]

    async def delete(self, code: str) -> None:
        self.release(code)

        def work() -> None:
            self._journal.file_everything()
            with self._database:
                self._database.execute("DELETE FROM entries WHERE code = ?", (code,))

        await self._run(work)

    async def publish_listings(self, body: bytes) -> None:
        """No other server shares this store."""

    async def listings_elsewhere(self, within_seconds: float) -> list[bytes]:
        return []

    async def operator_key(self) -> str:
        return await self._run(lambda: key_in(self._folder))

    async def close(self) -> None:
        # What cannot be filed now is safe in the journal.
        with suppress(StoreError):
            await self._run(self._journal.file_everything)
        await self._run(self._database.close)
        self._thread.stop()
        self._lock.close()

    def _read(self, code: str, checkpoint: int | None) -> Log | None:
        which = "DESC LIMIT 1" if checkpoint is None else f"LIMIT 2 OFFSET {checkpoint:d}"
        starts = [
            seq for (seq,) in self._database.execute(f"SELECT seq {_CHECKPOINTS} {which}", (code,))
        ]
        if not starts:
            return None
        start, end = [*starts, 2**63 - 1][:2]
        rows = self._database.execute(_BETWEEN, (code, start, end)).fetchall()
        filed = rows[-1][0]
        rows += [
            (seq, body) for _, seq, _, body, _ in self._journal.unfiled(code) if filed < seq < end
        ]
        return Log([body for _, body in rows], rows[-1][0] + 1)

    def _commit(self, rows: Sequence[Row], *, durable: bool) -> None:
        database = self._database
        if durable:
            database.execute("PRAGMA synchronous = FULL")
        try:
            self._journal.commit(rows, int(self._clock()))
        finally:
            if durable:
                database.execute("PRAGMA synchronous = NORMAL")

    async def _run(self, work: Callable[[], Result]) -> Result:
        try:
            return await self._thread.run(work)
        except sqlite3.Error as error:
            raise StoreError(f"the database failed: {error}") from error
