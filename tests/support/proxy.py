"""A TCP proxy on loopback that delays, silences or cuts what passes through it."""

import asyncio
from contextlib import suppress
from random import Random


class Proxy:
    def __init__(self, target_port, round_trip=0.0, jitter=0.0, seed=0):
        self.target_port = target_port
        self.round_trip = round_trip
        self.jitter = jitter
        self.silent = False
        """While set, connections stay open and carry nothing, like a phone in a tunnel."""
        self.hangs_sockets = False
        """While set, a WebSocket is never answered, as on some iPhones."""
        self._random = Random(seed)
        self._writers = set()

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._serve, "127.0.0.1", 0)
        self.port = self._server.sockets[0].getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        return self

    async def __aexit__(self, *_):
        self._server.close()
        self.cut()

    def cut(self):
        for writer in self._writers:
            writer.transport.abort()
        self._writers.clear()

    async def _serve(self, client_reader, client_writer):
        self._writers.add(client_writer)
        try:
            reader, writer = await asyncio.open_connection("127.0.0.1", self.target_port)
        except OSError:
            client_writer.close()
            return
        self._writers.add(writer)
        await asyncio.gather(self._pipe(client_reader, writer), self._pipe(reader, client_writer))

    async def _pipe(self, reader, writer):
        loop, last_at = asyncio.get_running_loop(), 0.0

        def write(data):
            if not writer.is_closing():
                writer.write(data) if data else writer.close()

        data = None
        while data != b"":
            data = b""
            with suppress(ConnectionError):
                data = await reader.read(65536)
            if self.silent or (self.hangs_sockets and b"Upgrade: websocket" in data):
                continue
            delay = (self.round_trip + self._random.uniform(-self.jitter, self.jitter)) / 2
            # TCP keeps its order, however the delay varies.
            last_at = max(last_at + 1e-6, loop.time() + delay)
            loop.call_at(last_at, write, data)
