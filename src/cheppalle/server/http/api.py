"""The JSON routes."""

import re
from io import BytesIO

import msgspec
import segno
from aiohttp import web

from cheppalle.protocol.answers import TableInfo
from cheppalle.rules.errors import InvalidRules, quoted
from cheppalle.rules.options import Rules
from cheppalle.server.errors import HttpError
from cheppalle.server.http.context import CONTEXT, existing_code, json_response, whole_body
from cheppalle.server.limits.addresses import LISTS, NEW_TABLES, RECORDS
from cheppalle.server.limits.origins import check_origin, visited_url


async def health(request: web.Request) -> web.Response:
    if request.app[CONTEXT].tables.is_closing:
        raise HttpError(503, "the server is stopping")
    if not request.app[CONTEXT].database_answers:
        raise HttpError(503, "the database does not answer")
    return json_response({"status": "ok"})


async def create_table(request: web.Request) -> web.Response:
    context = request.app[CONTEXT]
    check_origin(request, context.hosting)
    context.limits.caller(request).spend(NEW_TABLES)
    rules = _requested_rules(await whole_body(request))
    return json_response({"code": await context.tables.create(rules)}, 201)


def _requested_rules(body: bytes) -> Rules:
    try:
        fields = msgspec.json.decode(body.strip() or b"{}")
    except (ValueError, msgspec.DecodeError, RecursionError) as error:
        raise HttpError(400, f"the body is not JSON: {error}") from None
    if not isinstance(fields, dict):
        raise HttpError(400, "the body must be a JSON object")
    if unknown := [key for key in fields if key != "rules"]:
        raise HttpError(400, f'unknown key {quoted(unknown[0])}: rule options go inside "rules"')
    try:
        return Rules.for_table(fields.get("rules", {}))
    except InvalidRules as error:
        raise HttpError(400, str(error)) from None


async def listed_tables(request: web.Request) -> web.Response:
    context = request.app[CONTEXT]
    context.limits.caller(request).spend(LISTS)
    return json_response({"tables": await context.listings.all()})


async def table_info(request: web.Request) -> web.Response:
    return json_response(await _info(request))


async def qr_code(request: web.Request) -> web.Response:
    return _qr_code_of((await _info(request)).link)


async def device_qr_code(request: web.Request) -> web.Response:
    """The code is a secret, so it comes in the body: an address would be in a proxy's log."""
    context = request.app[CONTEXT]
    check_origin(request, context.hosting)
    context.limits.caller(request).spend(RECORDS)
    device_code = await whole_body(request)
    if not re.fullmatch(rb"[\w-]{1,64}", device_code):
        raise HttpError(400, "the body must be a device code")
    return _qr_code_of(f"{(await _info(request)).link}#device={device_code.decode()}")


def _qr_code_of(link: str) -> web.Response:
    picture, code = BytesIO(), segno.make_qr(link)
    code.save(picture, kind="svg", border=2, dark="#12275c", light="#fff", omitsize=True)
    return web.Response(body=picture.getvalue(), content_type="image/svg+xml")


async def _info(request: web.Request) -> TableInfo:
    code, context = await existing_code(request), request.app[CONTEXT]
    base_url, reach = context.hosting.invitation(visited_url(request))
    return TableInfo(code, f"{base_url}/t/{code}", reach, context.assets.build)
