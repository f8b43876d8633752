"""Collects cyclic garbage in short pauses, because a collection stops every table.

A thousand tables are half a million objects, which take some 0.4 s to scan. So each object is
scanned once, soon after it is made, and then frozen. Reference counts still free a frozen object,
and neither play nor a closed socket leaves a cycle. In case something does, there is a whole
collection when nobody is connected, or when memory has grown by more than the connections explain.
"""

import asyncio
import gc
import logging
import sys
from collections.abc import Callable
from time import perf_counter

log = logging.getLogger(__name__)

_LOOK_SECONDS = 0.25
YOUNG_SECONDS = 5.0
_MOST_YOUNG = 15_000
_GROWTH = 1.5
# About twice what a connection and its share of a table take.
BLOCKS_PER_CONNECTION = 600


class Collector:
    def __init__(
        self, connections: Callable[[], int], clock: Callable[[], float] = perf_counter
    ) -> None:
        self._connections = connections
        self._clock = clock
        self._due_at = 0.0
        self._most_blocks = _GROWTH * sys.getallocatedblocks()
        self._most_connections = 0
        """Since the last whole collection. A table outlasts its connections for a while."""

    async def run(self) -> None:
        """Takes the place of Python's schedule, for the whole process."""
        gc.freeze()
        gc.disable()
        try:
            while True:
                self.collect_if_due()
                await asyncio.sleep(_LOOK_SECONDS)
        finally:
            gc.enable()

    def collect_if_due(self) -> None:
        connections = self._connections()
        self._most_connections = max(self._most_connections, connections)
        if self._clock() < self._due_at and gc.get_count()[0] < _MOST_YOUNG:
            return
        gc.collect()
        allowed = self._most_blocks + BLOCKS_PER_CONNECTION * self._most_connections
        if (self._most_connections and not connections) or sys.getallocatedblocks() > allowed:
            self.collect_everything()
        gc.freeze()
        self._due_at = self._clock() + YOUNG_SECONDS

    def collect_everything(self) -> None:
        began_at = self._clock()
        gc.unfreeze()
        freed = gc.collect()
        self._most_blocks, self._most_connections = _GROWTH * sys.getallocatedblocks(), 0
        seconds = round(self._clock() - began_at, 3)
        log.info("whole collection", extra={"objects": freed, "seconds": seconds})
