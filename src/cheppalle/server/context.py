"""What every route can reach, and the refusals that they share."""

from dataclasses import dataclass

import msgspec
from aiohttp import web

from cheppalle.server.assets import Assets
from cheppalle.server.heartbeat import Heartbeat
from cheppalle.server.rooms import Rooms
from cheppalle.server.settings import Settings
from cheppalle.table.codes import tidy_code


@dataclass(slots=True)
class Context:
    settings: Settings
    rooms: Rooms
    heartbeat: Heartbeat
    assets: Assets


CONTEXT = web.AppKey("context", Context)


class Refusal(Exception):
    """Answers a request with `{"error": reason}`."""

    def __init__(self, status: int, reason: str) -> None:
        super().__init__(reason)
        self.status = status


def json_response(value: object, status: int = 200) -> web.Response:
    return web.Response(
        body=msgspec.json.encode(value), status=status, content_type="application/json"
    )


async def existing_code(request: web.Request) -> str:
    code = tidy_code(request.match_info["code"])
    if code is None or not await request.app[CONTEXT].rooms.exists(code):
        raise Refusal(404, "there is no table with that code")
    return code
