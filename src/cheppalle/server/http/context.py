"""What every route can reach, and the helpers that they share."""

from dataclasses import dataclass

import msgspec
from aiohttp import web

from cheppalle.protocol.codes import tidy_code
from cheppalle.server.errors import HttpError
from cheppalle.server.http.assets import Assets
from cheppalle.server.limits.addresses import AddressLimits
from cheppalle.server.settings import Settings
from cheppalle.server.sockets.heartbeat import Heartbeat
from cheppalle.server.tables.registry import TableRegistry


@dataclass(slots=True)
class Context:
    settings: Settings
    tables: TableRegistry
    heartbeat: Heartbeat
    assets: Assets
    limits: AddressLimits
    database_answers: bool = True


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
