"""What a host does must hold through each driver: sockets and SQLite, a worker and IndexedDB."""

import asyncio
import json

import pytest

from cheppalle import replay
from tests.support.browser import Tab
from tests.support.server import all_ready, serving
from tests.support.worker import Worker

# Everyone's being stuck ends a hand, whatever the cards.
ONE_HAND = {"hands": 1}


@pytest.fixture(scope="module")
async def worker(browser, tmp_path_factory):
    async with serving(tmp_path_factory.mktemp("files")) as files:
        tab = await Tab.open(browser, files.port)
        await tab.go("/healthz")
        await (worker := Worker(tab.page)).run()
        yield worker
        await tab.page.context.close()
        assert tab.errors == []


@pytest.fixture(params=["server", "worker"])
async def driver(request, server, worker):
    yield server if request.param == "server" else worker
    await worker.stop_games()


async def finish_hand(players):
    while players[0].view["phase"] == "playing":
        for each in players:
            await each.move("stuck")
        await players[0].next("view")


async def test_each_of_six_people_has_a_token_and_all_hear_the_same_moves(driver):
    players = await driver.start(await driver.create(), players=6)
    tokens = {each.welcome["token"] for each in players}
    assert (len(tokens), min(map(len, tokens))) == (6, 24)
    await asyncio.gather(*(each.move("flip") for each in players))
    for each in players:
        await each.send("echo", id=1)
        await each.next("echoed")
    (heard,) = {json.dumps(each.received("moved")) for each in players}
    assert sorted(each["seat"] for each in json.loads(heard)) == [*range(6)]


async def test_what_was_confirmed_is_there_after_a_restart_and_only_its_token_returns(driver):
    code = await driver.create()
    _, bea = await driver.start(code)
    await bea.move("flip")
    await driver.restart(code)
    stranger = await driver.connect(code)
    await stranger.send("join", token="this device")
    await stranger.next("error", code="unknown_token")
    view = (await driver.join(code, token=bea.welcome["token"])).view
    assert (view["phase"], view["seat"], view["seats"][1]["waste"]) == ("paused", 1, 3)


async def test_a_malformed_request_gets_an_error_and_the_game_goes_on(driver):
    ada, _ = await driver.start(await driver.create())
    for text in ("{", "[]", '{"type": "dance"}', '{"type": "move", "id": 0, "move": "flip"}'):
        await ada.socket.send_str(text)
        await ada.next("error", code="bad_message")
    assert (await ada.move("flip"))["type"] == "moved"


async def test_a_flood_is_cut_off_and_the_others_play_on(driver):
    ada, bea = await driver.start(await driver.create())
    await asyncio.gather(*(ada.send("echo", id=1) for _ in range(600)), return_exceptions=True)
    await ada.next("error", code="too_fast")
    await ada.next("closed")
    await bea.until(lambda m: m["type"] == "view" and not m["seats"][0]["connected"])
    assert (await bea.move("flip"))["type"] == "moved"


async def test_the_timer_brings_pings_and_a_bots_moves(driver):
    ada = await driver.join(await driver.create(), name="Ada")
    await ada.send("add_bot", level=10)
    await all_ready([ada])
    await ada.until(lambda m: m["type"] == "moved" and len(ada.received("ping")) > 1)
    assert ada.received("moved")[0]["seat"] == 1


async def test_someone_who_is_removed_is_cut_off_and_cannot_read_the_past(driver):
    code = await driver.create(**ONE_HAND)
    ada, bea = await driver.start(code)
    await finish_hand([ada, bea])
    await ada.send("remove", player=1)
    await bea.next("error", code="removed")
    await bea.next("closed")
    tokens = None, bea.welcome["token"], ada.welcome["token"]
    assert [bool(await driver.ask(code, "record", each)) for each in tokens] == [False, False, True]


async def test_the_record_steps_standings_and_review_agree_with_the_table(driver):
    code = await driver.create(**ONE_HAND, penalty=1)
    ada, bea = await driver.start(code)
    await finish_hand([ada, bea])
    totals = ada.view["totals"]
    assert (
        replay((await driver.ask(code, "record")).splitlines()).match.totals == totals == [-13] * 2
    )
    assert (
        json.loads((await driver.ask(code, "steps", match=1)).splitlines()[-1])["totals"] == totals
    )
    standings = json.loads(await driver.ask(code, "standings"))
    assert [each["best"] for each in standings["players"]] == totals
    assert "\r\nBea,1," in await driver.ask(code, "spreadsheet")
    review = await driver.ask(code, "review", hand=1, seat=1, with_par=False)
    assert json.loads(review)["score"] == totals[1]
    assert await driver.ask(code, "record", match=2) is None
    assert await driver.ask(code, "review", hand=2, seat=1, with_par=False) is None
    await ada.send("echo", id=1)
    await ada.next("echoed")


async def test_a_review_never_holds_up_a_hand_in_play(driver):
    code = await driver.create()
    players = await driver.start(code, players=4)
    await finish_hand(players)
    playing, _ = await driver.start(await driver.create())
    asked = [driver.ask(code, "review", hand=1, seat=0, with_par=True) for _ in range(3)]
    reviews = [asyncio.create_task(each) for each in asked]
    for _ in range(3):
        assert (await playing.move("flip"))["type"] == "moved"
    assert not any(each.done() for each in reviews)
    assert all(json.loads(each)["par"] for each in await asyncio.gather(*reviews))
