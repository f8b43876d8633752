"""The receiving half of a table's WebSocket: decode, limit, and pass to the table."""

import asyncio
from typing import cast

import msgspec
from aiohttp import WSMsgType, web

from cheppalle.server import metrics
from cheppalle.server.allowance import Allowance, Rate
from cheppalle.server.connection import Connection
from cheppalle.server.context import CONTEXT, existing_code
from cheppalle.server.door import Door
from cheppalle.server.frames import frame, pong_frame
from cheppalle.server.origins import check_origin
from cheppalle.table.messages import Error
from cheppalle.table.requests import Pong, Request, decode_request

LARGEST_FRAME = 4096
MESSAGES = Rate(per_second=40, at_once=120)

_DATA = (WSMsgType.TEXT, WSMsgType.BINARY)
_TOO_FAST = Error(f"more than {MESSAGES.per_second:g} messages a second", "too_fast")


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
        door = Door(context.rooms, code, connection)
        context.heartbeat.add(connection)
        try:
            # In a task of its own, a message does not climb through aiohttp's handlers to wake it.
            await asyncio.create_task(_read(socket, connection, door))
        finally:
            connection.is_open = False
            context.heartbeat.discard(connection)
            door.close()
            # A cut socket keeps its error, whose traceback keeps the socket: 50 kB a table that
            # only a whole collection would free.
            if error := socket.exception():
                error.__traceback__ = error.__context__ = None
    return socket


async def _read(socket: web.WebSocketResponse, connection: Connection, door: Door) -> None:
    clock = asyncio.get_running_loop().time
    allowance = Allowance(MESSAGES, clock())
    async for received in socket:
        if not connection.is_open:
            continue
        now = connection.heard_at = clock()
        if not connection.reachable:
            connection.set_reachable(True)
        if not allowance.spend(now):
            metrics.LIMITED.labels("messages").inc()
            connection.fail(_TOO_FAST)
        elif received.type is WSMsgType.PING:
            connection.send(pong_frame(received.data))
        elif received.type in _DATA and (request := _decode(connection, received.data)):
            if type(request) is Pong:
                if (pinged_at := connection.round_trip.pong(request.id, now)) is not None:
                    await door.answered(pinged_at, now)
            elif door.room:
                door.room.receive(connection, request, now)
            else:
                await door.knock(request)


def _decode(connection: Connection, data: str | bytes) -> Request | None:
    try:
        return decode_request(data)
    except (ValueError, msgspec.DecodeError, RecursionError) as error:
        connection.send(frame(Error(f"not a valid message: {error}"[:200], "bad_message")))
        return None
