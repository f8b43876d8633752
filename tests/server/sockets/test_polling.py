import asyncio
import json
from ipaddress import ip_network

import aiohttp
import pytest

from cheppalle.server.limits import addresses
from cheppalle.server.sockets import polled
from tests.support.decks import stacked
from tests.support.polling import PolledSocket
from tests.support.racing import real_wins
from tests.support.server import PATIENCE, Site, all_ready, serving

JOIN = {"type": "join", "name": "Ada"}


@pytest.fixture
def polling(server):
    return Site(server.url, server.http, polls=True)


@pytest.fixture
async def bare(server):
    """Connected, with no poll waiting."""
    url = f"{server.url}/api/tables/{await server.create()}"
    return await PolledSocket(server.http, url).connect(polls=0)


def echo(number):
    return {"type": "echo", "id": number}


async def poll_until(bare, wanted):
    messages = []
    while wanted not in messages:
        messages += (await (await bare.post("poll")).json())["messages"]
    return messages


async def test_a_player_who_polls_hears_what_one_with_a_socket_hears(server, polling):
    code = await server.stage(([stacked(nerts="AS"), stacked(nerts="2S")], []))
    ada, bea = await polling.join(code, token="token-0"), await server.join(code, token="token-1")
    await all_ready([ada, bea])
    await ada.move("AS>c")
    await bea.move("2S>c")
    for number in range(2, 40):
        await ada.send("move", id=number, move="flip")
    for each in (ada, bea):
        await each.next("moved", id=39)
    heard = [[(m["seat"], m["move"], m["id"]) for m in c.received("moved")] for c in (ada, bea)]
    assert heard[0] == heard[1]
    assert [number for seat, _, number in heard[0] if seat == 0] == list(range(1, 40))


async def test_a_batch_that_is_repeated_without_end_ends_the_connection(bare):
    times = polled.MOST_BATCHES_AHEAD + 10
    found = [(await bare.post("send", number=0, messages=[JOIN])).status for _ in range(times)]
    assert (set(found[:-10]), found[-1]) == ({204}, 410)


async def test_batches_are_taken_in_their_order_and_once(bare):
    batches = [[JOIN], [echo(1), echo(2)], [echo(3)], [echo(4)]]
    for number in (2, 1, 2, 0, 1, 0, 3):
        assert (await bare.post("send", number=number, messages=batches[number])).status == 204
    messages = await poll_until(bare, {"type": "echoed", "id": 4})
    assert [each["id"] for each in messages if each["type"] == "echoed"] == [1, 2, 3, 4]


async def test_the_faster_hand_wins_though_it_polls_from_behind_a_slow_link(server):
    assert await real_wins(server, lags=(0.24, 0), lead=0.14, pings=3, polls=(True, False)) >= 3


async def test_saying_goodbye_frees_the_seat_at_once_and_the_id_is_then_void(server, polling):
    code = await server.create()
    ada, bea = await server.join(code, name="Ada"), await polling.join(code, name="Bea")
    await bea.socket.close()
    await ada.until(lambda m: m["type"] == "view" and not m["seats"][-1]["connected"])
    assert [(await bea.socket.post(route)).status for route in ("poll", "send")] == [410, 410]
    assert server.context.polled == {}


async def test_the_last_words_arrive_before_the_connection_ends(server, polling):
    ada = await polling.join(await server.create(), name="Ada")
    await server.stop()
    await ada.next("error", code="restarting")
    await server.run()


async def test_an_id_is_good_at_its_own_table_alone(server, bare):
    bare.url = f"{server.url}/api/tables/{await server.create()}"
    assert (await bare.post("send", messages=[JOIN])).status == 410


@pytest.mark.parametrize("route", ["connect", "poll", "send"])
async def test_another_sites_page_is_refused(bare, route):
    bare.headers = {"Origin": "https://elsewhere.example"}
    assert (await bare.post(route)).status == 403


@pytest.mark.parametrize(
    ("fields", "status"),
    [({"number": -1}, 400), ({"messages": 7}, 400), ({"messages": ["x" * 5000]}, 413)],
)
async def test_a_bad_body_is_refused_and_the_connection_goes_on(bare, fields, status):
    assert (await bare.post("send", **fields)).status == status
    await bare.post("send", messages=[7, JOIN, echo(1)])
    messages = await poll_until(bare, {"type": "echoed", "id": 1})
    assert [each["code"] for each in messages if each["type"] == "error"] == ["bad_message"]


async def test_a_flood_is_cut_off(server, bare):
    for number, messages in enumerate([[JOIN], *[[echo(1)] * 100] * 3]):
        await bare.post("send", number=number, messages=messages)
    messages, answer = [], {"closed": False}
    async with asyncio.timeout(PATIENCE):
        while not answer["closed"]:
            answer = await (await bare.post("poll")).json()
            messages += answer["messages"]
    assert [each["code"] for each in messages if each["type"] == "error"] == ["too_fast"]


async def test_a_client_that_stops_polling_is_dropped_before_it_fills_the_memory(server, bare):
    ((connection, _),) = server.context.polled.values()
    for _ in range(5):
        connection.send(json.dumps("x" * 65535).encode())
    assert (await bare.post("poll")).status == 410


async def test_polls_and_batches_cannot_pile_up(server, bare):
    other = await PolledSocket(server.http, bare.url).connect(polls=0)
    await other.post("send", number=polled.MOST_BATCHES_AHEAD + 1, messages=[JOIN])
    polls = [bare.post("poll") for _ in range(3 * polled.MOST_WAITING_POLLS)]
    await asyncio.gather(*polls)
    assert [(await each.post("poll")).status for each in (bare, other)] == [410, 410]


async def test_it_counts_as_a_socket_in_the_limits_of_its_address(tmp_path, monkeypatch):
    monkeypatch.setattr(addresses, "MOST_SOCKETS", 2)
    headers = {"X-Forwarded-For": "203.0.113.7"}
    async with serving(tmp_path, trusted_proxies=(ip_network("127.0.0.1"),)) as server:
        code, polling = await server.create(), Site(server.url, server.http, polls=True)
        await server.connect(code, headers=headers)
        first = await polling.connect(code, headers=headers)
        with pytest.raises(aiohttp.ClientResponseError, match="429"):
            await polling.connect(code, headers=headers)
        await first.socket.close()
        await first.next("closed")
        assert (await polling.connect(code, headers=headers)).socket.id


async def test_a_join_that_a_slow_connection_delivers_late_throws_nobody_out(server, polling):
    code = await server.stage(([stacked(), stacked()], []))
    slow = await polling.connect(code)
    newer = await polling.join(code, token="token-0")
    await slow.send("join", token="token-0")
    await slow.next("error", code="replaced")
    await newer.send("echo", id=1)
    await newer.next("echoed")
    assert newer.received("error") == []


@pytest.mark.parametrize("polls", [2, 3])
async def test_hands_are_seen_by_those_who_poll_and_sent_by_them(server, polls):
    code = await server.stage(([stacked(nerts="9D"), stacked(), stacked()], []), bots=[2])
    ada, bea = [
        await Site(server.url, server.http, polls=polls).join(code, token=f"token-{n}")
        for n in (0, 1)
    ]
    await bea.send("follow", hands=True)
    await all_ready([ada, bea])

    async def hold_still():
        while True:
            reach = {"type": "reach", "card": "9D", "way": 50}
            await ada.socket.post("send", aside=True, messages=[reach])
            await asyncio.sleep(0.2)

    holding = asyncio.create_task(hold_still())
    assert (await bea.next("reached", seat=0))["card"] == "9D"
    holding.cancel()
    assert (await ada.move("flip"))["type"] == "moved"


async def test_a_reach_goes_with_an_answer_that_is_leaving_anyway():
    connection = polled.PolledConnection("TABLE")
    answer = asyncio.create_task(connection.poll())
    await asyncio.sleep(0)
    assert not connection.is_idle
    connection.send(b'"moved"')
    assert connection.is_idle
    connection.send(b'"reached"')
    assert json.loads(await answer)["messages"] == ["moved", "reached"]
