import asyncio
from ipaddress import ip_network

import aiohttp
import pytest

from cheppalle.host.token_bucket import Rate
from cheppalle.server import app
from cheppalle.server.http import api
from cheppalle.server.limits import addresses
from cheppalle.table.people import arrivals
from tests.support.server import serving

PUPIL = {"X-Forwarded-For": "127.0.0.1, 203.0.113.7"}
STRANGER = {"X-Forwarded-For": "203.0.113.8"}


@pytest.fixture
async def proxied(tmp_path):
    async with serving(tmp_path / "proxied", trusted_proxies=(ip_network("127.0.0.1"),)) as server:
        yield server


async def statuses(server, method, path, times, headers):
    answers = [
        await server.http.request(method, server.url + path, headers=headers) for _ in range(times)
    ]
    return [answer.status for answer in answers]


async def test_new_tables_are_limited_per_forwarded_address(proxied):
    found = await statuses(proxied, "POST", "/api/tables", 110, PUPIL)
    assert (found[:100], found[-1]) == ([201] * 100, 429)
    assert await statuses(proxied, "POST", "/api/tables", 1, STRANGER) == [201]


async def test_every_request_counts_but_a_health_check_and_a_refusal_says_when(
    proxied, monkeypatch
):
    monkeypatch.setattr(app, "REQUESTS", addresses.Limit("requests", Rate(1 / 30, at_once=3)))
    assert await statuses(proxied, "GET", "/", 2, PUPIL) == [200] * 2
    assert await statuses(proxied, "GET", "/nothing", 2, PUPIL) == [404, 429]
    assert (await proxied.http.get(proxied.url, headers=PUPIL)).headers["Retry-After"] == "30"
    assert await statuses(proxied, "GET", "/healthz", 1, PUPIL) == [200]


async def test_qr_codes_are_limited(proxied, monkeypatch):
    monkeypatch.setattr(api, "QR_CODES", addresses.Limit("QR codes", Rate(1 / 30, at_once=1)))
    path = f"/api/tables/{await proxied.create()}/qr.svg"
    assert await statuses(proxied, "GET", path, 2, PUPIL) == [200, 429]


async def test_loopback_has_no_limits_and_an_untrusted_header_counts_for_nothing(server):
    assert set(await statuses(server, "POST", "/api/tables", 110, PUPIL)) == {201}


async def test_guessing_codes_stops_but_a_code_that_worked_still_does(proxied):
    known, unknown = await proxied.create(), await proxied.create()
    assert set(await statuses(proxied, "GET", f"/api/tables/{known}", 150, PUPIL)) == {200}
    found = await statuses(proxied, "GET", "/api/tables/AAAAAA", 110, PUPIL)
    assert (found[:100], found[-1]) == ([404] * 100, 429)
    assert await statuses(proxied, "GET", f"/t/{unknown}", 1, PUPIL) == [429]
    assert await statuses(proxied, "GET", f"/t/{known}", 1, PUPIL) == [200]


async def test_open_sockets_are_limited_per_address(proxied):
    code = await proxied.create()
    clients = [await proxied.connect(code, headers=PUPIL) for _ in range(addresses.MOST_SOCKETS)]
    with pytest.raises(aiohttp.WSServerHandshakeError, match="429"):
        await proxied.connect(code, headers=PUPIL)
    await asyncio.gather(*(client.socket.close() for client in clients))


@pytest.mark.parametrize("origin", ["https://elsewhere.example", "null", "http://127.0.0.1:1"])
async def test_another_sites_page_is_refused(server, origin):
    assert await statuses(server, "POST", "/api/tables", 1, {"Origin": origin}) == [403]
    assert await statuses(server, "POST", "/api/tables", 1, {"Origin": server.url}) == [201]
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        await server.connect(await server.create(), origin=origin)


async def test_the_page_has_a_strict_content_security_policy(server):
    policy = (await server.http.get(server.url)).headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'none'")
    assert "unsafe" not in policy


async def test_the_sockets_own_pings_count_towards_its_limit(server):
    ada = await server.join(await server.create(), name="Ada")
    for _ in range(300):
        await ada.socket.ping()
    await ada.next("error", code="too_fast")
    await ada.next("closed", status=1008)


async def test_a_large_frame_and_a_large_body_are_refused(server):
    client = await server.connect(await server.create())
    await client.send("join", name="x" * 5000)
    await client.next("closed", status=1009)
    response = await server.http.post(f"{server.url}/api/tables", data=" " * 5000)
    assert (response.status, "size" in (await response.json())["error"]) == (413, True)


async def test_watchers_are_limited(server):
    code = await server.create()
    for _ in range(arrivals.MOST_WATCHERS):
        await server.join(code, watch=True)
    client = await server.connect(code)
    await client.send("join", watch=True)
    await client.next("error", code="table_full")


async def test_a_socket_that_stops_reading_is_dropped(server):
    ada, bea = await server.start(await server.create())
    bea.socket._conn.transport.pause_reading()
    port = bea.socket.get_extra_info("sockname")[1]
    connections = server.connections
    (stalled,) = (c for c in connections if c.transport.get_extra_info("peername")[1] == port)
    for _ in range(1000):
        stalled.send(b" " * 65535)
    assert stalled.transport.get_write_buffer_size() == 0
    await ada.until(lambda m: m["type"] == "view" and not m["seats"][1]["connected"])
    bea.reader.cancel()
