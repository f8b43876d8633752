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
# By then a client has replaced the poll that was answered, if it is going to.
_REFILL_SECONDS = 0.3


class PolledConnection:
    def __init__(self, code: str) -> None:
        self.is_open = True
        self.code = code
        self._loop = asyncio.get_running_loop()
        self._polls: deque[asyncio.Future[bytes | None]] = deque()
        self._unsent: list[bytes] = []
        self._unsent_bytes = 0
        self._answers = 0
        self._answered_at = 0.0
        self._aside: list[bytes] | None = None
        self._batches: dict[int, list[bytes]] = {}
        self._next_batch = 0
        self._repeats = 0
        self._has_news = asyncio.Event()
        self._is_dropped = False

    @property
    def is_idle(self) -> bool:
        """It goes with an answer that is leaving anyway, or else in a poll that can be spared."""
        if self._unsent:
            return bool(self._polls)
        is_quiet = self._loop.time() - self._answered_at > _REFILL_SECONDS
        return len(self._polls) > (1 if is_quiet else 2)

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

    def receive_aside(self, requests: list[bytes]) -> None:
        """A batch with no place in the order, so that none waits for it. The latest is enough."""
        self._aside = requests
        self._has_news.set()

    async def batches(self) -> AsyncIterator[list[bytes]]:
        """In the order sent, until the connection is gone."""
        while not self._is_dropped:
            await self._has_news.wait()
            self._has_news.clear()
            while (batch := self._batches.pop(self._next_batch, None)) is not None:
                self._next_batch += 1
                yield batch
            if (batch := self._aside) is not None:
                self._aside = None
                yield batch

    def _answer_poll(self) -> None:
        if not self._polls or (self.is_open and not self._unsent):
            return
        closed = b"false" if self.is_open else b"true"
        fields = self._answers, b",".join(self._unsent), closed
        self._polls.popleft().set_result(b'{"number":%d,"messages":[%b],"closed":%b}' % fields)
        self._unsent, self._unsent_bytes, self._answers = [], 0, self._answers + 1
        self._answered_at = self._loop.time()
        if not self.is_open:
            self.drop()
