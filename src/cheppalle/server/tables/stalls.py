"""Notices that the server has not been running: its laptop slept, or its process was stopped."""

import asyncio
import time
from collections.abc import Callable
from math import inf

# No work of the server's own takes this long, and every page has given up on it by then.
STALL_SECONDS = 5.0
_LOOK_SECONDS = 0.25


class Stalls:
    def __init__(self, on_stall: Callable[[float, float], None]) -> None:
        """`on_stall` is told when the server last ran, and the time now."""
        self._on_stall = on_stall
        self._running_at = inf

    def check(self, now: float) -> None:
        """Before anything else reads the clock, since overdue timers all ring at once."""
        if now - self._running_at > STALL_SECONDS:
            self._report(now)

    async def watch(self) -> None:
        clock = asyncio.get_running_loop().time
        while True:
            self._running_at, by_the_calendar = clock(), time.time()
            was_at = self._running_at
            await asyncio.sleep(_LOOK_SECONDS)
            self.check(clock())
            # On Linux and macOS the steady clock stops during sleep, and only the calendar knows.
            if self._running_at == was_at and time.time() - by_the_calendar > STALL_SECONDS:
                self._report(clock())

    def _report(self, now: float) -> None:
        since, self._running_at = self._running_at, now
        self._on_stall(since, now)
