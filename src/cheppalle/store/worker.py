"""A thread that does blocking work in order."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from queue import SimpleQueue
from threading import Thread
from typing import Any, TypeVar

Result = TypeVar("Result")


class Worker:
    def __init__(self, name: str) -> None:
        self._jobs: SimpleQueue[tuple[Callable[[], Any], Future[Any]] | None] = SimpleQueue()
        self._thread = Thread(target=self._work, name=name, daemon=True)
        self._thread.start()

    async def run(self, job: Callable[[], Result], head_start: float = 0) -> Result:
        """The event loop stands aside until the job is done, for `head_start` seconds at most.

        Behind a busy loop, a short job spends most of its time queueing for the interpreter.
        """
        outcome: Future[Result] = Future()
        # A job is done even if its caller has gone.
        outcome.set_running_or_notify_cancel()
        self._jobs.put((job, outcome))
        if head_start:
            with suppress(TimeoutError):
                outcome.exception(timeout=head_start)
                return outcome.result()
        return await asyncio.wrap_future(outcome)

    def stop(self) -> None:
        self._jobs.put(None)
        self._thread.join()

    def _work(self) -> None:
        for job, outcome in iter(self._jobs.get, None):
            try:
                outcome.set_result(job())
            except Exception as error:
                outcome.set_exception(error)
