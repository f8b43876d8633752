"""Keeps a member's token in a cookie."""

from typing import Annotated

import msgspec
from aiohttp import web

from cheppalle.server.http.context import CONTEXT, decoded_body, existing_code, json_response
from cheppalle.server.limits.origins import check_origin, visited_url

_COOKIE = "token"
# The longest that browsers allow. Each visit begins it anew.
_COOKIE_SECONDS = 400 * 24 * 3600


class _Token(msgspec.Struct):
    token: Annotated[str, msgspec.Meta(pattern=r"^[!-~]{1,100}\Z")] | None


async def keep_token(request: web.Request) -> web.Response:
    """Safari clears what scripts have stored after a week away, but not a server's cookie."""
    check_origin(request, request.app[CONTEXT].hosting)
    path = f"/api/tables/{await existing_code(request)}/token"
    token, response = (await decoded_body(request, _Token)).token, web.Response(status=204)
    response.set_cookie(
        _COOKIE,
        token or "",
        max_age=_COOKIE_SECONDS if token else 0,
        path=path,
        secure=visited_url(request).scheme == "https",
        httponly=True,
        samesite="Strict",
    )
    return response


async def kept_token(request: web.Request) -> web.Response:
    response = json_response(_Token(request.cookies.get(_COOKIE) or None))
    response.headers["Cache-Control"] = "no-store"
    return response
