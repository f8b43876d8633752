"""Reads a table's log a page at a time, in slices.

These are coroutines only so that a driver can wait for its store, and serve its tables between two
slices. They need no event loop.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractAsyncContextManager, contextmanager
from typing import NamedTuple, Protocol, TypeVar

from cheppalle.table.log.entries import Entry, decode_entry
from cheppalle.table.log.record import MOST_PARTS, earlier_part
from cheppalle.table.log.state import MOST_MOVES_PER_MATCH, State
from cheppalle.table.log.version_2 import GuestFinder

Item = TypeVar("Item")

# As many entries as can be read, or purged, with no commit waiting long behind them.
PAGE = 1_000
# One can hold a hundred members with their devices.
_CHECKPOINTS_AT_A_TIME = 10


class DatedCheckpoint(NamedTuple):
    seq: int
    at: int
    body: bytes


class Work(Protocol):
    """How a driver shares its time with work that grows with a table's past."""

    def turn(
        self, entries: int, *, is_for_players: bool = False
    ) -> AbstractAsyncContextManager[None]:
        """Held by a job of about that size while it runs."""

    async def each(self, items: Iterable[Item], work: Callable[[Item], object]) -> None:
        """`work` must be quick for any one item."""


class Log(Protocol):
    @property
    def code(self) -> str: ...

    @property
    def work(self) -> Work: ...

    async def span(self, checkpoint: int | None = None) -> range | None:
        """The entries from a checkpoint up to the next. It is counted from 0, or else the last."""

    async def entries(self, span: range) -> list[bytes]:
        """At most a `PAGE`."""

    async def checkpoints(self, before: int, most: int) -> list[DatedCheckpoint]:
        """The latest `most` before that entry, newest first."""


class Saved(NamedTuple):
    state: State
    length: int
    upgrade: list[Entry]
    """What a log from an earlier version lacks."""


class UnreadableTable(Exception):
    def __init__(self, code: str) -> None:
        super().__init__(f"the saved game of table {code} is damaged")
        self.code = code


@contextmanager
def reading(code: str) -> Iterator[None]:
    """Damage can break a fold in any way at all. It must stop at that one table."""
    try:
        yield
    except Exception as error:
        raise UnreadableTable(code) from error


async def saved_table(log: Log, last: range) -> Saved:
    """`last` is the span of the last checkpoint."""
    state = State()
    async with log.work.turn(len(last), is_for_players=True):
        await fold(log, last, state.apply)
    if state.customs.was_listed is not None:
        return Saved(state, last.stop, [])
    finder = GuestFinder()
    async with log.work.turn(last.stop, is_for_players=True):
        await fold(log, range(last.stop), finder.add)
    return Saved(state, last.stop, finder.upgrade(state))


def pages_of(span: range) -> Iterator[range]:
    return (span[start : start + PAGE] for start in range(0, len(span), PAGE))


async def fold(log: Log, span: range, take: Callable[[Entry], object]) -> None:
    for page in pages_of(span):
        bodies = await log.entries(page)
        with reading(log.code):
            await log.work.each(map(decode_entry, bodies), take)


async def parts_of_match(log: Log, last: range) -> list[range]:
    """In order. One that was set aside and taken up has more than one."""
    parts = [last]
    while len(parts) < MOST_PARTS and sum(map(len, parts)) < MOST_MOVES_PER_MATCH:
        (first,) = await log.entries(parts[0][:1])
        with reading(log.code):
            earlier = earlier_part(decode_entry(first))
        if not (earlier and (span := await log.span(earlier))):
            break
        parts.insert(0, span)
    return parts


async def checkpoints_back(log: Log, before: int, take: Callable[[int, Entry], object]) -> None:
    """The newest first, each with its Unix time."""
    while found := await log.checkpoints(before, _CHECKPOINTS_AT_A_TIME):
        with reading(log.code):
            await log.work.each(found, lambda each: take(each.at, decode_entry(each.body)))
        before = found[-1].seq
