"""A table in memory, with its sockets and its timer. Commit, then tell."""

import asyncio
import logging
from collections import deque
from collections.abc import Callable
from math import inf
from typing import TypeVarTuple, cast

from cheppalle.protocol.messages import Error, MoveRefused, encode_message
from cheppalle.protocol.requests import Play, Request
from cheppalle.server.tables.committer import Committer
from cheppalle.server.tables.connection import Connection
from cheppalle.server.tables.failures import Failures
from cheppalle.server.tables.stalls import Stalls
from cheppalle.store.contract import Claim, Row
from cheppalle.table.log.entries import Checkpoint, Entry, encode_entry
from cheppalle.table.outbox import Effects, Sends
from cheppalle.table.table import Table

log = logging.getLogger(__name__)
Arguments = TypeVarTuple("Arguments")

WRITE_FAILED = Error("the server could not save the game; nothing confirmed is lost", "storage")
RESTARTING = Error("the server is restarting", "restarting")
FAILED = Error("the server failed at that request, and did not carry it out", "failed")
RELOADING = Error("the server had a fault; nothing confirmed is lost: join again", "reloading")
MOVED = Error("this table is now on another node: join again", "moved")


class LiveTable:
    def __init__(
        self,
        code: str,
        table: Table,
        claim: Claim,
        committer: Committer,
        failures: Failures,
        stalls: Stalls,
        on_close: Callable[["LiveTable"], None],
    ) -> None:
        self.code = code
        self.epoch = claim.epoch
        self.table = table
        self.connections: set[Connection] = set()
        self.is_open = True
        self._committer = committer
        self._failures = failures
        self._stalls = stalls
        self._on_close = on_close
        self._loop = asyncio.get_running_loop()
        self.used_at = self._loop.time()
        self._logged = self._committed = claim.span.stop
        self._uncommitted: deque[tuple[int, Sends]] = deque()
        self._timer: asyncio.TimerHandle | None = None
        self._timer_at = inf

    def enter(self, connection: Connection) -> None:
        self.connections.add(connection)

    def leave(self, connection: Connection) -> None:
        self.connections.discard(connection)
        self.used_at = self._loop.time()
        self._handle(self.table.disconnect, connection, self.used_at)

    def receive(self, connection: Connection, request: Request, now: float) -> None:
        self._stalls.check(now)
        if not self.is_open:
            return
        if self._failures.has(self.code, request, now):
            _refuse(connection, request)
            return
        try:
            effects = self.table.receive(connection, request, now, connection.opened_at)
        except Exception:
            self._failures.add(self.code, request, now)
            _refuse(connection, request)
            self._close_after_fault()
        else:
            self._carry_out(effects)

    def set_reachable(self, connection: Connection, reachable: bool) -> None:
        self._handle(self.table.set_reachable, connection, reachable, self._loop.time())

    def measure(self, connection: Connection, round_trip: float) -> None:
        self._handle(self.table.measure, connection, round_trip, self._loop.time())

    def upgrade(self, entries: list[Entry]) -> None:
        self._handle(self.table.upgrade, entries, self._loop.time())

    def pause(self) -> None:
        self._handle(self.table.pause, self._loop.time())

    def skip_time(self, since: float, now: float) -> None:
        self._handle(self.table.skip_time, since, now)

    def committed(self, next_seq: int) -> None:
        self._committed = next_seq
        outbox = self._uncommitted
        while outbox and outbox[0][0] <= next_seq:
            _deliver(outbox.popleft()[1])

    def write_failed(self) -> None:
        self.close(WRITE_FAILED)

    def claim_lapsed(self) -> None:
        self.close(MOVED)

    def close(self, error: Error) -> None:
        """Forget all that is not in the log. The next `join` folds it again."""
        if not self.is_open:
            return
        self.is_open = False
        self._uncommitted.clear()
        self._committer.withdraw(self)
        if self._timer:
            self._timer.cancel()
        for connection in self.connections:
            connection.fail(error)
        self._on_close(self)

    def _handle(self, event: Callable[[*Arguments], Effects], *arguments: *Arguments) -> None:
        self._stalls.check(self._loop.time())
        if not self.is_open:
            return
        try:
            effects = event(*arguments)
        except Exception:
            self._close_after_fault()
        else:
            self._carry_out(effects)

    def _close_after_fault(self) -> None:
        """Its state may be half changed. The log is whole, and other tables are untouched."""
        log.exception("table failed", extra={"table": self.code})
        self.close(RELOADING)

    def _carry_out(self, effects: Effects) -> None:
        if effects.entries:
            rows = [
                Row(self.code, seq, type(entry) is Checkpoint, encode_entry(entry))
                for seq, entry in enumerate(effects.entries, self._logged)
            ]
            self._logged += len(rows)
            self._committer.submit(self, rows, durable=effects.needs_flush)
        if self._committed == self._logged:
            _deliver(effects.sends)
            if effects.mentions:
                _mention(effects.mentions)
        elif effects.sends:
            self._uncommitted.append((self._logged, effects.sends))
        # A timer that rings too soon does no harm, so it is only ever moved forward.
        if effects.wake_at < self._timer_at:
            if self._timer:
                self._timer.cancel()
            self._timer_at = effects.wake_at
            self._timer = self._loop.call_at(effects.wake_at, self._wake)

    def _wake(self) -> None:
        # Timers may ring a fraction of a millisecond early.
        now = max(self._loop.time(), self._timer_at)
        self._timer, self._timer_at = None, inf
        self._handle(self.table.wake, now)


def _refuse(connection: Connection, request: Request) -> None:
    if isinstance(request, Play):
        connection.send(encode_message(MoveRefused(request.id, FAILED.reason, "not_playing")))
    connection.send(encode_message(FAILED))


def _deliver(sends: Sends) -> None:
    for peers, message in sends:
        connections = cast("tuple[Connection, ...]", peers)
        if message is None:
            for connection in connections:
                connection.close()
        else:
            data = encode_message(message)
            for connection in connections:
                connection.send(data)


def _mention(mentions: Sends) -> None:
    for peers, message in mentions:
        data = encode_message(message)
        for connection in cast("tuple[Connection, ...]", peers):
            if connection.is_idle:
                connection.send(data)
