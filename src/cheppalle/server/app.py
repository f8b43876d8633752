"""The web application: its routes, and what wraps them all."""

import asyncio
import logging
from collections.abc import AsyncIterator

from aiohttp import web
from aiohttp.typedefs import Handler

from cheppalle.host.log import UnreadableTable
from cheppalle.review.played import NoSuchHand
from cheppalle.server import expiry, housekeeping
from cheppalle.server.errors import HttpError
from cheppalle.server.hosting.hosting import Hosting
from cheppalle.server.http import (
    api,
    coaching,
    history,
    operator,
    pages,
    polling,
    socket,
    token_cookie,
    uploads,
)
from cheppalle.server.http.assets import PAGE_POLICY, Assets
from cheppalle.server.http.context import CONTEXT, Context, json_response
from cheppalle.server.http.downloads import Downloads
from cheppalle.server.limits.addresses import REQUESTS, AddressLimits
from cheppalle.server.limits.heavy_work import HeavyWork
from cheppalle.server.process import metrics
from cheppalle.server.settings import Settings
from cheppalle.server.tables.listings import Listings
from cheppalle.server.tables.registry import TableRegistry
from cheppalle.server.tables.stored_log import report
from cheppalle.store.contract import Store, StoreError
from cheppalle.table.chance import Chance

log = logging.getLogger(__name__)

LARGEST_BODY = 4096

_PARTS = ".js", ".css", ".woff2", ".webmanifest"
_COMMON_HEADERS = {"X-Content-Type-Options": "nosniff"}
_HEADERS = _COMMON_HEADERS | {
    "Content-Security-Policy": f"{PAGE_POLICY}; frame-ancestors 'none'",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}


def create_app(
    settings: Settings, store: Store, chance: Chance | None = None, assets: Assets | None = None
) -> web.Application:
    app = web.Application(
        middlewares=[_errors_as_json, _count_request], client_max_size=LARGEST_BODY
    )
    heavy = HeavyWork()
    tables = TableRegistry(store, heavy, chance or Chance(), settings.operator_key)
    hosting = Hosting(settings)
    limits, listings = AddressLimits(hosting), Listings(tables)
    parts = tables, assets or Assets(), limits, hosting, listings
    app[CONTEXT] = Context(settings, *parts, heavy, Downloads())
    app.add_routes(
        [
            web.get("/", pages.home),
            web.get("/t/{code}{view:(/[a-z]*)?}", pages.table),
            web.get("/assets/{name}", pages.asset),
            web.get("/service-worker.js", pages.service_worker),
            web.post("/api/steps", uploads.steps),
            web.post("/api/review", coaching.review_of_file),
            web.get("/api/puzzles", coaching.puzzles),
            web.get("/healthz", api.health),
            web.post("/api/hosting", operator.hosting),
            web.post("/api/hosting/tables", operator.tables),
            web.get("/api/tables", api.listed_tables),
            web.post("/api/tables", api.create_table),
            web.get("/api/tables/{code}", api.table_info),
            web.get("/api/tables/{code}/qr.svg", api.qr_code),
            web.post("/api/tables/{code}/qr.svg", api.device_qr_code),
            web.get("/api/tables/{code}/record", history.record),
            web.get("/api/tables/{code}/review", history.review),
            web.get("/api/tables/{code}/steps", history.steps),
            web.get("/api/tables/{code}/standings", history.standings),
            web.get("/api/tables/{code}/standings.csv", history.standings_csv),
            web.get("/api/tables/{code}/token", token_cookie.kept_token),
            web.put("/api/tables/{code}/token", token_cookie.keep_token),
            web.get("/api/tables/{code}/socket", socket.table_socket),
            web.post("/api/tables/{code}/connect", polling.connect),
            web.post("/api/tables/{code}/poll", polling.poll),
            web.post("/api/tables/{code}/send", polling.send),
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
    except HttpError as error:
        response = json_response({"error": str(error)}, error.status)
        if error.retry_after:
            response.headers["Retry-After"] = str(error.retry_after)
        return response
    except NoSuchHand as error:
        return json_response({"error": str(error)}, 404)
    except UnreadableTable as error:
        report(error)
        return json_response({"error": str(error)}, 500)
    except StoreError as error:
        log.error("database failed", extra={"cause": str(error)})
        return json_response({"error": "the server cannot reach its database just now"}, 503)
    except web.HTTPClientError as error:
        if error.status == 404 and "text/html" in request.headers.get("Accept", ""):
            return pages.shell(request, 404)
        return json_response({"error": error.text or error.reason}, error.status)


@web.middleware
async def _count_request(request: web.Request, handler: Handler) -> web.StreamResponse:
    """A polled connection has limits of its own, and a proxy's health checks must never fail."""
    if request.match_info.handler not in (polling.poll, polling.send, api.health):
        request.app[CONTEXT].limits.caller(request).spend(REQUESTS)
    return await handler(request)


async def _add_headers(request: web.Request, response: web.StreamResponse) -> None:
    if response.status == 101:
        return
    # A policy does nothing on a part of the page, and would add 3 kB to an invitation.
    is_part = request.path.startswith("/assets/") and request.path.endswith(_PARTS)
    for name, value in (
        _COMMON_HEADERS if is_part and response.status == 200 else _HEADERS
    ).items():
        response.headers.setdefault(name, value)


async def _background_work(app: web.Application) -> AsyncIterator[None]:
    context = app[CONTEXT]
    metrics.OPEN_TABLES.set_function(context.tables.__len__)
    chores = (
        housekeeping.free_memory(context),
        expiry.run(context.tables, context.settings),
        housekeeping.watch_claims(context),
        housekeeping.settle_store(context),
    )
    tasks = [asyncio.create_task(chore) for chore in chores]
    yield
    for task in tasks:
        task.cancel()
    await asyncio.wait(tasks)
    await context.hosting.tunnel.stop()


async def _close_tables(app: web.Application) -> None:
    await app[CONTEXT].tables.close()
