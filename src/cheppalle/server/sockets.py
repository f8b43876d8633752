"""The receiving half of a table's WebSocket: decode, limit, and pass to the table."""

import asyncio
from typing import cast

import msgspec
from aiohttp import WSCloseCode, WSMsgType, web

from cheppalle.server import metrics
from cheppalle.server.allowance import Allowance, Rate
from cheppalle.server.connection import Connection
from cheppalle.server.context import CONTEXT, existing_code
from cheppalle.server.frames import frame, pong_frame
from cheppalle.server.origins import check_origin
from cheppalle.server.room import WRITE_FAILED, Room
from cheppalle.server.rooms import RESTARTING, Rooms, Unreadable
from cheppalle.store.contract import StoreError
from cheppalle.table.messages import Error
from cheppalle.table.requests import Join, Pong, Request, decode_request

LARGEST_FRAME = 4096
MESSAGES = Rate(per_second=40, at_once=120)
JOIN_SECONDS = 10.0
_WORTH_REPORTING_SECONDS = 0.0015

_TOO_FAST = Error(f"more than {MESSAGES.per_second:g} messages a second", "too_fast")
_NEVER_JOINED = Error(f"a socket must join within {JOIN_SECONDS:g} s", "join_timeout")


async def table_socket(request: web.Request) -> web.StreamResponse:
    context = request.app[CONTEXT]
    check_origin(request, context.settings)
    code = await existing_code(request)
    with context.limits.caller(request).socket(), metrics.SOCKETS.track_inprogress():
        socket = web.WebSocketResponse(compress=False, autoping=False, max_msg_size=LARGEST_FRAME)
        try:
            await socket.prepare(request)
        except ConnectionError:
            return web.Response(status=400)
        transport = cast("asyncio.Transport", request.transport)
        connection = Connection(transport, asyncio.get_running_loop().time())
        context.heartbeat.add(connection)
        try:
            await _Reader(context.rooms, code, connection).run(socket)
        finally:
            connection.is_open = False
            context.heartbeat.discard(connection)
    return socket


class _Reader:
    __slots__ = ("_code", "_connection", "_reported", "_room", "_rooms")

    def __init__(self, rooms: Rooms, code: str, connection: Connection) -> None:
        self._rooms = rooms
        self._code = code
        self._connection = connection
        self._room: Room | None = None
        self._reported = 0.0

    async def run(self, socket: web.WebSocketResponse) -> None:
        loop, connection = asyncio.get_running_loop(), self._connection
        allowance = Allowance(MESSAGES, loop.time())
        deadline = loop.call_later(JOIN_SECONDS, self._insist_on_joining)
        try:
            async for received in socket:
                if not connection.is_open:
                    continue
                now = connection.heard_at = loop.time()
                if not connection.reachable:
                    connection.set_reachable(True)
                if not allowance.spend(now):
                    metrics.LIMITED.labels("messages").inc()
                    connection.fail(_TOO_FAST)
                elif received.type is WSMsgType.PING:
                    connection.send(pong_frame(received.data))
                elif received.type in (WSMsgType.TEXT, WSMsgType.BINARY):
                    request = self._decode(received.data)
                    if type(request) is Pong:
                        self._measure(request, now)
                    elif request and self._room:
                        self._room.receive(connection, request, now)
                    elif request:
                        await self._enter(request)
        finally:
            deadline.cancel()
            if self._room:
                self._room.leave(connection)

    def _measure(self, pong: Pong, now: float) -> None:
        round_trip = self._connection.round_trip
        if not round_trip.pong(pong.id, now) or not self._room:
            return
        if abs(round_trip.seconds - self._reported) > _WORTH_REPORTING_SECONDS:
            self._reported = round_trip.seconds
            self._room.measure(self._connection, now)

    def _decode(self, data: str | bytes) -> Request | None:
        try:
            return decode_request(data)
        except (ValueError, msgspec.DecodeError, RecursionError) as error:
            self._connection.send(
                frame(Error(f"not a valid message: {error}"[:200], "bad_message"))
            )
            return None

    async def _enter(self, request: Request) -> None:
        connection = self._connection
        if not isinstance(request, Join):
            connection.send(frame(Error("the first message must be join", "join_first")))
            return
        try:
            room = await self._rooms.open(self._code)
        except StoreError:
            connection.fail(WRITE_FAILED, WSCloseCode.TRY_AGAIN_LATER)
            return
        except Unreadable as error:
            connection.fail(Error(str(error), "unreadable"), WSCloseCode.INTERNAL_ERROR)
            return
        if room is None:
            connection.fail(Error(f"there is no table {self._code}", "unknown_table"))
        elif self._rooms.is_closing or not room.is_open:
            connection.fail(RESTARTING, WSCloseCode.SERVICE_RESTART)
        else:
            self._room = room
            room.enter(connection)
            room.receive(connection, request, asyncio.get_running_loop().time())

    def _insist_on_joining(self) -> None:
        if not (self._room and self._room.table.has_joined(self._connection)):
            self._connection.fail(_NEVER_JOINED)
