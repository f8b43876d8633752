"""The coach's routes, for a page that has no engine. All are heavy work."""

from collections import deque
from collections.abc import Iterable
from typing import TypeVar

import msgspec
from aiohttp import web

from cheppalle.review.coach import reviewing
from cheppalle.review.played import HandFinder, NoSuchHand
from cheppalle.review.puzzles import mining
from cheppalle.rules.errors import IllegalMove, InvalidRecord
from cheppalle.rules.record import write_line
from cheppalle.server.errors import HttpError
from cheppalle.server.http.context import CONTEXT, json_response, number_in
from cheppalle.server.http.history import follow_match, parts_of_match
from cheppalle.server.http.uploads import uploaded_lines
from cheppalle.server.limits.addresses import PUZZLES
from cheppalle.server.limits.heavy_work import LONG_JOB
from cheppalle.table.log.record import Recorder

Result = TypeVar("Result")
_PUZZLE_SETS_KEPT = 32


async def review_of_table(request: web.Request) -> web.Response:
    finder = HandFinder(number_in(request, "hand", 1) or 1)
    code, parts = await parts_of_match(request, number_in(request, "match", 1))
    async with request.app[CONTEXT].heavy.turn(sum(map(len, parts))):
        await follow_match(
            request, code, parts, Recorder(), lambda line: finder.add(write_line(line).decode())
        )
        return await _review(request, finder)


async def review_of_file(request: web.Request) -> web.Response:
    finder = HandFinder(number_in(request, "hand", 1) or 1)
    async with uploaded_lines(request) as lines:
        try:
            await request.app[CONTEXT].heavy.each(lines, finder.add)
            return await _review(request, finder)
        except (InvalidRecord, IllegalMove) as error:
            raise HttpError(400, str(error)) from None


async def _review(request: web.Request, finder: HandFinder) -> web.Response:
    seat, with_par = number_in(request, "seat", 0) or 0, number_in(request, "par", 0) != 0
    try:
        played = finder.hand_with(seat)
    except NoSuchHand as error:
        raise HttpError(404, str(error)) from None
    return json_response(await _last_of(request, reviewing(played, seat, with_par=with_par)))


async def puzzles(request: web.Request) -> web.Response:
    context, seed = request.app[CONTEXT], number_in(request, "seed", 0) or 0
    if (body := context.puzzles.get(seed)) is None:
        context.limits.caller(request).spend(PUZZLES)
        async with context.heavy.turn(LONG_JOB + 1):
            body = context.puzzles.get(seed) or msgspec.json.encode(
                await _last_of(request, mining(seed))
            )
        context.puzzles = dict([*context.puzzles.items(), (seed, body)][-_PUZZLE_SETS_KEPT:])
    return web.Response(body=body, content_type="application/json")


async def _last_of(request: web.Request, work: Iterable[Result]) -> Result:
    latest = deque[Result](maxlen=1)
    await request.app[CONTEXT].heavy.each(work, latest.append)
    return latest[0]
