"""Carries out what one table's host asks for, on the event loop."""

import asyncio
import logging
import time
from collections.abc import Callable
from math import inf
from typing import cast

from cheppalle.host.host import Host
from cheppalle.host.output import Output
from cheppalle.protocol.messages import Error
from cheppalle.server.process import metrics
from cheppalle.server.tables.committer import Committer
from cheppalle.server.tables.connection import Connection

log = logging.getLogger(__name__)

WRITE_FAILED = Error("the server could not save the game; nothing confirmed is lost", "storage")
RESTARTING = Error("the server is restarting", "restarting")
MOVED = Error("this table is now on another node: join again", "moved")

_Connections = tuple[Connection, ...]


class LiveTable:
    def __init__(
        self, code: str, host: Host, committer: Committer, on_idle: Callable[[str], object]
    ) -> None:
        self.code = code
        self.host = host
        self.epoch = 0
        """Of the claim, while the table is loaded."""
        self._committer = committer
        self._on_idle = on_idle
        self._loop = asyncio.get_running_loop()
        self._timer: asyncio.TimerHandle | None = None
        self._timer_at = inf

    def carry_out(self, output: Output) -> None:
        if output.has_unloaded:
            self._committer.release(self)
        if output.rows:
            self._committer.submit(self, output.rows, durable=output.needs_flush)
        for peers, message in output.sends:
            for connection in cast(_Connections, peers):
                connection.send(message)
        for peers, message in output.mentions:
            for connection in cast(_Connections, peers):
                if connection.is_idle:
                    connection.send(message)
        for peer, cause in output.closes:
            cast(Connection, peer).close(cause)
            if cause == "too_fast":
                metrics.LIMITED.labels("messages").inc()
        if output.wake_at < self._timer_at:
            self._set_timer(output.wake_at)
        if output.fault:
            log.error("table failed", exc_info=output.fault, extra={"table": self.code})
        if output.stalled_seconds:
            fields = {"table": self.code, "seconds": round(output.stalled_seconds, 1)}
            log.warning("the server was not running", extra=fields)
        if output.is_idle:
            self._set_timer(inf)
            self._on_idle(self.code)

    def committed(self, next_seq: int) -> None:
        self.carry_out(self.host.committed(next_seq))

    def write_failed(self) -> None:
        self.carry_out(self.host.unload(WRITE_FAILED))

    def claim_lapsed(self) -> None:
        self.carry_out(self.host.unload(MOVED))

    def _set_timer(self, at: float) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer, self._timer_at = self._loop.call_at(at, self._wake) if at < inf else None, at

    def _wake(self) -> None:
        # Timers may ring a fraction of a millisecond early.
        now = max(self._loop.time(), self._timer_at)
        self._timer, self._timer_at = None, inf
        self.carry_out(self.host.wake(now, time.time()))
