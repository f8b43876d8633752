"""What a table needs of a connection, whatever carries it."""

from collections.abc import Hashable
from typing import Protocol

from cheppalle.protocol.messages import ErrorCode

CLOSING_SECONDS = 2.0


class Connection(Hashable, Protocol):
    @property
    def is_idle(self) -> bool:
        """Whether a message sent now could hold up no other."""

    def send(self, message: bytes) -> None:
        """It never waits, so one slow client cannot hold up a table."""

    def close(self, cause: ErrorCode | None) -> None:
        """Once the client has had all that was sent, or has had time to."""
