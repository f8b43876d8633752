"""The one way through the server for work that grows with a table's past.

It runs on the event loop, in slices that all jobs share, so tables wait for one slice at most. A
thread would not do: it holds the interpreter for as long as it computes.
"""

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager
from time import perf_counter
from typing import TypeVar

from cheppalle.server.errors import HttpError
from cheppalle.server.process import metrics

Item = TypeVar("Item")

SLICE_SECONDS = 0.003
# Long enough for the SQLite thread to have the interpreter.
_REST_SECONDS = 0.001
JOBS_AT_ONCE = 3
MOST_WAITING = 200
WAIT_SECONDS = 10.0
# In entries. An ordinary match has a few thousand.
LONG_JOB = 20_000


def busy() -> HttpError:
    metrics.LIMITED.labels("heavy work").inc()
    return HttpError(503, "the server is busy with other downloads: try again", retry_after=5)


class HeavyWork:
    def __init__(self, clock: Callable[[], float] = perf_counter) -> None:
        self._clock = clock
        self._queues = defaultdict[object, asyncio.Semaphore](
            lambda: asyncio.Semaphore(JOBS_AT_ONCE)
        )
        self._waiting = defaultdict[object, int](int)
        self._slice = asyncio.Lock()
        self._worked = 0.0

    @asynccontextmanager
    async def turn(self, entries: int, *, is_for_players: bool = False) -> AsyncIterator[None]:
        """Short jobs never queue behind long ones, nor players behind downloads.

        Players wait for as long as it takes. Anyone else may get a 503.
        """
        kind = is_for_players, entries > LONG_JOB
        if self._waiting[kind] >= MOST_WAITING and not is_for_players:
            raise busy()
        self._waiting[kind] += 1
        try:
            async with asyncio.timeout(None if is_for_players else WAIT_SECONDS):
                await self._queues[kind].acquire()
        except TimeoutError:
            raise busy() from None
        finally:
            self._waiting[kind] -= 1
        try:
            with metrics.HEAVY_JOBS.track_inprogress():
                yield
        finally:
            self._queues[kind].release()

    async def each(self, items: Iterable[Item], work: Callable[[Item], object]) -> None:
        """`work` must be quick for any one item."""
        left, has_more = iter(items), True
        while has_more:
            async with self._slice:
                began_at, has_more = self._clock() - self._worked, False
                for item in left:
                    work(item)
                    if has_more := self._clock() - began_at >= SLICE_SECONDS:
                        break
                self._worked = 0 if has_more else self._clock() - began_at
                if has_more:
                    await asyncio.sleep(_REST_SECONDS)
