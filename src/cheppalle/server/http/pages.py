"""The routes that serve the page."""

import re
from html import escape

from aiohttp import web

from cheppalle.server.errors import HttpError
from cheppalle.server.http.assets import Asset
from cheppalle.server.http.context import CONTEXT, existing_code
from cheppalle.server.limits.origins import visited_url
from cheppalle.store.contract import StoreError

_FOREVER = "public, max-age=31536000, immutable"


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


async def asset(request: web.Request) -> web.Response:
    found = request.app[CONTEXT].assets.files.get(request.match_info["name"])
    if found is None:
        raise HttpError(404, "there is no such file")
    return found.response(request, _FOREVER)


def shell(request: web.Request, status: int) -> web.Response:
    context = request.app[CONTEXT]
    languages = context.assets.languages
    asked = re.findall(r"(?:^|,)\s*([a-z]+)", request.headers.get("Accept-Language", "").lower())
    code = next(each for each in [*asked, *languages] if each in languages)
    language = languages[code]
    # Chat apps read the title and the description without running the page.
    blanks = {
        "lang": code,
        "title": language.title,
        "description": language.description,
        "noscript": language.noscript,
        "build": context.assets.build,
        "origin": context.hosting.invitation(visited_url(request)).base_url,
    }
    preloads = "".join(f'<link rel="modulepreload" href="{each}">' for each in language.scripts)
    html = context.assets.shell.replace("{{preloads}}", preloads)
    for name, value in blanks.items():
        html = html.replace(f"{{{{{name}}}}}", escape(value))
    return Asset.of("text/html; charset=utf-8", html.encode()).response(request, "no-cache", status)
