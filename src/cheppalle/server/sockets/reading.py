"""What a client sends, on either kind of connection: limit it, decode it, and pass it on."""

import asyncio

import msgspec

from cheppalle.protocol.messages import Error
from cheppalle.protocol.requests import Pong, Request, decode_request
from cheppalle.server.limits.token_bucket import Rate, TokenBucket
from cheppalle.server.process import metrics
from cheppalle.server.sockets.admission import Admission
from cheppalle.server.sockets.connection import ClientConnection

MESSAGES = Rate(per_second=40, at_once=120)

_TOO_FAST = Error(f"more than {MESSAGES.per_second:g} messages a second", "too_fast")


class Reader:
    __slots__ = ("_admission", "_bucket", "_clock", "_connection")

    def __init__(self, connection: ClientConnection, admission: Admission) -> None:
        self._connection = connection
        self._admission = admission
        self._clock = asyncio.get_running_loop().time
        self._bucket = TokenBucket(MESSAGES, self._clock())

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
        if not (self.is_within_limit() and (request := self._decode(data))):
            return
        connection, admission, now = self._connection, self._admission, self._connection.heard_at
        if type(request) is Pong:
            if (pinged_at := connection.round_trip.pong(request.id, now)) is not None:
                await admission.answered(pinged_at, now)
        elif admission.live_table:
            admission.live_table.receive(connection, request, now)
        else:
            await admission.receive_early(request)

    def _decode(self, data: str | bytes) -> Request | None:
        try:
            return decode_request(data)
        except (ValueError, msgspec.DecodeError, RecursionError) as error:
            self._connection.tell(Error(f"not a valid message: {error}"[:200], "bad_message"))
            return None
