"""The routes that serve the page."""

import re

from aiohttp import web

from cheppalle.server.errors import HttpError
from cheppalle.server.http.assets import Asset
from cheppalle.server.http.context import CONTEXT, existing_code
from cheppalle.server.limits.addresses import ENGINE_FILES
from cheppalle.server.limits.origins import visited_url
from cheppalle.store.contract import StoreError

_FOREVER = "public, max-age=31536000, immutable"
# The page hands this worker its files, so it needs no network.
_ENGINE_POLICY = "default-src 'none'; script-src 'wasm-unsafe-eval'"


async def home(request: web.Request) -> web.Response:
    return shell(request, 200)


async def table(request: web.Request) -> web.Response:
    try:
        await existing_code(request)
    except HttpError as error:
        # The page says what is wrong in the player's language, and offers a way on.
        return shell(request, error.status)
    except StoreError:
        return shell(request, 503)
    return shell(request, 200)


async def asset(request: web.Request) -> web.StreamResponse:
    context, name = request.app[CONTEXT], request.match_info["name"]
    if name not in context.assets.paths:
        raise HttpError(404, "there is no such file")
    if name not in context.assets.files:
        context.limits.caller(request).spend(ENGINE_FILES)
        headers = {"Cache-Control": _FOREVER, "Content-Type": "application/octet-stream"}
        return web.FileResponse(context.assets.paths[name], headers=headers)
    response = context.assets.files[name].response(request, _FOREVER)
    if name.startswith("engine-worker-"):
        response.headers["Content-Security-Policy"] = _ENGINE_POLICY
    return response


async def service_worker(request: web.Request) -> web.Response:
    return request.app[CONTEXT].assets.service_worker.response(request, "no-cache")


def shell(request: web.Request, status: int) -> web.Response:
    context = request.app[CONTEXT]
    languages = context.assets.languages
    asked = re.findall(r"(?:^|,)\s*([a-z]+)", request.headers.get("Accept-Language", "").lower())
    code = next(each for each in [*asked, *languages] if each in languages)
    origin = context.hosting.invitation(visited_url(request)).base_url
    html = context.assets.shell_in(code, origin, is_table=request.path.startswith("/t/"))
    return Asset.of("text/html; charset=utf-8", html.encode()).response(request, "no-cache", status)
