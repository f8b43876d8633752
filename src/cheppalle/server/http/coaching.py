"""The coach's routes that need no table, for a page that has no engine. Both are heavy work."""

from aiohttp import web

from cheppalle.host import answers
from cheppalle.rules.errors import IllegalMove, InvalidRecord
from cheppalle.server.errors import HttpError
from cheppalle.server.http.context import CONTEXT, number_in
from cheppalle.server.http.history import review_asked_in
from cheppalle.server.http.uploads import uploaded_lines
from cheppalle.server.limits.addresses import PUZZLES
from cheppalle.server.limits.heavy_work import LONG_JOB

_PUZZLE_SETS_KEPT = 32


async def review_of_file(request: web.Request) -> web.Response:
    question = review_asked_in(request)
    async with uploaded_lines(request) as lines:
        try:
            body = await answers.review_of_file(lines, question, request.app[CONTEXT].heavy)
        except (InvalidRecord, IllegalMove) as error:
            raise HttpError(400, str(error)) from None
    return web.Response(body=body, content_type="application/json")


async def puzzles(request: web.Request) -> web.Response:
    context, seed = request.app[CONTEXT], number_in(request, "seed", 0) or 0
    if (body := context.puzzles.get(seed)) is None:
        context.limits.caller(request).spend(PUZZLES)
        async with context.heavy.turn(LONG_JOB + 1):
            body = context.puzzles.get(seed) or await answers.puzzles(seed, context.heavy)
        context.puzzles = dict([*context.puzzles.items(), (seed, body)][-_PUZZLE_SETS_KEPT:])
    return web.Response(body=body, content_type="application/json")
