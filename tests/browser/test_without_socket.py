import re

import pytest
from playwright.async_api import expect

from cheppalle import Rules, replay
from tests.support.autoplay import play_hand, totals_shown
from tests.support.cloudflared import eventually
from tests.support.decks import stacked
from tests.support.nginx import WITHOUT_UPGRADE, nginx, plain
from tests.support.proxy import Proxy

QUICK = {"nerts_size": 2, "work_piles": 6, "flip": 1}


async def play_a_hand_with_a_reconnection(server, tab, proxy):
    code = await server.create(**QUICK)
    await tab.join(code, "Ada")
    watcher = await server.join(code, watch=True)
    await tab.action("add-bot").tap()
    await tab.action("ready").tap()
    await tab.in_play()
    proxy.silent = True
    await tab.tap(tab.pile("stock"))
    await expect(tab.page.get_by_role("alert")).to_contain_text("Reconnecting")
    proxy.silent = False
    proxy.cut()
    await expect(tab.page.get_by_role("alert")).to_have_count(0)
    # Alone with a bot, the hand pauses if the server missed her for long enough.
    if await tab.action("ready").count():
        await tab.action("ready").tap()
    await play_hand(tab, "touch")
    match = replay((await server.record(code)).splitlines())
    assert await totals_shown(tab) == match.hands[0].scores()
    own = [moved["id"] for moved in watcher.received("moved") if moved["seat"] == 0 and moved["id"]]
    assert own == sorted(set(own))
    assert own
    assert tab.moves == []


async def test_a_whole_hand_behind_an_nginx_that_drops_upgrade(server, new_tab, tmp_path):
    async with nginx(tmp_path, server.port, WITHOUT_UPGRADE) as port, Proxy(port) as proxy:
        await play_a_hand_with_a_reconnection(server, await new_tab(port=proxy.port), proxy)


async def test_a_whole_hand_with_a_socket_that_hangs(server, new_tab):
    async with Proxy(server.port) as proxy:
        proxy.hangs_sockets = True
        await play_a_hand_with_a_reconnection(server, await new_tab(port=proxy.port), proxy)


async def test_between_hands_it_goes_back_to_the_socket_and_nobody_sees_it_leave(
    server, new_tab, sit_down
):
    async with Proxy(server.port) as proxy:
        proxy.hangs_sockets = True
        tab = await new_tab(port=proxy.port)
        quick = Rules(nerts_size=1)
        (bea,) = await sit_down(
            tab, stacked(rules=quick), stacked(nerts="AS", rules=quick), rules=quick
        )
        proxy.hangs_sockets = False
        seen = len(bea.received("view"))
        await bea.move("AS>c")
        await bea.move("call")
        await eventually(lambda: not server.context.polled)
        await tab.action("ready").tap()
        await bea.send("ready")
        await tab.in_play()
        await tab.tap(tab.pile("stock"))
        await bea.next("moved", seat=0)
        await eventually(lambda: tab.moves == ["flip"])
        assert all(view["seats"][0]["connected"] for view in bea.received("view")[seen:])


async def test_a_browser_with_no_websocket_at_all_plays(server, tab, sit_down):
    await tab.page.add_init_script("delete window.WebSocket")
    (bea,) = await sit_down(tab, stacked(nerts="AS"), stacked())
    await tab.tap(tab.card("AS"))
    await bea.next("moved", move="AS>c0")
    await tab.page.goto("about:blank")
    await eventually(lambda: not server.context.polled)


async def test_when_nothing_works_the_page_says_what_it_tried_and_still_gets_in(server, tab):
    code = await server.stage(([stacked(), stacked()], []))
    await tab.page.add_init_script("delete window.WebSocket")
    await tab.page.route("**/connect", lambda route: route.abort())
    await tab.return_to(code)
    await expect(tab.page.get_by_role("alert")).to_contain_text(re.compile("WebSocket.*plain HTTP"))
    await expect(tab.page.get_by_role("listitem").first).to_contain_text("Wi-Fi")
    await expect(tab.page.get_by_role("link", name="Home")).to_be_visible()
    await tab.page.unroute("**/connect")
    await expect(tab.action("ready")).to_be_visible()


async def test_a_long_outage_in_a_hand_has_a_way_home(server, new_tab, sit_down):
    async with Proxy(server.port) as proxy:
        tab = await new_tab(port=proxy.port)
        await sit_down(tab, stacked(), stacked())
    await tab.page.get_by_role("alert").get_by_role("link", name="Home").tap()
    # Whoever came by an invitation has not fetched home yet.
    await expect(tab.page.get_by_role("heading")).to_contain_text("does not answer")
    await expect(tab.action("again")).to_be_visible()


@pytest.mark.parametrize("at_a_table", [False, True])
async def test_a_proxy_that_loses_the_host_is_not_blamed_on_the_connection(
    server, new_tab, tmp_path, at_a_table
):
    async with nginx(tmp_path, server.port, plain()) as port:
        tab = await new_tab(port=port)
        if at_a_table:
            await tab.return_to(await server.stage(([stacked(), stacked()], [])))
        else:
            await tab.go("/")
            await tab.action("invite").tap()
        await expect(tab.page.get_by_role("alert")).to_contain_text("refuses pages at this address")
