"""The routes that read a table's past from the store. They never disturb the table itself."""

import csv
import re
from io import StringIO

import msgspec
from aiohttp import web

from cheppalle.protocol.answers import Standings
from cheppalle.rules.record import Line, write_line
from cheppalle.server.errors import HttpError
from cheppalle.server.http.context import CONTEXT, existing_code
from cheppalle.server.http.downloads import Download
from cheppalle.server.limits.addresses import RECORDS
from cheppalle.table.log.record import Recorder
from cheppalle.table.log.standings import StandingsBuilder
from cheppalle.table.log.state import State

MATCHES_IN_STANDINGS = 1_000
_FIGURES = ("matches", "wins", "hands", "average", "best")
_PIECE = 16_000


async def record(request: web.Request) -> web.StreamResponse:
    match, context = request.query.get("match"), request.app[CONTEXT]
    if match is not None and not re.fullmatch("[1-9][0-9]{0,8}", match):
        raise HttpError(400, "match must be a whole number, from 1")
    code, span = await _span_of(request, int(match) if match else None)
    download = Download("application/x-ndjson; charset=utf-8", f"cheppalle-{code}.jsonl")
    recorder, heavy = Recorder(), context.heavy

    def write(line: Line) -> None:
        download.write(write_line(line))

    async with heavy.turn(len(span)):
        async for _ in context.tables.logs.fold(code, span, recorder.add):
            _check_still_wanted(request)
            await heavy.each(recorder.take_lines(), write)
        await heavy.each(recorder.take_lines(is_last=True), write)
    return await context.downloads.send(request, download)


async def standings(request: web.Request) -> web.StreamResponse:
    _, found = await _standings(request)
    return await _send(request, Download("application/json"), msgspec.json.encode(found))


async def standings_csv(request: web.Request) -> web.StreamResponse:
    code, found = await _standings(request)
    text = StringIO()
    rows = ((_as_text(p.name), *(getattr(p, n) for n in _FIGURES)) for p in found.players)
    await request.app[CONTEXT].heavy.each([("name", *_FIGURES), *rows], csv.writer(text).writerow)
    download = Download("text/csv; charset=utf-8", f"cheppalle-{code}.csv")
    # Without the mark, Excel reads UTF-8 as the local code page.
    return await _send(request, download, text.getvalue().encode("utf-8-sig"))


def _as_text(name: str) -> str:
    """A spreadsheet would run it as a formula, also after a `;` where that is the separator."""
    return re.sub(r"(^|;\s*)(?=[=+\-@])", r"\1'", name)


async def _standings(request: web.Request) -> tuple[str, Standings]:
    code, span = await _span_of(request, None)
    context, state = request.app[CONTEXT], State()
    logs = context.tables.logs
    async with context.heavy.turn(len(span)):
        async for _ in logs.fold(code, span, state.apply):
            _check_still_wanted(request)
        builder = StandingsBuilder(state)
        await logs.checkpoints_back(code, span.start + 1, MATCHES_IN_STANDINGS, builder.add)
    return code, builder.standings()


async def _span_of(request: web.Request, match: int | None) -> tuple[str, range]:
    code, context = await existing_code(request), request.app[CONTEXT]
    context.limits.caller(request).spend(RECORDS)
    span = await context.tables.store.span(code, match)
    if span is None:
        raise HttpError(404, "this table has no such match")
    return code, span


def _check_still_wanted(request: web.Request) -> None:
    if request.transport is None:
        raise HttpError(400, "the client has gone")


async def _send(request: web.Request, download: Download, body: bytes) -> web.StreamResponse:
    context = request.app[CONTEXT]
    pieces = (body[start : start + _PIECE] for start in range(0, len(body), _PIECE))
    await context.heavy.each(pieces, download.write)
    return await context.downloads.send(request, download)
