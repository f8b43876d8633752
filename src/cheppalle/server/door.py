"""Lets a socket into its table, and then passes its requests on."""

import asyncio

from cheppalle.server.connection import Connection
from cheppalle.server.frames import frame
from cheppalle.server.room import RESTARTING, WRITE_FAILED, Room
from cheppalle.server.rooms import Rooms, Unreadable
from cheppalle.store.contract import HeldElsewhere, StoreError
from cheppalle.table.messages import Error
from cheppalle.table.requests import Join, Request

JOIN_SECONDS = 10.0
# An answer older than this may have lain in the backlog of a node that was frozen.
FRESH_SECONDS = 2.0
_WORTH_REPORTING_SECONDS = 0.0015

_NEVER_JOINED = Error(
    f"a socket must join, and answer pings, within {JOIN_SECONDS:g} s", "join_timeout"
)


class Door:
    __slots__ = (
        "_asked_at",
        "_code",
        "_connection",
        "_deadline",
        "_early",
        "_reported",
        "_rooms",
        "room",
    )

    def __init__(self, rooms: Rooms, code: str, connection: Connection) -> None:
        self.room: Room | None = None
        self._rooms = rooms
        self._code = code
        self._connection = connection
        self._early: list[Request] = []
        """A `join`, and what followed it, while the client has yet to show that it is alive."""
        self._asked_at = 0.0
        self._reported = 0.0
        self._deadline = asyncio.get_running_loop().call_later(
            JOIN_SECONDS, self._insist_on_joining
        )

    async def knock(self, request: Request) -> None:
        """A request from a socket that is not yet in a room."""
        if self._early:
            self._early.append(request)
        elif isinstance(request, Join):
            self._early.append(request)
            await self._enter(take_over=False)
        else:
            self._connection.send(frame(Error("the first message must be join", "join_first")))

    async def answered(self, pinged_at: float, now: float) -> None:
        """The client has answered the ping that was sent at `pinged_at`."""
        if self._early and pinged_at >= self._asked_at and now - pinged_at < FRESH_SECONDS:
            await self._enter(take_over=True)
        seconds = self._connection.round_trip.seconds
        if self.room and abs(seconds - self._reported) > _WORTH_REPORTING_SECONDS:
            self._reported = seconds
            self.room.measure(self._connection, asyncio.get_running_loop().time())

    def close(self) -> None:
        self._deadline.cancel()
        if self.room:
            self.room.leave(self._connection)

    async def _enter(self, *, take_over: bool) -> None:
        connection, clock = self._connection, asyncio.get_running_loop().time
        try:
            room = (
                None
                if self._rooms.is_closing
                else await self._rooms.open(self._code, take_over=take_over)
            )
        except HeldElsewhere:
            self._asked_at = clock()
            connection.ping(self._asked_at)
            return
        except StoreError:
            connection.fail(WRITE_FAILED)
            return
        except Unreadable as error:
            connection.fail(Error(str(error), "unreadable"))
            return
        if self._rooms.is_closing or (room and not room.is_open):
            connection.fail(RESTARTING)
        elif room is None:
            connection.fail(Error(f"there is no table {self._code}", "unknown_table"))
        else:
            self.room, early, self._early = room, self._early, []
            room.enter(connection)
            for request in early:
                room.receive(connection, request, clock())

    def _insist_on_joining(self) -> None:
        if not (self.room and self.room.table.has_joined(self._connection)):
            self._connection.fail(_NEVER_JOINED)
