"""The receiving half of a table's WebSocket: decode, limit, and pass to the table."""

import asyncio
from typing import cast

import msgspec
from aiohttp import WSCloseCode, WSMsgType, web

from cheppalle.server.allowance import Allowance, Rate
from cheppalle.server.connection import Connection
from cheppalle.server.context import CONTEXT, Context, existing_code
from cheppalle.server.frames import frame
from cheppalle.server.room import Room
from cheppalle.table.messages import Error
from cheppalle.table.requests import Join, Pong, Request, decode_request

LARGEST_FRAME = 4096
MESSAGES = Rate(per_second=40, at_once=120)

_TOO_FAST = Error(f"more than {MESSAGES.per_second:g} messages a second", "too_fast")


async def table_socket(request: web.Request) -> web.StreamResponse:
    context = request.app[CONTEXT]
    code = await existing_code(request)
    socket = web.WebSocketResponse(compress=False, max_msg_size=LARGEST_FRAME)
    await socket.prepare(request)
    transport = cast("asyncio.Transport", request.transport)
    connection = Connection(transport, asyncio.get_running_loop().time())
    context.heartbeat.add(connection)
    try:
        await _listen(context, code, socket, connection)
    finally:
        connection.is_open = False
        context.heartbeat.discard(connection)
    return socket


async def _listen(
    context: Context, code: str, socket: web.WebSocketResponse, connection: Connection
) -> None:
    clock = asyncio.get_running_loop().time
    allowance = Allowance(MESSAGES, clock())
    room: Room | None = None
    try:
        async for received in socket:
            if not connection.is_open or received.type is WSMsgType.ERROR:
                continue
            now = connection.heard_at = clock()
            if not connection.reachable:
                connection.set_reachable(True)
            if not allowance.spend(now):
                connection.fail(_TOO_FAST)
                continue
            request = _decode(connection, received.data)
            if request is None or isinstance(request, Pong):
                continue
            if room is None:
                room = await _enter(context, code, connection, request)
                now = clock()
            if room:
                room.receive(connection, request, now)
    finally:
        if room:
            room.leave(connection)


def _decode(connection: Connection, data: str | bytes) -> Request | None:
    try:
        return decode_request(data)
    except (ValueError, msgspec.DecodeError, RecursionError) as error:
        connection.send(frame(Error(f"not a valid message: {error}"[:200], "bad_message")))
        return None


async def _enter(
    context: Context, code: str, connection: Connection, request: Request
) -> Room | None:
    if not isinstance(request, Join):
        connection.send(frame(Error("the first message must be join", "join_first")))
        return None
    room = await context.rooms.open(code)
    if room is None:
        connection.fail(Error(f"there is no table {code}", "unknown_table"), WSCloseCode.OK)
        return None
    room.enter(connection)
    return room
