"""What every store does. Nothing above this package knows which one is in use."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol


class StoreError(Exception):
    """The database cannot be opened, read or written. The message says why, for a person."""


class Row(NamedTuple):
    code: str
    seq: int
    is_checkpoint: bool
    body: bytes


class Log(NamedTuple):
    """A table's entries from one checkpoint up to the next."""

    bodies: list[bytes]
    next_seq: int


class Activity(NamedTuple):
    code: str
    has_dealt: bool
    idle_seconds: float


class Store(Protocol):
    async def create(self, code: str, first: bytes) -> bool:
        """Begin a table's log with a checkpoint. False if the code is taken."""

    async def exists(self, code: str) -> bool: ...

    async def read(self, code: str, checkpoint: int | None = None) -> Log | None:
        """From that checkpoint, counted from 0, or else from the last."""

    async def checkpoints(self, code: str, most: int) -> list[tuple[int, bytes]]:
        """The latest `most`, oldest first, each with its Unix time."""

    async def append(self, rows: Sequence[Row], *, durable: bool) -> None:
        """Commit all of `rows` or none. They survive a crash; if `durable`, a power cut too."""

    async def activity(self, after: str, most: int) -> list[Activity]:
        """The next `most` tables, in order of their codes."""

    async def delete(self, code: str) -> None: ...

    async def close(self) -> None: ...
