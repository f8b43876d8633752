"""Reads a table's log from the store, a page at a time, as heavy work."""

import logging
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from cheppalle.server.limits.heavy_work import HeavyWork
from cheppalle.store.contract import DatedCheckpoint, Store, pages
from cheppalle.table.log.entries import Entry, decode_entry
from cheppalle.table.log.record import MOST_PARTS, earlier_part
from cheppalle.table.log.state import MOST_MOVES_PER_MATCH

log = logging.getLogger(__name__)

# One can hold a hundred members with their devices.
_CHECKPOINTS_AT_A_TIME = 10


class UnreadableTable(Exception):
    pass


@contextmanager
def reading(code: str) -> Iterator[None]:
    """Damage can break a fold in any way at all. It must stop at that one table."""
    try:
        yield
    except Exception as error:
        log.error("table unreadable", extra={"table": code, "cause": repr(error)})
        raise UnreadableTable(f"the saved game of table {code} is damaged") from error


@dataclass(frozen=True, slots=True)
class LogReader:
    store: Store
    heavy: HeavyWork

    async def fold(
        self, code: str, span: range, take: Callable[[Entry], object]
    ) -> AsyncIterator[None]:
        """Yields after each page, when the caller may use what it has, or give up."""
        async for page in pages(self.store, code, span):
            with reading(code):
                await self.heavy.each(map(decode_entry, page), take)
            yield

    async def parts_of_match(self, code: str, last: range) -> list[range]:
        """In order. One that was set aside and taken up has more than one."""
        parts = [last]
        while len(parts) < MOST_PARTS and sum(map(len, parts)) < MOST_MOVES_PER_MATCH:
            first = await self.store.entries(code, parts[0][:1])
            with reading(code):
                earlier = earlier_part(decode_entry(first[0]))
            if not (earlier and (span := await self.store.span(code, earlier))):
                break
            parts.insert(0, span)
        return parts

    async def checkpoints_back(
        self, code: str, before: int, most: int, take: Callable[[int, Entry], object]
    ) -> None:
        """The newest first, each with its Unix time."""

        def decoded(each: DatedCheckpoint) -> None:
            take(each.at, decode_entry(each.body))

        while found := await self.store.checkpoints(
            code, before, min(most, _CHECKPOINTS_AT_A_TIME)
        ):
            with reading(code):
                await self.heavy.each(found, decoded)
            before, most = found[-1].seq, most - len(found)
