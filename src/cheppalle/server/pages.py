"""The routes that serve the page."""

from html import escape

from aiohttp import web

from cheppalle.server.addresses import invitation
from cheppalle.server.assets import Asset
from cheppalle.server.context import CONTEXT, existing_code
from cheppalle.server.origins import visited_url
from cheppalle.server.refusal import Refusal
from cheppalle.store.contract import StoreError

_FOREVER = "public, max-age=31536000, immutable"

# Chat apps read these without running the page, and often send no language.
_PREVIEWS = {
    "en": ("Come and play Cheppalle!", "Nerts, the race of solitaires. No account, no install."),
    "it": ("Vieni a giocare a Cheppalle!", "La corsa dei solitari. Senza account e senza app."),
}


async def home(request: web.Request) -> web.Response:
    return shell(request, 200)


async def table(request: web.Request) -> web.Response:
    try:
        await existing_code(request)
    except Refusal as refusal:
        # The page says what is wrong in the player's language, and offers a way on.
        return shell(request, refusal.status)
    except StoreError:
        return shell(request, 503)
    return shell(request, 200)


async def asset(request: web.Request) -> web.Response:
    found = request.app[CONTEXT].assets.files.get(request.match_info["name"])
    if found is None:
        raise Refusal(404, "there is no such file")
    return found.response(request, _FOREVER)


def shell(request: web.Request, status: int) -> web.Response:
    context = request.app[CONTEXT]
    language = "it" if request.headers.get("Accept-Language", "").startswith("it") else "en"
    title, description = _PREVIEWS[language]
    blanks = {
        "lang": language,
        "title": title,
        "description": description,
        "build": context.assets.build,
        "origin": invitation(context.settings, visited_url(request)).base_url,
    }
    html = context.assets.shell
    for name, value in blanks.items():
        html = html.replace(f"{{{{{name}}}}}", escape(value))
    return Asset.of("text/html; charset=utf-8", html.encode()).response(request, "no-cache", status)
