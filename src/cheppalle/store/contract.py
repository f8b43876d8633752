"""What every store does. Nothing above this package knows which one is in use."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Protocol


class StoreError(Exception):
    """The database cannot be opened, read or written. The message says why, for a person."""


class HeldElsewhere(Exception):
    """Another server was the last to claim this table."""


class Row(NamedTuple):
    code: str
    seq: int
    is_checkpoint: bool
    body: bytes


Stamped = tuple[str, int, bool, bytes, int]
"""A row and its Unix time."""


class Log(NamedTuple):
    """A table's entries from one checkpoint up to the next."""

    bodies: list[bytes]
    next_seq: int


class Claim(NamedTuple):
    """The right to append to a table. It lapses at the table's next claim."""

    epoch: int
    log: Log


class Activity(NamedTuple):
    code: str
    has_dealt: bool
    idle_seconds: float


class Store(Protocol):
    async def create(self, code: str, first: bytes) -> bool:
        """Begin a table's log with a checkpoint. False if the code is taken."""

    async def exists(self, code: str) -> bool: ...

    async def read(self, code: str, checkpoint: int | None = None) -> Log | None:
        """From that checkpoint, counted from 0, or else from the last. It claims nothing."""

    async def checkpoints(self, code: str, most: int) -> list[tuple[int, bytes]]:
        """The latest `most`, oldest first, each with its Unix time."""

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

    async def activity(self, after: str, most: int) -> list[Activity]:
        """The next `most` tables, in order of their codes."""

    async def delete(self, code: str) -> None: ...

    async def publish_listings(self, body: bytes) -> None:
        """For the other servers of this store. It replaces what this one published before."""

    async def listings_elsewhere(self, within_seconds: float) -> list[bytes]:
        """What the others have published lately."""

    async def operator_key(self) -> str:
        """Made at first need, and the same for every server that shares this store."""

    async def close(self) -> None: ...
