"""The route that checks a record file, for a page that has no engine. Nothing is kept."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager
from tempfile import TemporaryFile
from typing import IO

from aiohttp import web

from cheppalle.review.steps import steps_of
from cheppalle.rules.record_text import record_lines
from cheppalle.server.errors import HttpError
from cheppalle.server.http.context import CONTEXT
from cheppalle.server.http.downloads import JSON_LINES, Download
from cheppalle.server.limits.addresses import RECORDS
from cheppalle.server.limits.heavy_work import LONG_JOB
from cheppalle.server.limits.origins import check_origin

LARGEST_UPLOAD = 50_000_000
UPLOAD_SECONDS = 60.0
# A long match of real play is smaller, and arrives before it takes a turn.
_SMALL = 500_000


async def steps(request: web.Request) -> web.StreamResponse:
    context, download = request.app[CONTEXT], Download(JSON_LINES)
    async with uploaded_lines(request) as lines:
        await context.heavy.each(steps_of(lines), download.file.write)
    return await context.downloads.send(request, download)


@asynccontextmanager
async def uploaded_lines(request: web.Request) -> AsyncIterator[Iterator[str]]:
    """With a turn at heavy work."""
    context, size = request.app[CONTEXT], request.content_length
    check_origin(request, context.hosting)
    context.limits.caller(request).spend(RECORDS)
    if size is None or "Content-Encoding" in request.headers:
        raise HttpError(411, "send the file as it is, with its Content-Length")
    if size > LARGEST_UPLOAD:
        raise HttpError(413, f"a record sent here has at most {LARGEST_UPLOAD:,} bytes")
    with TemporaryFile() as file:
        if size <= _SMALL:
            await _receive(request, file)
        async with context.heavy.turn(1 if size <= _SMALL else LONG_JOB + 1):
            await _receive(request, file)
            file.seek(0)
            yield record_lines(file)


async def _receive(request: web.Request, file: IO[bytes]) -> None:
    try:
        async with asyncio.timeout(UPLOAD_SECONDS):
            async for piece in request.content.iter_any():
                file.write(piece)
    except (TimeoutError, web.RequestPayloadError, ConnectionError):
        raise HttpError(400, "the file did not arrive whole") from None
    except OSError:
        raise HttpError(503, "the server has no room for the file") from None
