"""Answers that can be large. Each is compressed as it is built, and sent once it is whole."""

import asyncio
import zlib
from contextlib import suppress

from aiohttp import web

from cheppalle.server.limits.heavy_work import HeavyWork, busy

# A socket takes this much at once, so a smaller answer never waits in memory for a slow reader.
_SMALL = 64_000
MOST_BYTES_WAITING = 32_000_000
SEND_SECONDS = 120.0
JSON_LINES = "application/x-ndjson; charset=utf-8"
_GZIP = 16 + zlib.MAX_WBITS
# Compressed, this much becomes some 60 kB.
_PIECE = 8_000


class Download:
    def __init__(self, content_type: str, file_name: str | None = None) -> None:
        self.headers = {"Content-Type": content_type, "Vary": "Accept-Encoding"}
        if file_name:
            self.headers["Content-Disposition"] = f'attachment; filename="{file_name}"'
        self.plain_size = 0
        self._packer = zlib.compressobj(3, wbits=_GZIP)
        self._packed = bytearray()

    def write(self, data: bytes) -> None:
        self.plain_size += len(data)
        self._packed += self._packer.compress(data)

    def finish(self) -> bytes:
        packed, self._packed = self._packed + self._packer.flush(), bytearray()
        return bytes(packed)


class Downloads:
    def __init__(self, heavy: HeavyWork) -> None:
        self._heavy = heavy
        self._bytes_waiting = 0

    async def send(self, request: web.Request, download: Download) -> web.StreamResponse:
        packed, response = download.finish(), web.StreamResponse(headers=download.headers)
        takes_gzip = "gzip" in request.headers.get("Accept-Encoding", "")
        response.content_length = len(packed) if takes_gzip else download.plain_size
        if takes_gzip:
            response.headers["Content-Encoding"] = "gzip"
        if len(packed) > _SMALL and self._bytes_waiting + len(packed) > MOST_BYTES_WAITING:
            raise busy()
        self._bytes_waiting += len(packed)
        try:
            with suppress(ConnectionError):
                async with asyncio.timeout(SEND_SECONDS):
                    await response.prepare(request)
                    if request.method != "HEAD":
                        await self._write(response, packed, unpacks=not takes_gzip)
        except TimeoutError:
            if request.transport:
                request.transport.abort()
        finally:
            self._bytes_waiting -= len(packed)
        return response

    async def _write(self, response: web.StreamResponse, packed: bytes, *, unpacks: bool) -> None:
        unpacker, plain = zlib.decompressobj(_GZIP), list[bytes]()
        for start in range(0, len(packed), _PIECE):
            piece = packed[start : start + _PIECE]
            if unpacks:
                await self._heavy.each(map(unpacker.decompress, [piece]), plain.append)
            await response.write(plain.pop() if unpacks else piece)
