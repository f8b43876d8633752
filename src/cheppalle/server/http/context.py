"""What every route can reach, and the helpers that they share."""

import asyncio
import re
from dataclasses import dataclass, field
from typing import TypeVar

import msgspec
from aiohttp import web

from cheppalle.protocol.codes import tidy_code
from cheppalle.protocol.nesting import check_nesting
from cheppalle.server.errors import HttpError
from cheppalle.server.hosting.hosting import Hosting
from cheppalle.server.http.assets import Assets
from cheppalle.server.http.downloads import Downloads
from cheppalle.server.limits.addresses import AddressLimits
from cheppalle.server.limits.heavy_work import HeavyWork
from cheppalle.server.settings import Settings
from cheppalle.server.sockets.polled import PolledConnection
from cheppalle.server.tables.listings import Listings
from cheppalle.server.tables.registry import TableRegistry

Body = TypeVar("Body")
BODY_SECONDS = 10.0


@dataclass(slots=True)
class Context:
    settings: Settings
    tables: TableRegistry
    assets: Assets
    limits: AddressLimits
    hosting: Hosting
    listings: Listings
    heavy: HeavyWork
    downloads: Downloads
    polled: dict[str, tuple[PolledConnection, asyncio.Task[None]]] = field(default_factory=dict)
    puzzles: dict[int, bytes] = field(default_factory=dict)
    """The latest sets, by seed."""


CONTEXT = web.AppKey("context", Context)


def json_response(value: object, status: int = 200) -> web.Response:
    return web.Response(
        body=msgspec.json.encode(value), status=status, content_type="application/json"
    )


async def existing_code(request: web.Request) -> str:
    context, code = request.app[CONTEXT], tidy_code(request.match_info["code"])
    caller = context.limits.caller(request)
    has_paid = caller.try_code(code)
    if code is None or not await context.tables.exists(code):
        raise HttpError(404, "there is no table with that code")
    if has_paid:
        caller.found_code(code)
    return code


def number_in(request: web.Request, name: str, least: int) -> int | None:
    """From the query, if it is there."""
    if (text := request.query.get(name)) is None:
        return None
    if not re.fullmatch("0|[1-9][0-9]{0,8}", text) or int(text) < least:
        raise HttpError(400, f"{name} must be a whole number, from {least}")
    return int(text)


async def whole_body(request: web.Request) -> bytes:
    try:
        async with asyncio.timeout(BODY_SECONDS):
            return await request.read()
    except (TimeoutError, web.RequestPayloadError, ConnectionError):
        raise HttpError(400, "the body did not arrive whole") from None


async def decoded_body(request: web.Request, kind: type[Body]) -> Body:
    return decoded(await whole_body(request), kind)


def decoded(body: bytes, kind: type[Body]) -> Body:
    try:
        check_nesting(body)
        return msgspec.json.decode(body, type=kind)
    except (ValueError, msgspec.DecodeError) as error:
        raise HttpError(400, f"the body is not what this route takes: {error}"[:200]) from None
