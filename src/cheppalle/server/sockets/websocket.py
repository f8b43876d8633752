"""The sending half of one WebSocket.

It writes frames straight to the transport, because aiohttp's writer needs a task to await it.
docs/measurements.md has what that saves. No other part of the server sees a frame.
"""

import asyncio

from aiohttp import WSCloseCode

from cheppalle.host.peers import LARGEST_BACKLOG
from cheppalle.protocol.messages import ErrorCode
from cheppalle.server.sockets.frames import close_frame, pong_frame, text_frame
from cheppalle.server.tables.connection import CLOSING_SECONDS

_CLOSE_CODES: dict[ErrorCode | None, WSCloseCode] = {
    None: WSCloseCode.OK,
    "restarting": WSCloseCode.SERVICE_RESTART,
    "moved": WSCloseCode.SERVICE_RESTART,
    "reloading": WSCloseCode.INTERNAL_ERROR,
    "storage": WSCloseCode.TRY_AGAIN_LATER,
    "unreadable": WSCloseCode.INTERNAL_ERROR,
}


class SocketConnection:
    __slots__ = ("is_open", "transport")

    def __init__(self, transport: asyncio.Transport) -> None:
        self.is_open = True
        self.transport = transport

    @property
    def is_idle(self) -> bool:
        return not (self.transport.is_closing() or self.transport.get_write_buffer_size())

    def send(self, message: bytes) -> None:
        transport = self.transport
        if self.is_open and not transport.is_closing():
            transport.write(text_frame(message))
            if transport.get_write_buffer_size() > LARGEST_BACKLOG:
                self.drop()

    def answer_protocol_ping(self, payload: bytes) -> None:
        self._write(pong_frame(payload))

    def close(self, cause: ErrorCode | None) -> None:
        """Begin the closing handshake. A client that does not finish it is dropped."""
        if self.is_open:
            self._write(close_frame(_CLOSE_CODES.get(cause, WSCloseCode.POLICY_VIOLATION)))
            self.is_open = False
            asyncio.get_running_loop().call_later(CLOSING_SECONDS, self.drop)

    def finish(self) -> None:
        """Nothing more will be read. If this end began the closing, it must not answer it too."""
        if not self.is_open:
            self.transport.close()
        self.is_open = False

    def drop(self) -> None:
        self.is_open = False
        self.transport.abort()

    def _write(self, control_frame: bytes) -> None:
        if self.is_open and not self.transport.is_closing():
            self.transport.write(control_frame)
