"""How a request that is not on a socket shows that it comes from one of a table's members."""

from typing import Annotated

import msgspec
from aiohttp import web

from cheppalle.server.errors import HttpError
from cheppalle.server.http.context import CONTEXT, decoded_body, existing_code, json_response
from cheppalle.server.limits.origins import check_origin, visited_url
from cheppalle.table.log.entries import Checkpoint, Customised, Enrolled, Entry, Forgotten, Seated
from cheppalle.table.log.state import State

_COOKIE = "token"
# The longest that browsers allow. Each visit begins it anew.
_COOKIE_SECONDS = 400 * 24 * 3600


class _Token(msgspec.Struct):
    token: Annotated[str, msgspec.Meta(pattern=r"^[!-~]{1,100}\Z")] | None


async def check_may_read(request: web.Request, code: str) -> None:
    """A locked table's past is for its members."""
    state = await _people_at(request, code)
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    is_bearer = scheme.lower() == "bearer" and token.isascii()
    member = state.member_with(token.strip()) if is_bearer else None
    if state.customs.locked and (member is None or member.barred):
        raise HttpError(403, "this table is locked: send a member's token as Authorization: Bearer")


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


async def _people_at(request: web.Request, code: str) -> State:
    """From the store, since another node may hold the table."""
    context, state = request.app[CONTEXT], State()
    span = await context.tables.store.span(code, None) or range(0)

    def take(entry: Entry) -> None:
        if isinstance(entry, Checkpoint | Customised | Enrolled | Forgotten | Seated):
            state.apply(entry)

    async with context.heavy.turn(len(span)):
        async for _ in context.tables.logs.fold(code, span, take):
            pass
    return state
