"""A connection over plain HTTP: long polls carry messages down, and POSTs carry requests up.

Requests of both kinds may overtake each other, so each batch has its number. A client keeps several
polls waiting: with one, a message would often wait a round trip for the next, and so lose a race.
"""

import asyncio
from collections import deque
from collections.abc import AsyncIterator

from cheppalle.host.peers import LARGEST_BACKLOG
from cheppalle.protocol.messages import ErrorCode
from cheppalle.server.tables.connection import CLOSING_SECONDS

MOST_WAITING_POLLS = 4
MOST_BATCHES_AHEAD = 100


class PolledConnection:
    def __init__(self, code: str) -> None:
        self.is_open = True
        self.code = code
        self._loop = asyncio.get_running_loop()
        self._polls: deque[asyncio.Future[bytes | None]] = deque()
        self._unsent: list[bytes] = []
        self._unsent_bytes = 0
        self._answers = 0
        self._batches: dict[int, list[bytes]] = {}
        self._next_batch = 0
        self._repeats = 0
        self._has_news = asyncio.Event()
        self._is_dropped = False

    @property
    def is_idle(self) -> bool:
        """Two polls must be left for moves."""
        return len(self._polls) > 2 and not self._unsent

    def send(self, message: bytes) -> None:
        if not self.is_open:
            return
        if not self._unsent:
            # Soon, so that all that one event has to say takes one poll.
            self._loop.call_soon(self._answer_poll)
        self._unsent.append(message)
        self._unsent_bytes += len(message)
        if self._unsent_bytes > LARGEST_BACKLOG:
            self.drop()

    def close(self, cause: ErrorCode | None) -> None:
        if self.is_open:
            self.is_open = False
            self._loop.call_soon(self._answer_poll)
            self._loop.call_later(CLOSING_SECONDS, self.drop)

    def drop(self) -> None:
        self.is_open, self._is_dropped = False, True
        self._has_news.set()
        while self._polls:
            self._polls.popleft().set_result(None)

    async def poll(self) -> bytes | None:
        """The next answer; None once the connection is gone."""
        if self._is_dropped or len(self._polls) >= MOST_WAITING_POLLS:
            self.drop()
            return None
        answer: asyncio.Future[bytes | None] = self._loop.create_future()
        self._polls.append(answer)
        self._answer_poll()
        return await asyncio.shield(answer)

    def receive(self, number: int, requests: list[bytes]) -> None:
        """A batch that comes twice is taken once. No rate counts it, so repeats are bounded."""
        self._repeats += number < self._next_batch or number in self._batches
        is_flood = self._repeats > self._next_batch + MOST_BATCHES_AHEAD
        if is_flood or number > self._next_batch + MOST_BATCHES_AHEAD:
            self.drop()
        elif number >= self._next_batch:
            self._batches[number] = requests
            self._has_news.set()

    async def batches(self) -> AsyncIterator[list[bytes]]:
        """In the order sent, until the connection is gone."""
        while not self._is_dropped:
            await self._has_news.wait()
            self._has_news.clear()
            while (batch := self._batches.pop(self._next_batch, None)) is not None:
                self._next_batch += 1
                yield batch

    def _answer_poll(self) -> None:
        if not self._polls or (self.is_open and not self._unsent):
            return
        closed = b"false" if self.is_open else b"true"
        fields = self._answers, b",".join(self._unsent), closed
        self._polls.popleft().set_result(b'{"number":%d,"messages":[%b],"closed":%b}' % fields)
        self._unsent, self._unsent_bytes, self._answers = [], 0, self._answers + 1
        if not self.is_open:
            self.drop()
