"""What every store does. Nothing above this package knows which one is in use."""

from collections.abc import AsyncIterator, Collection, Mapping, Sequence
from typing import NamedTuple, Protocol

from cheppalle.host.log import DatedCheckpoint, pages_of
from cheppalle.host.output import Row

# More than a commit needs. A disk with less is full, though the smallest write may still fit.
ROOM_BYTES = 256_000
# How the entries begin that bring a person to a table, the second in version 1. Both are as long.
ARRIVALS = b'["enrolled', b'["seated",'


class StoreError(Exception):
    """The database cannot be opened, read or written. The message says why, for a person."""


class HeldElsewhere(Exception):
    """Another server was the last to claim this table."""


Stamped = tuple[str, int, bool, bytes, int]
"""A row and its Unix time."""


class Claim(NamedTuple):
    """The right to append to a table. It lapses at the table's next claim."""

    epoch: int
    span: range
    """The numbers of the entries from the last checkpoint on."""


class Activity(NamedTuple):
    code: str
    is_used: bool
    """Whether anyone has sat at it: its log has one of `ARRIVALS`, or a second checkpoint."""
    active_at: int
    """The Unix time of its last entry."""
    idle_seconds: float
    marked_seconds: float | None
    """How long it has been marked for deletion, if it is."""


class Store(Protocol):
    async def create(self, code: str, first: bytes) -> bool:
        """Begin a table's log with a checkpoint, durably. False if the code is taken."""

    async def exists(self, code: str) -> bool: ...

    async def span(self, code: str, checkpoint: int | None = None) -> range | None:
        """The entries from a checkpoint up to the next. It is counted from 0, or else the last."""

    async def entries(self, code: str, span: range) -> list[bytes]:
        """For a short span. `pages` reads a long one."""

    async def checkpoints(self, code: str, before: int, most: int) -> list[DatedCheckpoint]:
        """The latest `most` before that entry, newest first."""

    async def claim(self, code: str, *, take_over: bool) -> Claim | None:
        """With all that earlier claims wrote. Unless taking over, it may raise `HeldElsewhere`."""

    def release(self, code: str) -> None:
        """This server is done with its claim, and will append no more."""

    async def lapsed(self, epochs: Mapping[str, int]) -> set[str]:
        """Those of these claims that no longer hold."""

    async def append(
        self, rows: Sequence[Row], epochs: Mapping[str, int], *, durable: bool
    ) -> set[str]:
        """Commit, all at once, the rows of the claims that hold, and return those that do not.

        They survive a crash; if `durable`, a power cut too. After a `StoreError` they may or may
        not be there: the next claim says which.
        """

    async def check_writing(self, *, thoroughly: bool) -> None:
        """Write where the logs go and take it back. If thoroughly, `ROOM_BYTES`, and durably."""

    async def settle(self) -> None:
        """Bring all that is committed to its lasting place on the disk."""

    async def activity(self, after: str, most: int) -> list[Activity]:
        """The next `most` tables, in order of their codes."""

    async def mark(self, codes: Collection[str]) -> None:
        """For deletion. A table that is already marked keeps its date. A claim unmarks it."""

    async def unmark(self, codes: Collection[str]) -> None: ...

    async def delete(self, code: str) -> bool:
        """Only if it is still marked. It is gone at once, and `purge` frees its space."""

    async def purge(self) -> bool:
        """Remove some entries of deleted tables. False once there are none."""

    async def publish_listings(self, body: bytes) -> None:
        """For the other servers of this store. It replaces what this one published before."""

    async def listings_elsewhere(self, within_seconds: float) -> list[bytes]:
        """What the others have published lately."""

    async def operator_key(self) -> str:
        """Made at first need, and the same for every server that shares this store."""

    async def close(self) -> None: ...


async def page_of(store: Store, code: str, span: range) -> list[bytes]:
    if not (page := await store.entries(code, span)):
        raise StoreError(f"table {code} was deleted while it was being read")
    return page


async def pages(store: Store, code: str, span: range) -> AsyncIterator[list[bytes]]:
    for page in pages_of(span):
        yield await page_of(store, code, page)
