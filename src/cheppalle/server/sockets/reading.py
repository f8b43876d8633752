"""What a client sends, on either kind of connection: limit it, decode it, and pass it on."""

import asyncio

import msgspec

from cheppalle.protocol.messages import Error
from cheppalle.protocol.nesting import check_nesting
from cheppalle.protocol.requests import Play, Pong, Reach, Request, decode_request
from cheppalle.server.limits.token_bucket import Rate, TokenBucket
from cheppalle.server.process import metrics
from cheppalle.server.sockets.admission import Admission
from cheppalle.server.sockets.connection import ClientConnection

MESSAGES = Rate(per_second=40, at_once=120)
REACHES = Rate(per_second=10, at_once=4)
# Past this many dropped, the socket is read no faster, so that a flood of them costs little.
DROPPED_REACHES = Rate(per_second=100, at_once=500)

_TOO_FAST = Error(f"more than {MESSAGES.per_second:g} messages a second", "too_fast")


class Reader:
    __slots__ = ("_admission", "_bucket", "_clock", "_connection", "_dropped", "_reaches")

    def __init__(self, connection: ClientConnection, admission: Admission) -> None:
        self._connection = connection
        self._admission = admission
        self._clock = asyncio.get_running_loop().time
        self._bucket = TokenBucket(MESSAGES, self._clock())
        self._reaches = TokenBucket(REACHES, self._clock())
        self._dropped: TokenBucket | None = None

    def is_within_limit(self) -> bool:
        """Counts one more sign of life, of whatever kind."""
        connection = self._connection
        if not connection.is_open:
            return False
        now = connection.heard_at = self._clock()
        if not connection.reachable:
            connection.set_reachable(True)
        if self._bucket.spend(now):
            return True
        metrics.LIMITED.labels("messages").inc()
        connection.fail(_TOO_FAST)
        return False

    async def read(self, data: str | bytes) -> None:
        request = decode_frame(data)
        if type(request) is Reach:
            await self._pass_on(request)
            return
        if not self.is_within_limit():
            return
        connection, admission, now = self._connection, self._admission, self._connection.heard_at
        if type(request) is Play and admission.live_table:
            admission.live_table.receive(connection, request, now)
        elif type(request) is Pong:
            if (pinged_at := connection.round_trip.pong(request.id, now)) is not None:
                await admission.answered(pinged_at, now)
        elif isinstance(request, Error):
            connection.tell(request)
        elif admission.live_table:
            admission.live_table.receive(connection, request, now)
        else:
            await admission.receive_early(request)

    async def _pass_on(self, reach: Reach) -> None:
        """Reaches have a limit of their own, past which they are dropped and nothing is closed."""
        now, live_table = self._clock(), self._admission.live_table
        if live_table and self._connection.is_open and self._reaches.spend(now):
            live_table.receive(self._connection, reach, now)
            return
        self._dropped = self._dropped or TokenBucket(DROPPED_REACHES, now)
        if not self._dropped.spend(now):
            await asyncio.sleep(1 / DROPPED_REACHES.per_second)


def decode_frame(data: str | bytes) -> Request | Error:
    try:
        check_nesting(data)
        request: Request = decode_request(data)
    except (ValueError, msgspec.DecodeError) as error:
        return Error(f"not a valid message: {error}"[:200], "bad_message")
    return request
