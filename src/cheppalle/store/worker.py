"""A thread that does blocking work in order."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import TypeVar

Result = TypeVar("Result")


class Worker:
    def __init__(self, name: str) -> None:
        self._executor = ThreadPoolExecutor(max_workers=1, thread_name_prefix=name)

    async def run(self, job: Callable[[], Result], head_start: float = 0) -> Result:
        """The event loop stands aside until the job is done, for `head_start` seconds at most.

        Behind a busy loop, a short job spends most of its time queueing for the interpreter.
        """
        outcome = self._executor.submit(job)
        if head_start:
            with suppress(TimeoutError):
                return outcome.result(timeout=head_start)
        # A job is done even if its caller has gone.
        return await asyncio.shield(asyncio.wrap_future(outcome))

    def stop(self) -> None:
        self._executor.shutdown()
