"""Runs a host's coroutines with no event loop, pausing so that the worker can hear other calls."""

from collections.abc import Callable, Coroutine, Generator, Iterable
from contextlib import AbstractAsyncContextManager, nullcontext
from typing import TypeVar

Item = TypeVar("Item")

SLICE_SECONDS = 0.004


class _Pause:
    def __await__(self) -> Generator[None, None, None]:
        yield


class Slices:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._began_at = clock()

    def turn(
        self, entries: int, *, is_for_players: bool = False
    ) -> AbstractAsyncContextManager[None]:
        return nullcontext()

    async def each(self, items: Iterable[Item], work: Callable[[Item], object]) -> None:
        for item in items:
            work(item)
            if self._clock() - self._began_at >= SLICE_SECONDS:
                await _Pause()
                self._began_at = self._clock()


def at_once(job: Coroutine[None, None, Item]) -> Item:
    try:
        while True:
            job.send(None)
    except StopIteration as end:
        result: Item = end.value
        return result
