"""The routes that ask about a table's past. They read the store, so any node can answer."""

from aiohttp import web

from cheppalle.host.answers import LockedTable, answer
from cheppalle.protocol.questions import (
    AskRecord,
    AskReview,
    AskSpreadsheet,
    AskStandings,
    AskSteps,
    Question,
)
from cheppalle.server.errors import HttpError
from cheppalle.server.http.context import CONTEXT, existing_code, number_in
from cheppalle.server.http.downloads import JSON_LINES, Download
from cheppalle.server.limits.addresses import RECORDS
from cheppalle.server.tables.stored_log import StoredLog, Unwanted


async def record(request: web.Request) -> web.StreamResponse:
    match = number_in(request, "match", 1)
    return await _send(request, AskRecord(match), JSON_LINES, _file_ending(match))


async def steps(request: web.Request) -> web.StreamResponse:
    match = number_in(request, "match", 1)
    return await _send(request, AskSteps(match), JSON_LINES, _file_ending(match))


async def review(request: web.Request) -> web.StreamResponse:
    return await _send(request, review_asked_in(request), "application/json")


async def standings(request: web.Request) -> web.StreamResponse:
    return await _send(request, AskStandings(), "application/json")


async def standings_csv(request: web.Request) -> web.StreamResponse:
    return await _send(request, AskSpreadsheet(), "text/csv; charset=utf-8", ".csv")


def review_asked_in(request: web.Request) -> AskReview:
    hand, seat = number_in(request, "hand", 1) or 1, number_in(request, "seat", 0) or 0
    return AskReview(hand, seat, number_in(request, "par", 0) != 0, number_in(request, "match", 1))


def _file_ending(match: int | None) -> str:
    return f"-{match}.jsonl" if match else ".jsonl"


async def _send(
    request: web.Request, question: Question, content_type: str, file_ending: str | None = None
) -> web.StreamResponse:
    code, context = await existing_code(request), request.app[CONTEXT]
    context.limits.caller(request).spend(RECORDS)
    log = StoredLog(context.tables.store, context.heavy, code, lambda: bool(request.transport))
    download = Download(content_type, file_ending and f"cheppalle-{code}{file_ending}")
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    is_bearer = scheme.lower() == "bearer" and token.isascii()
    try:
        await answer(question, log, token.strip() if is_bearer else None, download.file.write)
    except LockedTable:
        reason = "this table is locked: send a member's token as Authorization: Bearer"
        raise HttpError(403, reason) from None
    except Unwanted:
        raise HttpError(400, "the client has gone") from None
    return await context.downloads.send(request, download)
