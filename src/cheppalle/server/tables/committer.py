"""One commit for every table that has moved since the last."""

import asyncio
import logging
from time import perf_counter
from typing import Protocol

from cheppalle.host.output import Row
from cheppalle.server.process import metrics
from cheppalle.server.tables.health import Health
from cheppalle.store.contract import Store, StoreError

log = logging.getLogger(__name__)

# A commit costs several moves' worth of work, so a busy server gathers for this long between them.
# A quiet one commits at once.
COMMIT_INTERVAL_SECONDS = 0.012


class Writer(Protocol):
    code: str
    epoch: int

    def committed(self, next_seq: int) -> None: ...

    def write_failed(self) -> None: ...

    def claim_lapsed(self) -> None: ...


class Committer:
    def __init__(self, store: Store, health: Health) -> None:
        self._store = store
        self._health = health
        self._waiting: dict[Writer, list[Row]] = {}
        self._durable = False
        self._next_commit_at = 0.0
        self._flushes: list[asyncio.Future[None]] = []
        self._task: asyncio.Task[None] | None = None

    def submit(self, writer: Writer, rows: list[Row], *, durable: bool) -> None:
        self._waiting.setdefault(writer, []).extend(rows)
        self._durable |= durable
        if self._task is None:
            self._task = asyncio.create_task(self._commit_all())

    def release(self, writer: Writer) -> None:
        """Give up its claim, and drop what it has waiting, which nobody has been told of."""
        self._waiting.pop(writer, None)
        self._store.release(writer.code)

    async def flush(self) -> None:
        """Wait until everything submitted so far has been committed, or has failed."""
        if self._task:
            self._flushes.append(flushed := asyncio.get_running_loop().create_future())
            await asyncio.shield(flushed)

    async def _commit_all(self) -> None:
        loop = asyncio.get_running_loop()
        try:
            while self._waiting or self._flushes:
                if (rest := self._next_commit_at - loop.time()) > 0:
                    await asyncio.sleep(rest)
                self._next_commit_at = loop.time() + COMMIT_INTERVAL_SECONDS
                flushes, self._flushes = self._flushes, []
                if self._waiting:
                    await self._commit_batch()
                for flushed in flushes:
                    flushed.set_result(None)
        finally:
            self._task = None

    async def _commit_batch(self) -> None:
        batch, self._waiting = self._waiting, {}
        durable, self._durable = self._durable, False
        all_rows = [row for rows in batch.values() for row in rows]
        epochs = {writer.code: writer.epoch for writer in batch}
        began_at = perf_counter()
        try:
            lapsed = await self._store.append(all_rows, epochs, durable=durable)
        except StoreError as error:
            metrics.WRITE_FAILURES.inc()
            log.error("write failed", extra={"tables": len(batch), "cause": str(error)})
            self._health.failed(error)
            for writer in batch:
                writer.write_failed()
        else:
            metrics.ENTRIES.inc(len(all_rows))
            metrics.COMMIT_SECONDS.observe(perf_counter() - began_at)
            for writer, rows in batch.items():
                if writer.code in lapsed:
                    writer.claim_lapsed()
                else:
                    writer.committed(rows[-1].seq + 1)
