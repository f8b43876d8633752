"""The routes of a connection over plain HTTP, for clients whose WebSocket does not get through."""

import asyncio
from contextlib import ExitStack
from secrets import token_urlsafe
from typing import Annotated

import msgspec
from aiohttp import web

from cheppalle.protocol.codes import tidy_code
from cheppalle.server.errors import HttpError
from cheppalle.server.http.context import (
    CONTEXT,
    Context,
    decoded_body,
    existing_code,
    json_response,
)
from cheppalle.server.limits.addresses import REQUESTS
from cheppalle.server.limits.origins import check_origin
from cheppalle.server.process import metrics
from cheppalle.server.sockets.polled import PolledConnection
from cheppalle.server.sockets.reading import Reader

_GONE = "that connection is closed: open another"


class PollingBody(msgspec.Struct):
    id: str
    """Whoever has it speaks for the client, so it is never in an address, which logs keep."""
    number: Annotated[int, msgspec.Meta(ge=0)] = 0
    messages: list[msgspec.Raw] = []
    aside: bool = False
    close: bool = False


async def connect(request: web.Request) -> web.Response:
    context = request.app[CONTEXT]
    check_origin(request, context.hosting)
    code = await existing_code(request)
    held = ExitStack()
    held.enter_context(context.limits.caller(request).socket())
    held.enter_context(metrics.POLLED.track_inprogress())
    secret = token_urlsafe(18)
    connection = PolledConnection(code)
    serving = asyncio.create_task(_serve(context, secret, connection, held))
    context.polled[secret] = connection, serving
    return json_response({"id": secret}, 201)


async def poll(request: web.Request) -> web.Response:
    connection, _ = await _connection_of(request)
    if (answer := await connection.poll()) is None:
        raise HttpError(410, _GONE)
    return web.Response(body=answer, content_type="application/json")


async def send(request: web.Request) -> web.Response:
    connection, body = await _connection_of(request)
    requests = [bytes(each) for each in body.messages]
    if body.close:
        connection.drop()
    elif body.aside:
        connection.receive_aside(requests)
    else:
        connection.receive(body.number, requests)
    return web.Response(status=204)


async def _connection_of(request: web.Request) -> tuple[PolledConnection, PollingBody]:
    context = request.app[CONTEXT]
    check_origin(request, context.hosting)
    body = await decoded_body(request, PollingBody)
    connection, _ = context.polled.get(body.id, (None, None))
    if connection is None or connection.code != tidy_code(request.match_info["code"]):
        context.limits.caller(request).spend(REQUESTS)
        raise HttpError(410, _GONE)
    return connection, body


async def _serve(
    context: Context, secret: str, connection: PolledConnection, held: ExitStack
) -> None:
    reader = Reader(context.tables, connection.code, connection)
    try:
        async for batch in connection.batches():
            if not batch:
                await reader.read(None)
            for data in batch:
                await reader.read(data)
    finally:
        connection.drop()
        del context.polled[secret]
        reader.close()
        held.close()
