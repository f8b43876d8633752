"""One commit for every table that has moved since the last."""

import asyncio
import logging
from typing import Protocol

from cheppalle.store.contract import Row, Store, StoreError

log = logging.getLogger(__name__)


class Writer(Protocol):
    def committed(self, next_seq: int) -> None: ...

    def write_failed(self) -> None: ...


class Committer:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._waiting: dict[Writer, list[Row]] = {}
        self._durable = False
        self._task: asyncio.Task[None] | None = None

    def submit(self, writer: Writer, rows: list[Row], *, durable: bool) -> None:
        self._waiting.setdefault(writer, []).extend(rows)
        self._durable |= durable
        if self._task is None:
            self._task = asyncio.create_task(self._commit_all())

    async def drain(self) -> None:
        while self._task:
            await asyncio.shield(self._task)

    async def _commit_all(self) -> None:
        try:
            while self._waiting:
                await self._commit_batch()
        finally:
            self._task = None

    async def _commit_batch(self) -> None:
        batch, self._waiting = self._waiting, {}
        durable, self._durable = self._durable, False
        try:
            await self._store.append([r for rows in batch.values() for r in rows], durable=durable)
        except StoreError as error:
            log.error("write failed", extra={"tables": len(batch), "cause": str(error)})
            for writer in batch:
                # Its later entries rest on the ones that were lost.
                self._waiting.pop(writer, None)
                writer.write_failed()
        else:
            for writer, rows in batch.items():
                writer.committed(rows[-1].seq + 1)
