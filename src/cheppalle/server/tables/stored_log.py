"""One table's log in the store, as its host reads it."""

import logging
from collections.abc import Callable
from dataclasses import dataclass

from cheppalle.host.log import DatedCheckpoint, UnreadableTable
from cheppalle.server.limits.heavy_work import HeavyWork
from cheppalle.store.contract import Store, page_of

log = logging.getLogger(__name__)


class Unwanted(Exception):
    """Whoever asked has gone."""


@dataclass(frozen=True, slots=True)
class StoredLog:
    store: Store
    work: HeavyWork
    code: str
    is_wanted: Callable[[], bool] = lambda: True

    async def span(self, checkpoint: int | None = None) -> range | None:
        return await self.store.span(self.code, checkpoint)

    async def entries(self, span: range) -> list[bytes]:
        if not self.is_wanted():
            raise Unwanted
        return await page_of(self.store, self.code, span)

    async def checkpoints(self, before: int, most: int) -> list[DatedCheckpoint]:
        return await self.store.checkpoints(self.code, before, most)


def report(error: UnreadableTable) -> None:
    log.error("table unreadable", extra={"table": error.code, "cause": repr(error.__cause__)})
