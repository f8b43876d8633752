"""What a table needs of a connection, whatever carries it."""

from collections.abc import Hashable
from typing import Protocol

from cheppalle.protocol.messages import Error


class Connection(Hashable, Protocol):
    opened_at: float

    @property
    def is_idle(self) -> bool:
        """Whether a message sent now could hold up no other."""

    def send(self, message: bytes) -> None:
        """An encoded message. It never waits, so one slow client cannot hold up a table."""

    def fail(self, error: Error) -> None:
        """Say why, and close."""

    def close(self) -> None: ...
