"""The route that opens a table's WebSocket."""

import asyncio
from typing import cast

from aiohttp import WSMsgType, web

from cheppalle.server.http.context import CONTEXT, existing_code
from cheppalle.server.limits.origins import check_origin
from cheppalle.server.process import metrics
from cheppalle.server.sockets.admission import Admission
from cheppalle.server.sockets.reading import Reader
from cheppalle.server.sockets.websocket import SocketConnection

LARGEST_FRAME = 4096


async def table_socket(request: web.Request) -> web.StreamResponse:
    context = request.app[CONTEXT]
    check_origin(request, context.hosting)
    code = await existing_code(request)
    with context.limits.caller(request).socket(), metrics.SOCKETS.track_inprogress():
        socket = web.WebSocketResponse(
            compress=False, autoping=False, autoclose=False, max_msg_size=LARGEST_FRAME
        )
        try:
            await socket.prepare(request)
        except ConnectionError:
            return web.Response(status=400)
        transport = cast("asyncio.Transport", request.transport)
        connection = SocketConnection(transport, asyncio.get_running_loop().time())
        admission = Admission(context.tables, code, connection)
        context.heartbeat.add(connection)
        try:
            # In a task of its own, a message does not climb through aiohttp's handlers to wake it.
            await asyncio.create_task(_read(socket, connection, Reader(connection, admission)))
        finally:
            connection.finish()
            context.heartbeat.discard(connection)
            admission.close()
            await socket.close(drain=False)
            # A cut socket keeps its error, whose traceback keeps the socket: 50 kB a table that
            # only a whole collection would free.
            if error := socket.exception():
                error.__traceback__ = error.__context__ = None
    return socket


async def _read(
    socket: web.WebSocketResponse, connection: SocketConnection, reader: Reader
) -> None:
    async for received in socket:
        if received.type is WSMsgType.TEXT or received.type is WSMsgType.BINARY:
            await reader.read(received.data)
        elif reader.is_within_limit() and received.type is WSMsgType.PING:
            connection.answer_protocol_ping(received.data)
