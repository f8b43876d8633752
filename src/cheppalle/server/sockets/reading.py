"""The receiving half of a table's WebSocket: decode, limit, and pass to the table."""

import asyncio

import msgspec
from aiohttp import WSMsgType, web

from cheppalle.protocol.messages import Error
from cheppalle.protocol.requests import Pong, Request, decode_request
from cheppalle.server.limits.token_bucket import Rate, TokenBucket
from cheppalle.server.process import metrics
from cheppalle.server.sockets.admission import Admission
from cheppalle.server.sockets.connection import SocketConnection

MESSAGES = Rate(per_second=40, at_once=120)

_DATA = (WSMsgType.TEXT, WSMsgType.BINARY)
_TOO_FAST = Error(f"more than {MESSAGES.per_second:g} messages a second", "too_fast")


async def read_requests(
    socket: web.WebSocketResponse, connection: SocketConnection, admission: Admission
) -> None:
    clock = asyncio.get_running_loop().time
    bucket = TokenBucket(MESSAGES, clock())
    async for received in socket:
        if not connection.is_open:
            continue
        now = connection.heard_at = clock()
        if not connection.reachable:
            connection.set_reachable(True)
        if not bucket.spend(now):
            metrics.LIMITED.labels("messages").inc()
            connection.fail(_TOO_FAST)
        elif received.type is WSMsgType.PING:
            connection.answer_protocol_ping(received.data)
        elif received.type in _DATA and (request := _decode(connection, received.data)):
            if type(request) is Pong:
                if (pinged_at := connection.round_trip.pong(request.id, now)) is not None:
                    await admission.answered(pinged_at, now)
            elif admission.live_table:
                admission.live_table.receive(connection, request, now)
            else:
                await admission.receive_early(request)


def _decode(connection: SocketConnection, data: str | bytes) -> Request | None:
    try:
        return decode_request(data)
    except (ValueError, msgspec.DecodeError, RecursionError) as error:
        connection.tell(Error(f"not a valid message: {error}"[:200], "bad_message"))
        return None
