"""The JSON routes."""

import re
from io import BytesIO

import msgspec
import segno
from aiohttp import web

from cheppalle.protocol.answers import TableInfo
from cheppalle.protocol.nesting import check_nesting
from cheppalle.rules.errors import InvalidRules, quoted
from cheppalle.rules.named_deals import NamedDeal, checked_deal
from cheppalle.rules.options import Rules
from cheppalle.server.errors import HttpError
from cheppalle.server.http.context import CONTEXT, existing_code, json_response, whole_body
from cheppalle.server.limits.addresses import LISTS, NEW_TABLES, QR_CODES
from cheppalle.server.limits.origins import check_origin, visited_url
from cheppalle.store.contract import StoreError

_SHORT_LINK = 100


async def health(request: web.Request) -> web.Response:
    if request.app[CONTEXT].tables.is_closing:
        raise HttpError(503, "the server is stopping")
    if not await request.app[CONTEXT].tables.health.is_good():
        raise HttpError(503, "the server cannot write to its database")
    return json_response({"status": "ok"})


async def create_table(request: web.Request) -> web.Response:
    context = request.app[CONTEXT]
    check_origin(request, context.hosting)
    context.limits.caller(request).spend(NEW_TABLES)
    rules, deal = requested_table(await whole_body(request))
    try:
        return json_response({"code": await context.tables.create(rules, deal)}, 201)
    except StoreError as error:
        context.tables.health.failed(error)
        raise


def requested_table(body: bytes) -> tuple[Rules, NamedDeal | None]:
    try:
        check_nesting(body)
        fields = msgspec.json.decode(body.strip() or b"{}")
    except (ValueError, msgspec.DecodeError) as error:
        raise HttpError(400, f"the body is not JSON that this route takes: {error}") from None
    if not isinstance(fields, dict):
        raise HttpError(400, "the body must be a JSON object")
    if unknown := [key for key in fields if key not in ("rules", "deal", "deal_from")]:
        raise HttpError(400, f'unknown key {quoted(unknown[0])}: rule options go inside "rules"')
    try:
        name, first_hand = fields.get("deal"), fields.get("deal_from", 1)
        deal = None if name is None and first_hand == 1 else checked_deal(name, first_hand)
        return Rules.for_table(fields.get("rules", {})), deal
    except InvalidRules as error:
        raise HttpError(400, str(error)) from None


async def listed_tables(request: web.Request) -> web.Response:
    context = request.app[CONTEXT]
    context.limits.caller(request).spend(LISTS)
    return json_response({"tables": await context.listings.all()})


async def table_info(request: web.Request) -> web.Response:
    return json_response(await _info(request))


async def qr_code(request: web.Request) -> web.Response:
    return await _qr_code_of(request, (await _info(request)).link)


async def device_qr_code(request: web.Request) -> web.Response:
    """The code is a secret, so it comes in the body: an address would be in a proxy's log."""
    context = request.app[CONTEXT]
    check_origin(request, context.hosting)
    device_code = await whole_body(request)
    if not re.fullmatch(rb"[\w-]{1,64}", device_code):
        raise HttpError(400, "the body must be a device code")
    return await _qr_code_of(
        request, f"{(await _info(request)).link}#device={device_code.decode()}"
    )


async def _qr_code_of(request: web.Request, link: str) -> web.Response:
    context, picture = request.app[CONTEXT], BytesIO()
    context.limits.caller(request).spend(QR_CODES)

    def draw(text: str) -> None:
        # Trying all eight masks is most of the work, and any of them scans.
        code = segno.make_qr(text, mask=None if len(text) <= _SHORT_LINK else 2)
        code.save(picture, kind="svg", border=2, dark="#12275c", light="#fff", omitsize=True)

    async with context.heavy.turn(1):
        await context.heavy.each([link], draw)
    return web.Response(body=picture.getvalue(), content_type="image/svg+xml")


async def _info(request: web.Request) -> TableInfo:
    code, context = await existing_code(request), request.app[CONTEXT]
    base_url, audience = context.hosting.invitation(visited_url(request))
    return TableInfo(code, f"{base_url}/t/{code}", audience, context.assets.build)
