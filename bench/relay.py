"""The baseline: the same libraries, frames and pings as the server, with no rules and no log."""

import asyncio
from collections import defaultdict
from itertools import count
from secrets import randbits

import uvloop
from aiohttp import web

from cheppalle.host.host import PING_SECONDS
from cheppalle.protocol.messages import Moved, Ping, Welcome, encode_message
from cheppalle.protocol.requests import Join, Play, decode_request
from cheppalle.server.process.garbage import Collector
from cheppalle.server.process.running import listen, prepare_for_many_sockets
from cheppalle.server.sockets.frames import text_frame

TURNS = 45

tables = defaultdict(list)
turns = [set() for _ in range(TURNS)]
numbers = count()


def frame(message):
    return text_frame(encode_message(message))


async def create(request):
    return web.json_response({"code": str(next(numbers))}, status=201)


async def relay(request):
    socket = web.WebSocketResponse(compress=False, autoping=False)
    await socket.prepare(request)
    transport, table = request.transport, tables[request.match_info["code"]]
    turn, seat = min(turns, key=len), len(table)
    table.append(transport)
    turn.add(transport)
    try:
        async for received in socket:
            message = decode_request(received.data)
            if type(message) is Play:
                data = frame(Moved(seat=seat, id=message.id, move=message.move, shows="9C"))
                for each in table:
                    if not each.is_closing():
                        each.write(data)
            elif type(message) is Join:
                transport.write(frame(Welcome(seat, "token", 0)))
    finally:
        table.remove(transport)
        turn.discard(transport)
    return socket


async def main():
    prepare_for_many_sockets()
    app = web.Application()
    app.add_routes([web.post("/api/tables", create), web.get("/api/tables/{code}/socket", relay)])
    runner, listener = web.AppRunner(app, access_log=None), listen("127.0.0.1", 0)
    await runner.setup()
    await web.SockSite(runner, listener, backlog=1024).start()
    print(f"http://127.0.0.1:{listener.getsockname()[1]} until Ctrl-C", flush=True)
    await asyncio.gather(Collector(lambda: sum(map(len, turns))).run(), ping())


async def ping():
    loop = asyncio.get_running_loop()
    due_at = loop.time()
    while True:
        for turn in turns:
            due_at = max(due_at + PING_SECONDS / TURNS, loop.time())
            await asyncio.sleep(due_at - loop.time())
            for transport in turn:
                if not transport.is_closing():
                    transport.write(frame(Ping(randbits(30))))


if __name__ == "__main__":
    uvloop.run(main())
