"""Answers that can be large. Each is sent once it is whole, and is compressed while it waits."""

import asyncio
from contextlib import suppress
from gzip import GzipFile
from io import BytesIO

from aiohttp import web

from cheppalle.server.limits.heavy_work import busy

# A socket takes this much at once, so a smaller answer never waits in memory for a slow reader.
_SMALL = 64_000
MOST_BYTES_WAITING = 32_000_000
SEND_SECONDS = 120.0
JSON_LINES = "application/x-ndjson; charset=utf-8"


class Download:
    def __init__(self, content_type: str, file_name: str | None = None) -> None:
        self.headers = {"Content-Type": content_type, "Vary": "Accept-Encoding"}
        if file_name:
            self.headers["Content-Disposition"] = f'attachment; filename="{file_name}"'
        self.packed = BytesIO()
        self.file = GzipFile(fileobj=self.packed, mode="wb", compresslevel=1)


class Downloads:
    def __init__(self) -> None:
        self._bytes_waiting = 0

    async def send(self, request: web.Request, download: Download) -> web.StreamResponse:
        download.file.close()
        size, response = download.packed.tell(), web.StreamResponse(headers=download.headers)
        if size > _SMALL and self._bytes_waiting + size > MOST_BYTES_WAITING:
            raise busy()
        self._bytes_waiting += size
        response.enable_compression()
        try:
            with suppress(ConnectionError):
                async with asyncio.timeout(SEND_SECONDS):
                    await response.prepare(request)
                    if request.method != "HEAD":
                        await _write(response, download.packed)
        except TimeoutError:
            if request.transport:
                request.transport.abort()
        finally:
            self._bytes_waiting -= size
        return response


async def _write(response: web.StreamResponse, packed: BytesIO) -> None:
    packed.seek(0)
    with GzipFile(fileobj=packed) as file:
        while piece := file.read(_SMALL):
            await response.write(piece)
            # A quick reader never makes `write` wait, and tables would.
            await asyncio.sleep(0)
