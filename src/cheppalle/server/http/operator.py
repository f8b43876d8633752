"""The operator's routes: how friends reach the server, and which tables it has."""

from hmac import compare_digest
from typing import Annotated, TypeVar

import msgspec
from aiohttp import web

from cheppalle.protocol.answers import HostingState
from cheppalle.server.errors import HttpError
from cheppalle.server.hosting import cloudflared
from cheppalle.server.http.context import CONTEXT, decoded_body, json_response
from cheppalle.server.limits.addresses import LISTS
from cheppalle.server.limits.origins import check_origin
from cheppalle.server.tables.stored import stored_tables


class Keyed(msgspec.Struct):
    key: str


Body = TypeVar("Body", bound=Keyed)


class TablesWanted(Keyed):
    offset: Annotated[int, msgspec.Meta(ge=0)] = 0


class HostingChange(Keyed):
    share: bool | None = None
    address: str | None = None


async def hosting(request: web.Request) -> web.Response:
    change, state = await _operators_body(request, HostingChange), request.app[CONTEXT].hosting
    tunnel, program = state.tunnel, cloudflared.find()
    if change.address is not None:
        if change.address not in state.addresses:
            raise HttpError(400, "that is not one of this machine's addresses")
        state.chosen_address = change.address
    if change.share and program and request.transport:
        tunnel.start(program, str(state.own_url(request.transport.get_extra_info("sockname")[1])))
    elif change.share is False:
        await tunnel.stop()
    install = None if program else cloudflared.install_command()
    answer = HostingState(tunnel.is_wanted, tunnel.url, tunnel.problem, install, state.addresses)
    return json_response(answer)


async def tables(request: web.Request) -> web.Response:
    wanted = await _operators_body(request, TablesWanted)
    context = request.app[CONTEXT]
    return json_response(await stored_tables(context.tables.store, context.heavy, wanted.offset))


async def _operators_body(request: web.Request, kind: type[Body]) -> Body:
    context = request.app[CONTEXT]
    check_origin(request, context.hosting)
    context.limits.caller(request).spend(LISTS)
    body, key = await decoded_body(request, kind), context.settings.operator_key
    if not (key and compare_digest(key.encode(), body.key.encode())):
        raise HttpError(403, "that is not the operator's key")
    return body
