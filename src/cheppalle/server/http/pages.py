"""The routes that serve the page."""

import re

from aiohttp import web

from cheppalle.server.errors import HttpError
from cheppalle.server.http.assets import CONTENT_TYPES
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
    if not (path := context.assets.paths.get(name)):
        raise HttpError(404, "there is no such file")
    if path.suffix == ".bin":
        context.limits.caller(request).spend(ENGINE_FILES)
    headers = {"Cache-Control": _FOREVER, "Content-Type": CONTENT_TYPES[path.suffix]}
    if name.startswith("engine-worker-"):
        headers["Content-Security-Policy"] = _ENGINE_POLICY
    # It sends the build's compressed copy, where there is one.
    return web.FileResponse(path, headers=headers)


async def service_worker(request: web.Request) -> web.Response:
    return _uncached(request.app[CONTEXT].assets.service_worker, "text/javascript")


def shell(request: web.Request, status: int) -> web.Response:
    context = request.app[CONTEXT]
    languages = context.assets.languages
    asked = re.findall(r"(?:^|,)\s*([a-z]+)", request.headers.get("Accept-Language", "").lower())
    code = next(each for each in [*asked, *languages] if each in languages)
    origin = context.hosting.invitation(visited_url(request)).base_url
    html = context.assets.shell_in(code, origin, is_table=request.path.startswith("/t/"))
    return _uncached(html, "text/html", status)


def _uncached(text: str, content_type: str, status: int = 200) -> web.Response:
    headers = {"Cache-Control": "no-cache", "Vary": "Accept-Encoding"}
    response = web.Response(text=text, content_type=content_type, headers=headers, status=status)
    response.enable_compression()
    return response
