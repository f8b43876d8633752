"""A thread that does blocking work in order."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

Result = TypeVar("Result")


class Worker:
    def __init__(self, name: str) -> None:
        self._executor = ThreadPoolExecutor(max_workers=1, thread_name_prefix=name)

    async def run(self, job: Callable[[], Result]) -> Result:
        # A job is done even if its caller has gone.
        return await asyncio.shield(asyncio.wrap_future(self._executor.submit(job)))

    def stop(self) -> None:
        self._executor.shutdown()
