"""The routes that read a table's past from the store. They never disturb the table itself."""

import asyncio
import csv
import re
from io import StringIO

from aiohttp import web

from cheppalle.protocol.answers import Standings
from cheppalle.rules.record import write_lines
from cheppalle.server.errors import HttpError
from cheppalle.server.http.context import CONTEXT, existing_code, json_response
from cheppalle.server.limits.addresses import RECORDS
from cheppalle.server.tables.registry import reading
from cheppalle.store.contract import Log
from cheppalle.table.log.entries import decode_entry
from cheppalle.table.log.record import record_of
from cheppalle.table.log.standings import standings_of

MATCHES_IN_STANDINGS = 1_000
_FIGURES = ("matches", "wins", "hands", "average", "best")


async def record(request: web.Request) -> web.Response:
    match = request.query.get("match")
    if match is not None and not re.fullmatch("[1-9][0-9]{0,8}", match):
        raise HttpError(400, "match must be a whole number, from 1")
    code, log = await _read(request, int(match) if match else None)
    with reading(code):
        lines = await asyncio.to_thread(record_of, map(decode_entry, log.bodies))
    return _download(write_lines(lines), "application/x-ndjson", f"cheppalle-{code}.jsonl")


async def standings(request: web.Request) -> web.Response:
    return json_response((await _standings(request))[1])


async def standings_csv(request: web.Request) -> web.Response:
    code, found = await _standings(request)
    text = StringIO()
    rows = ((_as_text(p.name), *(getattr(p, n) for n in _FIGURES)) for p in found.players)
    csv.writer(text).writerows([("name", *_FIGURES), *rows])
    # Without the mark, Excel reads UTF-8 as the local code page.
    return _download(text.getvalue().encode("utf-8-sig"), "text/csv", f"cheppalle-{code}.csv")


def _as_text(name: str) -> str:
    """A spreadsheet would run it as a formula, also after a `;` where that is the separator."""
    return re.sub(r"(^|;\s*)(?=[=+\-@])", r"\1'", name)


async def _standings(request: web.Request) -> tuple[str, Standings]:
    code, log = await _read(request, None)
    stored = await request.app[CONTEXT].tables.store.checkpoints(code, MATCHES_IN_STANDINGS)
    with reading(code):
        checkpoints = [(at, decode_entry(body)) for at, body in stored]
        return code, await asyncio.to_thread(
            standings_of, checkpoints, map(decode_entry, log.bodies)
        )


async def _read(request: web.Request, match: int | None) -> tuple[str, Log]:
    code, context = await existing_code(request), request.app[CONTEXT]
    context.limits.caller(request).spend(RECORDS)
    log = await context.tables.store.read(code, match)
    if log is None:
        raise HttpError(404, "this table has no such match")
    return code, log


def _download(body: bytes, content_type: str, name: str) -> web.Response:
    response = web.Response(body=body, content_type=content_type, charset="utf-8")
    response.headers["Content-Disposition"] = f'attachment; filename="{name}"'
    response.enable_compression()
    return response
