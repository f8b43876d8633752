"""Collects cyclic garbage seldom, because a collection stops every table.

Play leaves no cycles: reference counts free all that it makes. Python's own schedule would still
scan what each socket is waiting on, for some 30 ms twice a second at a thousand tables.
"""

import asyncio
import gc
import sys
from collections.abc import Callable
from time import perf_counter

_LOOK_SECONDS = 2.0
_GROWTH = 1.5
_REST_PER_PAUSE = 5_000


class Collector:
    """Collects when memory has grown by half, or after a rest in proportion to the last pause."""

    def __init__(self, clock: Callable[[], float] = perf_counter) -> None:
        self._clock = clock
        self._most_blocks = 0.0
        self._due_at = 0.0

    async def run(self) -> None:
        """Takes the place of Python's schedule, for the whole process."""
        # What start-up made need never be scanned again.
        gc.freeze()
        gc.disable()
        try:
            while True:
                self.collect_if_due()
                await asyncio.sleep(_LOOK_SECONDS)
        finally:
            gc.enable()

    def collect_if_due(self) -> None:
        began_at = self._clock()
        if began_at >= self._due_at or sys.getallocatedblocks() > self._most_blocks:
            gc.collect()
            self._due_at = began_at + (self._clock() - began_at) * _REST_PER_PAUSE
            self._most_blocks = sys.getallocatedblocks() * _GROWTH
