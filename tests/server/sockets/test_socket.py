import asyncio

import pytest

from cheppalle import replay
from cheppalle.server.sockets.frames import text_frame
from tests.support.quick_hands import LOSES, WINS


async def test_a_match_over_sockets_replays_from_its_record(server):
    server.chance.decks = [WINS, LOSES]
    code = await server.create(nerts_size=1, target=1)
    ada, bea = await server.start(code)
    await bea.move("flip")
    assert await ada.move("AS>c") == {"type": "moved", "seat": 0, "id": 1, "move": "AS>c0"}
    assert "deal" not in await server.record(code)
    await ada.move("call")
    view = await bea.next("view", phase="finished")
    played = replay((await server.record(code)).splitlines()).match
    assert (played.totals, played.winner) == (view["totals"], view["winner"]) == ([1, -2], 0)


@pytest.mark.parametrize(
    ("size", "header"), [(125, "817d"), (126, "817e007e"), (65536, "817f0000000000010000")]
)
def test_frames_carry_their_length_in_the_shortest_form(size, header):
    assert text_frame(b"x" * size) == bytes.fromhex(header) + b"x" * size


@pytest.mark.parametrize("closer", ["server", "client"])
async def test_a_closing_handshake_has_one_close_frame_from_the_server(server, closer):
    reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
    writer.write(
        f"GET /api/tables/{await server.create()}/socket HTTP/1.1\r\nHost: 127.0.0.1\r\n"
        "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
        "Sec-WebSocket-Key: Y2hlcHBhbGxlLXRlc3RzIQ==\r\n\r\n".encode()
    )
    await reader.readuntil(b"\r\n\r\n")
    if closer == "server":
        server.connections[0].close(None)
    writer.write(b"\x88\x82\0\0\0\0\x03\xe8")
    assert (await asyncio.wait_for(reader.read(), 20)).count(b"\x88\x02") == 1
    writer.close()
