"""The sending half of one WebSocket."""

import asyncio
from typing import Protocol

from aiohttp import WSCloseCode

from cheppalle.server.frames import frame
from cheppalle.server.round_trip import RoundTrip
from cheppalle.table.messages import Error, Ping

# About a hundred views. A socket this far behind has stopped reading.
LARGEST_BACKLOG = 256 * 1024
_CLOSING_SECONDS = 2.0
_CLOSE_CODES = {
    "restarting": WSCloseCode.SERVICE_RESTART,
    "moved": WSCloseCode.SERVICE_RESTART,
    "storage": WSCloseCode.TRY_AGAIN_LATER,
    "unreadable": WSCloseCode.INTERNAL_ERROR,
}


class Listener(Protocol):
    def reachability_changed(self, connection: "Connection") -> None: ...


class Connection:
    """Writes to the transport and never waits, so one slow socket cannot hold up a table."""

    __slots__ = ("heard_at", "is_open", "listener", "reachable", "round_trip", "transport")

    def __init__(self, transport: asyncio.Transport, now: float) -> None:
        self.transport = transport
        self.is_open = True
        self.heard_at = now
        self.reachable = True
        self.round_trip = RoundTrip()
        self.listener: Listener | None = None

    def send(self, data: bytes) -> None:
        transport = self.transport
        if self.is_open and not transport.is_closing():
            transport.write(data)
            if transport.get_write_buffer_size() > LARGEST_BACKLOG:
                self.drop()

    def ping(self, now: float) -> None:
        self.send(frame(Ping(self.round_trip.ping(now))))

    def set_reachable(self, reachable: bool) -> None:
        self.reachable = reachable
        if self.listener:
            self.listener.reachability_changed(self)

    def fail(self, error: Error) -> None:
        self.send(frame(error))
        self.close(_CLOSE_CODES.get(error.code, WSCloseCode.POLICY_VIOLATION))

    def close(self, code: WSCloseCode = WSCloseCode.OK) -> None:
        """Begin the closing handshake. A client that does not finish it is dropped."""
        if self.is_open:
            self.send(b"\x88\x02" + code.to_bytes(2))
            self.is_open = False
            asyncio.get_running_loop().call_later(_CLOSING_SECONDS, self.drop)

    def drop(self) -> None:
        self.is_open = False
        self.transport.abort()
