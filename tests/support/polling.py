"""A connection over plain HTTP that looks like aiohttp's WebSocket, so that `Client` can use it."""

import asyncio
from contextlib import suppress
from itertools import count

import aiohttp
import msgspec


class Answer(msgspec.Struct):
    number: int
    messages: list[msgspec.Raw]
    closed: bool


class PolledSocket:
    """It behaves as the page does: three polls wait, and no request waits for another."""

    close_code = None

    def __init__(self, http, url, headers=None):
        self.http, self.url, self.headers = http, url, headers
        self.id = ""
        self._numbers = count()
        self._next_answer, self._early = 0, {}
        self._inbox = asyncio.Queue()
        self._tasks = set()

    async def connect(self, polls=3):
        response = await self.post("connect")
        response.raise_for_status()
        self.id = (await response.json())["id"]
        for _ in range(polls):
            self._start(self._keep_polling())
        return self

    async def post(self, route, **fields):
        body = {"id": self.id, **fields}
        response = await self.http.post(f"{self.url}/{route}", json=body, headers=self.headers)
        response.content_read = await response.read()
        return response

    def send(self, message):
        self._start(self._send(next(self._numbers), message))

    async def send_json(self, message):
        self.send(message)

    async def close(self):
        with suppress(aiohttp.ClientError):
            await self.post("send", close=True)

    def abort(self):
        for task in self._tasks:
            task.cancel()
        self._inbox.put_nowait(None)

    async def __aiter__(self):
        while (data := await self._inbox.get()) is not None:
            yield aiohttp.WSMessage(aiohttp.WSMsgType.TEXT, data, None)

    def _start(self, work):
        self._tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(self._tasks.discard)

    async def _send(self, number, message):
        with suppress(aiohttp.ClientError, RuntimeError):
            await self.post("send", number=number, messages=[message])

    async def _keep_polling(self):
        with suppress(aiohttp.ClientError, RuntimeError):
            while (response := await self.post("poll")).status == 200:
                answer = msgspec.json.decode(response.content_read, type=Answer)
                self._early[answer.number] = answer
                while answer := self._early.pop(self._next_answer, None):
                    self._next_answer += 1
                    for message in answer.messages:
                        self._inbox.put_nowait(bytes(message).decode())
        # The last words may be in another poll.
        asyncio.get_running_loop().call_later(0.2, self._inbox.put_nowait, None)
