"""The JSON routes."""

import asyncio
from io import BytesIO

import msgspec
import segno
from aiohttp import web

from cheppalle.rules.errors import InvalidRules, quoted
from cheppalle.rules.options import Rules
from cheppalle.server.address_limits import NEW_TABLES
from cheppalle.server.addresses import Reach, invitation
from cheppalle.server.context import CONTEXT, existing_code, json_response
from cheppalle.server.origins import check_origin, visited_url
from cheppalle.server.refusal import Refusal

BODY_SECONDS = 10.0


class TableInfo(msgspec.Struct):
    code: str
    link: str
    reach: Reach
    build: str


async def health(request: web.Request) -> web.Response:
    if request.app[CONTEXT].rooms.is_closing:
        raise Refusal(503, "the server is stopping")
    if not request.app[CONTEXT].database_answers:
        raise Refusal(503, "the database does not answer")
    return json_response({"status": "ok"})


async def create_table(request: web.Request) -> web.Response:
    context = request.app[CONTEXT]
    check_origin(request, context.settings)
    context.limits.caller(request).spend(NEW_TABLES)
    try:
        body = await asyncio.wait_for(request.read(), BODY_SECONDS)
    except (TimeoutError, web.RequestPayloadError, ConnectionError):
        raise Refusal(400, "the body did not arrive whole") from None
    return json_response({"code": await context.rooms.create(_requested_rules(body))}, 201)


def _requested_rules(body: bytes) -> Rules:
    try:
        fields = msgspec.json.decode(body.strip() or b"{}")
    except (ValueError, msgspec.DecodeError, RecursionError) as error:
        raise Refusal(400, f"the body is not JSON: {error}") from None
    if not isinstance(fields, dict):
        raise Refusal(400, "the body must be a JSON object")
    if unknown := [key for key in fields if key != "rules"]:
        raise Refusal(400, f'unknown key {quoted(unknown[0])}: rule options go inside "rules"')
    try:
        return Rules.for_table(fields.get("rules", {}))
    except InvalidRules as error:
        raise Refusal(400, str(error)) from None


async def table_info(request: web.Request) -> web.Response:
    return json_response(await _info(request))


async def qr_code(request: web.Request) -> web.Response:
    picture = BytesIO()
    code = segno.make_qr((await _info(request)).link)
    code.save(picture, kind="svg", border=2, dark="#12275c", light="#fff", omitsize=True)
    return web.Response(body=picture.getvalue(), content_type="image/svg+xml")


async def _info(request: web.Request) -> TableInfo:
    code, context = await existing_code(request), request.app[CONTEXT]
    base_url, reach = invitation(context.settings, visited_url(request))
    return TableInfo(code, f"{base_url}/t/{code}", reach, context.assets.build)
