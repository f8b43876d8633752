"""The route with which the operator's browser changes how friends reach the server."""

from hmac import compare_digest

import msgspec
from aiohttp import web

from cheppalle.protocol.answers import HostingState
from cheppalle.server.errors import HttpError
from cheppalle.server.hosting import cloudflared
from cheppalle.server.http.context import CONTEXT, decoded_body, json_response
from cheppalle.server.limits.addresses import LISTS
from cheppalle.server.limits.origins import check_origin


class HostingChange(msgspec.Struct):
    key: str
    share: bool | None = None
    address: str | None = None


async def hosting(request: web.Request) -> web.Response:
    context = request.app[CONTEXT]
    state, tunnel, key = context.hosting, context.hosting.tunnel, context.settings.operator_key
    check_origin(request, state)
    context.limits.caller(request).spend(LISTS)
    change, program = await decoded_body(request, HostingChange), cloudflared.find()
    if not (key and compare_digest(key.encode(), change.key.encode())):
        raise HttpError(403, "that is not the operator's key")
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
