"""The default store: one SQLite file, worked from one thread so that a slow disk stops nothing."""

import json
import os
import sqlite3
import time
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from cheppalle.host.log import PAGE, DatedCheckpoint
from cheppalle.host.output import Row
from cheppalle.store.contract import ARRIVALS, ROOM_BYTES, Activity, Claim, Stamped, StoreError
from cheppalle.store.data_folder import lock_folder
from cheppalle.store.journal import Journal
from cheppalle.store.key_file import key_in
from cheppalle.store.sqlite_file import FILE_NAME, open_database
from cheppalle.store.worker import Worker

Result = TypeVar("Result")

_CREATE = """
    INSERT INTO entries (code, seq, is_checkpoint, body, at) SELECT ?1, 0, 1, ?2, ?3
    WHERE NOT EXISTS (SELECT 1 FROM entries WHERE code = ?1)
    AND NOT EXISTS (SELECT 1 FROM expiring WHERE code = ?1)
"""
_EXISTS = "SELECT 1 FROM entries WHERE code = ? AND seq = 0"
_CHECKPOINTS = "FROM entries INDEXED BY checkpoints WHERE code = ? AND is_checkpoint"
_BETWEEN = "FROM entries WHERE code = ? AND seq >= ? AND seq < ? ORDER BY seq"
# In one row, because after each row this thread queues for the interpreter.
_PAGE = f"SELECT max(seq), group_concat(hex(body)) FROM (SELECT seq, body {_BETWEEN})"
_ACTIVITY = """
    SELECT code,
        CASE WHEN max(seq) > 0 THEN 1 ELSE EXISTS (
            SELECT 1 FROM entries
            WHERE code = tables.code AND substr(body, 1, length(?3)) IN (?3, ?4)
        ) END,
        (SELECT at FROM entries WHERE code = tables.code ORDER BY seq DESC LIMIT 1),
        (SELECT at FROM expiring WHERE code = tables.code)
    FROM entries AS tables INDEXED BY checkpoints WHERE is_checkpoint AND code > ?1
    GROUP BY code HAVING min(seq) = 0 ORDER BY code LIMIT ?2
"""
_MARK = "INSERT OR IGNORE INTO expiring SELECT value, ?2 FROM json_each(?1)"
_UNMARK = "DELETE FROM expiring WHERE at NOT NULL AND code IN (SELECT value FROM json_each(?))"
_PURGE = f"""
    DELETE FROM entries
    WHERE code = ?1 AND seq < (SELECT min(seq) FROM entries WHERE code = ?1) + {PAGE}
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
            with self._flushing(durable=True):
                return self._write(_CREATE, code, first, int(self._clock()))

        return await self._run(work)

    async def exists(self, code: str) -> bool:
        return bool(await self._fetch(_EXISTS, code))

    async def span(self, code: str, checkpoint: int | None = None) -> range | None:
        return await self._run(lambda: self._span(code, checkpoint))

    async def entries(self, code: str, span: range) -> list[bytes]:
        def work() -> list[bytes]:
            last, packed = self._database.execute(_PAGE, (code, span.start, span.stop)).fetchone()
            filed = [] if last is None else [bytes.fromhex(each) for each in packed.split(",")]
            rest = span if last is None else range(last + 1, span.stop)
            return filed + [row[3] for row in self._journal.unfiled(code) if row[1] in rest]

        return await self._run(work)

    async def checkpoints(self, code: str, before: int, most: int) -> list[DatedCheckpoint]:
        query = f"SELECT seq, at, body {_CHECKPOINTS} AND seq < ? ORDER BY seq DESC LIMIT ?"
        return [DatedCheckpoint(*row) for row in await self._fetch(query, code, before, most)]

    async def stamped(self, code: str, start: int, most: int) -> list[Stamped]:
        """For a copy, with no server running."""
        await self._run(self._journal.file_everything)
        query = f"SELECT seq, is_checkpoint, body, at {_BETWEEN} LIMIT ?"
        rows = await self._fetch(query, code, start, 2**63 - 1, most)
        return [(code, seq, bool(is_checkpoint), body, at) for seq, is_checkpoint, body, at in rows]

    async def claim(self, code: str, *, take_over: bool) -> Claim | None:
        epoch = self._epochs[code] = next(self._claims)
        await self.unmark([code])
        span = await self.span(code)
        return Claim(epoch, span) if span else None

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

    async def check_writing(self, *, thoroughly: bool) -> None:
        def work() -> None:
            # SQLite goes on writing to a file that has been deleted.
            if not os.path.exists(path := self._folder / FILE_NAME):
                raise StoreError(f"{path} has gone")
            with self._flushing(durable=thoroughly), self._database as database:
                size = ROOM_BYTES if thoroughly else 1
                added = database.execute(
                    "INSERT INTO journal VALUES (NULL, 0, zeroblob(?))", [size]
                )
                database.execute("INSERT INTO entries VALUES ('', 0, 0, x'', 0)")
                database.execute("DELETE FROM journal WHERE id = ?", [added.lastrowid])
                database.execute("DELETE FROM entries WHERE code = ''")

        await self._run(work)

    async def settle(self) -> None:
        await self._fetch("PRAGMA wal_checkpoint(PASSIVE)")

    async def activity(self, after: str, most: int) -> list[Activity]:
        def work() -> list[Activity]:
            now, found = self._clock(), []
            rows = self._database.execute(_ACTIVITY, (after, most, *ARRIVALS))
            for code, has_filed_arrival, filed_at, marked_at in rows:
                unfiled = self._journal.unfiled(code)
                at = unfiled[-1][4] if unfiled else filed_at
                is_used = has_filed_arrival or any(row[3].startswith(ARRIVALS) for row in unfiled)
                marked = None if marked_at is None else now - marked_at
                found.append(Activity(code, bool(is_used), at, now - at, marked))
            return found

        return await self._run(work)

    async def mark(self, codes: Collection[str]) -> None:
        await self._run(lambda: self._write(_MARK, json.dumps([*codes]), int(self._clock())))

    async def unmark(self, codes: Collection[str]) -> None:
        await self._run(lambda: self._write(_UNMARK, json.dumps([*codes])))

    async def delete(self, code: str) -> bool:
        def work() -> bool:
            # Or the journal would bring some of its entries back.
            self._journal.file_overdue(int(self._clock()))
            with self._database as database:
                query = "UPDATE expiring SET at = NULL WHERE code = ? AND at NOT NULL"
                if is_marked := database.execute(query, (code,)).rowcount > 0:
                    database.execute("DELETE FROM entries WHERE code = ? AND seq = 0", (code,))
            return is_marked

        if is_deleted := await self._run(work):
            self.release(code)
        return is_deleted

    async def purge(self) -> bool:
        found = await self._fetch("SELECT code FROM expiring WHERE at IS NULL LIMIT 1")
        if found and not await self._run(lambda: self._write(_PURGE, *found[0])):
            await self._run(lambda: self._write("DELETE FROM expiring WHERE code = ?", *found[0]))
        return bool(found)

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

    def _span(self, code: str, checkpoint: int | None) -> range | None:
        execute = self._database.execute
        which = "DESC LIMIT 1" if checkpoint is None else f"LIMIT 2 OFFSET {checkpoint:d}"
        starts = execute(f"SELECT seq {_CHECKPOINTS} ORDER BY seq {which}", (code,)).fetchall()
        if not (starts and execute(_EXISTS, (code,)).fetchall()):
            return None
        (last,) = execute("SELECT max(seq) FROM entries WHERE code = ?", (code,)).fetchone()
        last = max([last, *(row[1] for row in self._journal.unfiled(code)[-1:])])
        return range(starts[0][0], starts[1][0] if starts[1:] else last + 1)

    def _write(self, statement: str, *values: object) -> bool:
        """Whether it changed anything."""
        with self._database as database:
            return database.execute(statement, values).rowcount > 0

    async def _fetch(self, query: str, *values: object) -> list[Any]:
        return await self._run(lambda: self._database.execute(query, values).fetchall())

    def _commit(self, rows: Sequence[Row], *, durable: bool) -> None:
        with self._flushing(durable=durable):
            self._journal.commit(rows, int(self._clock()))

    @contextmanager
    def _flushing(self, *, durable: bool) -> Iterator[None]:
        database = self._database
        if durable:
            database.execute("PRAGMA synchronous = FULL")
        try:
            yield
        finally:
            if durable:
                database.execute("PRAGMA synchronous = NORMAL")

    async def _run(self, work: Callable[[], Result]) -> Result:
        try:
            return await self._thread.run(work)
        except sqlite3.Error as error:
            raise StoreError(f"the database failed: {error}") from error
