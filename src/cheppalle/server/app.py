"""The web application: its routes, and what wraps them all."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import suppress

from aiohttp import web
from aiohttp.typedefs import Handler

from cheppalle.server import api, pages, sockets
from cheppalle.server.assets import Assets
from cheppalle.server.context import CONTEXT, Context, Refusal, json_response
from cheppalle.server.heartbeat import Heartbeat
from cheppalle.server.rooms import Rooms
from cheppalle.server.settings import Settings
from cheppalle.store.contract import Store
from cheppalle.table.chance import Chance

LARGEST_BODY = 4096

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
        "font-src 'self'; connect-src 'self'; manifest-src 'self'; base-uri 'none'; "
        "form-action 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}


def create_app(
    settings: Settings, store: Store, chance: Chance | None = None, assets: Assets | None = None
) -> web.Application:
    app = web.Application(middlewares=[_errors_as_json], client_max_size=LARGEST_BODY)
    rooms = Rooms(store, chance or Chance())
    app[CONTEXT] = Context(settings, rooms, Heartbeat(), assets or Assets())
    app.add_routes(
        [
            web.get("/", pages.home),
            web.get("/t/{code}{view:(/[a-z]*)?}", pages.table),
            web.get("/assets/{name}", pages.asset),
            web.get("/healthz", api.health),
            web.post("/api/tables", api.create_table),
            web.get("/api/tables/{code}", api.table_info),
            web.get("/api/tables/{code}/qr.svg", api.qr_code),
            web.get("/api/tables/{code}/record", api.record),
            web.get("/api/tables/{code}/socket", sockets.table_socket),
        ]
    )
    app.on_response_prepare.append(_add_headers)
    app.cleanup_ctx.append(_background_work)
    app.on_shutdown.append(_close_tables)
    return app


@web.middleware
async def _errors_as_json(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        return await handler(request)
    except Refusal as refusal:
        return json_response({"error": str(refusal)}, refusal.status)
    except web.HTTPClientError as error:
        return json_response({"error": error.text or error.reason}, error.status)


async def _add_headers(request: web.Request, response: web.StreamResponse) -> None:
    if response.status != 101:
        for name, value in _HEADERS.items():
            response.headers.setdefault(name, value)


async def _background_work(app: web.Application) -> AsyncIterator[None]:
    task = asyncio.create_task(app[CONTEXT].heartbeat.run())
    yield
    task.cancel()
    with suppress(asyncio.CancelledError):
        await task


async def _close_tables(app: web.Application) -> None:
    await app[CONTEXT].rooms.close()
    for connection in app[CONTEXT].heartbeat.connections:
        connection.close()
