"""The routes that read a table's past from the store. They never disturb the table itself."""

from collections.abc import Callable

import msgspec
from aiohttp import web

from cheppalle.protocol.answers import Standings
from cheppalle.review.steps import RecordSteps
from cheppalle.rules.errors import InvalidRecord
from cheppalle.rules.record import Line, write_line
from cheppalle.server.errors import HttpError
from cheppalle.server.http.context import CONTEXT, existing_code, number_in
from cheppalle.server.http.downloads import Download
from cheppalle.server.http.membership import check_may_read
from cheppalle.server.limits.addresses import RECORDS
from cheppalle.table.log.record import Recorder
from cheppalle.table.log.spreadsheet import csv_lines
from cheppalle.table.log.standings import StandingsBuilder
from cheppalle.table.log.state import State

_PIECE = 16_000
# Roughly. Of an earlier match, the standings read only its checkpoint.
_ENTRIES_PER_MATCH = 100


async def record(request: web.Request) -> web.StreamResponse:
    return await _send_match(request, Recorder(), write_line)


async def steps(request: web.Request) -> web.StreamResponse:
    told = RecordSteps()
    recorder = Recorder(with_members=True)
    return await _send_match(request, recorder, lambda line: told.add(write_line(line).decode()))


async def _send_match(
    request: web.Request, recorder: Recorder, encode: Callable[[Line], bytes]
) -> web.StreamResponse:
    context, match = request.app[CONTEXT], number_in(request, "match", 1)
    code, parts = await parts_of_match(request, match)
    name = f"cheppalle-{code}-{match}" if match else f"cheppalle-{code}"
    download = Download("application/x-ndjson; charset=utf-8", f"{name}.jsonl")
    async with context.heavy.turn(sum(map(len, parts))):
        await follow_match(
            request, code, parts, recorder, lambda line: download.write(encode(line))
        )
    return await context.downloads.send(request, download)


async def follow_match(
    request: web.Request,
    code: str,
    parts: list[range],
    recorder: Recorder,
    take: Callable[[Line], object],
) -> None:
    """Each line of its record. The caller has a turn at heavy work."""
    context = request.app[CONTEXT]
    try:
        for span in parts:
            async for _ in context.tables.logs.fold(code, span, recorder.add):
                _check_still_wanted(request)
                await context.heavy.each(recorder.take_lines(), take)
        await context.heavy.each(recorder.take_lines(is_last=True), take)
    except InvalidRecord:
        raise HttpError(404, "no hand of that match has been dealt") from None


async def standings(request: web.Request) -> web.StreamResponse:
    _, found = await _standings(request)
    return await _send(request, Download("application/json"), msgspec.json.encode(found))


async def standings_csv(request: web.Request) -> web.StreamResponse:
    code, found = await _standings(request)
    download = Download("text/csv; charset=utf-8", f"cheppalle-{code}.csv")
    await request.app[CONTEXT].heavy.each(map(str.encode, csv_lines(found)), download.write)
    return await request.app[CONTEXT].downloads.send(request, download)


async def _standings(request: web.Request) -> tuple[str, Standings]:
    code, span = await _span_of(request, None)
    context, state = request.app[CONTEXT], State()
    logs = context.tables.logs
    async with context.heavy.turn(len(span) + span.start // _ENTRIES_PER_MATCH):
        async for _ in logs.fold(code, span, state.apply):
            _check_still_wanted(request)
        builder = StandingsBuilder(state)
        await logs.checkpoints_back(code, span.start + 1, state.match_number + 1, builder.add)
    return code, builder.standings()


async def parts_of_match(request: web.Request, match: int | None) -> tuple[str, list[range]]:
    code, span = await _span_of(request, match)
    return code, await request.app[CONTEXT].tables.logs.parts_of_match(code, span)


async def _span_of(request: web.Request, match: int | None) -> tuple[str, range]:
    code, context = await existing_code(request), request.app[CONTEXT]
    context.limits.caller(request).spend(RECORDS)
    await check_may_read(request, code)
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
