"""What the two kinds of connection share."""

from abc import ABC, abstractmethod
from collections.abc import Callable

from cheppalle.protocol.messages import Error, Message, Ping, encode_message
from cheppalle.server.sockets.round_trip import RoundTrip

# About a hundred views. A client this far behind has stopped reading.
LARGEST_BACKLOG = 256 * 1024
CLOSING_SECONDS = 2.0


class ClientConnection(ABC):
    __slots__ = ("heard_at", "is_open", "on_reachable", "opened_at", "reachable", "round_trip")

    def __init__(self, now: float) -> None:
        self.is_open = True
        self.opened_at = self.heard_at = now
        self.reachable = True
        self.round_trip = RoundTrip()
        self.on_reachable: Callable[[bool], None] | None = None

    @property
    @abstractmethod
    def is_idle(self) -> bool: ...

    @abstractmethod
    def send(self, message: bytes) -> None: ...

    @abstractmethod
    def close(self) -> None:
        """Once the client has had all that was sent, or has had time to."""

    @abstractmethod
    def drop(self) -> None:
        """At once."""

    def tell(self, message: Message) -> None:
        self.send(encode_message(message))

    def ping(self, now: float) -> None:
        self.send(encode_message(Ping(self.round_trip.ping(now))))

    def set_reachable(self, reachable: bool) -> None:
        self.reachable = reachable
        if self.on_reachable:
            self.on_reachable(reachable)

    def fail(self, error: Error) -> None:
        self.tell(error)
        self.close()
