"""Lets a socket into its table, and then passes its requests on."""

import asyncio
from functools import partial

from cheppalle.protocol.messages import Error
from cheppalle.protocol.requests import Join, Request
from cheppalle.server.sockets.connection import ClientConnection
from cheppalle.server.tables.live_table import RESTARTING, WRITE_FAILED, LiveTable
from cheppalle.server.tables.log_reader import UnreadableTable
from cheppalle.server.tables.registry import TableRegistry
from cheppalle.store.contract import HeldElsewhere, StoreError

JOIN_SECONDS = 10.0
# An answer older than this may have lain in the backlog of a node that was frozen.
FRESH_SECONDS = 2.0
_WORTH_REPORTING_SECONDS = 0.0015

_NEVER_JOINED = Error(
    f"a socket must join, and answer pings, within {JOIN_SECONDS:g} s", "join_timeout"
)


class Admission:
    __slots__ = (
        "_asked_at",
        "_code",
        "_connection",
        "_deadline",
        "_early",
        "_reported",
        "_tables",
        "live_table",
    )

    def __init__(self, tables: TableRegistry, code: str, connection: ClientConnection) -> None:
        self.live_table: LiveTable | None = None
        self._tables = tables
        self._code = code
        self._connection = connection
        self._early: list[Request] = []
        """A `join`, and what followed it, while the client has yet to show that it is alive."""
        self._asked_at = 0.0
        self._reported = 0.0
        self._deadline = asyncio.get_running_loop().call_later(
            JOIN_SECONDS, self._insist_on_joining
        )

    async def receive_early(self, request: Request) -> None:
        """A request from a socket that is not yet at its table."""
        if self._early:
            self._early.append(request)
        elif isinstance(request, Join):
            self._early.append(request)
            await self._enter(take_over=False)
        else:
            self._connection.tell(Error("the first message must be join", "join_first"))

    async def answered(self, pinged_at: float, now: float) -> None:
        """The client has answered the ping that was sent at `pinged_at`."""
        if self._early and pinged_at >= self._asked_at and now - pinged_at < FRESH_SECONDS:
            await self._enter(take_over=True)
        seconds = self._connection.round_trip.seconds
        if self.live_table and abs(seconds - self._reported) > _WORTH_REPORTING_SECONDS:
            self._reported = seconds
            self.live_table.measure(self._connection, seconds)

    def close(self) -> None:
        self._deadline.cancel()
        self._connection.on_reachable = None
        if self.live_table:
            self.live_table.leave(self._connection)

    async def _enter(self, *, take_over: bool) -> None:
        connection, clock = self._connection, asyncio.get_running_loop().time
        try:
            live_table = (
                None
                if self._tables.is_closing
                else await self._tables.open(self._code, take_over=take_over)
            )
        except HeldElsewhere:
            self._asked_at = clock()
            connection.ping(self._asked_at)
            return
        except StoreError:
            connection.fail(WRITE_FAILED)
            return
        except UnreadableTable as error:
            connection.fail(Error(str(error), "unreadable"))
            return
        if self._tables.is_closing or (live_table and not live_table.is_open):
            connection.fail(RESTARTING)
        elif live_table is None:
            connection.fail(Error(f"there is no table {self._code}", "unknown_table"))
        else:
            self.live_table, early, self._early = live_table, self._early, []
            live_table.enter(connection)
            connection.on_reachable = partial(live_table.set_reachable, connection)
            for request in early:
                live_table.receive(connection, request, clock())

    def _insist_on_joining(self) -> None:
        if not (self.live_table and self.live_table.table.has_joined(self._connection)):
            self._connection.fail(_NEVER_JOINED)
