"""The route that opens a table's WebSocket."""

import asyncio
from typing import cast

from aiohttp import WSMsgType, web

from cheppalle.host.peers import LARGEST_REQUEST
from cheppalle.server.http.context import CONTEXT, existing_code
from cheppalle.server.limits.origins import check_origin
from cheppalle.server.process import metrics
from cheppalle.server.sockets.reading import Reader
from cheppalle.server.sockets.websocket import SocketConnection


async def table_socket(request: web.Request) -> web.StreamResponse:
    context = request.app[CONTEXT]
    check_origin(request, context.hosting)
    code = await existing_code(request)
    with context.limits.caller(request).socket(), metrics.SOCKETS.track_inprogress():
        socket = web.WebSocketResponse(
            compress=False, autoping=False, autoclose=False, max_msg_size=LARGEST_REQUEST
        )
        try:
            await socket.prepare(request)
        except ConnectionError:
            return web.Response(status=400)
        transport = cast("asyncio.Transport", request.transport)
        connection = SocketConnection(transport)
        reader = Reader(context.tables, code, connection)
        try:
            # In a task of its own, a message does not climb through aiohttp's handlers to wake it.
            await asyncio.create_task(_read(socket, connection, reader))
        finally:
            connection.finish()
            reader.close()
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
        else:
            await reader.read(None)
            if received.type is WSMsgType.PING:
                connection.answer_protocol_ping(received.data)
