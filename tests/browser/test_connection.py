import shutil

from playwright.async_api import expect

from cheppalle.server.http.assets import PAGE_FOLDER, Assets
from tests.support.autoplay import play_hand
from tests.support.decks import stacked
from tests.support.process import running, serve_arguments
from tests.support.proxy import Proxy
from tests.support.server import Site


def is_away(seat, away=True):
    return lambda message: message["type"] == "view" and message["seats"][seat]["away"] == away


async def test_a_dead_connection_is_noticed_at_both_ends_and_loses_no_move(
    server, new_tab, sit_down
):
    async with Proxy(server.port) as proxy:
        tab = await new_tab(port=proxy.port)
        (bea,) = await sit_down(tab, stacked(nerts="AS"), stacked())
        proxy.silent = True
        await tab.tap(tab.card("AS"))
        await bea.until(is_away(0))
        await expect(tab.page.get_by_role("alert")).to_have_text("Reconnecting…")
        proxy.silent = False
        proxy.cut()
        await bea.next("moved", move="AS>c0", id=1)
        await expect(tab.page.get_by_role("alert")).to_have_count(0)
        assert len(bea.received("moved")) == 1


async def test_a_phone_that_slept_wakes_in_its_seat(server, new_tab, sit_down):
    """It sleeps for so long that the server has let go of the whole table."""
    async with Proxy(server.port) as proxy:
        tab = await new_tab(port=proxy.port)
        await sit_down(tab, stacked(), stacked())
        cdp = await tab.page.context.new_cdp_session(tab.page)
        await cdp.send("Page.setWebLifecycleState", {"state": "frozen"})
        proxy.silent = True
        await server.stop()
        await server.run()
        proxy.silent = False
        await cdp.send("Page.setWebLifecycleState", {"state": "active"})
        await expect(tab.action("ready")).to_be_visible()
        await expect(tab.page.locator(".board_own .board_name")).to_have_text("Ada")
        assert await tab.page.get_by_role("textbox").count() == 0


async def test_an_upgrade_brings_the_tab_back_on_the_new_page_in_its_seat(
    server, tab, sit_down, tmp_path
):
    await sit_down(tab, stacked(), stacked())
    shell = shutil.copytree(PAGE_FOLDER, tmp_path / "page") / "index.html"
    shell.write_text(shell.read_text().replace("<title>Cheppalle", "<title>Newer"))
    await server.stop()
    await expect(tab.page.get_by_role("alert")).to_contain_text("restarting")
    await server.run(Assets(shell.parent))
    await expect(tab.page).to_have_title("Newer")
    await expect(tab.page.locator(".board_own .board_name")).to_have_text("Ada")


async def test_the_host_lends_a_seat_to_a_bot_and_then_to_a_watcher(server, new_tab, sit_down):
    host, tablet = await new_tab(), await new_tab()
    (bea,) = await sit_down(host, stacked(), stacked(nerts="7D"))
    await bea.socket.close()
    await host.action("menu").tap()
    await host.from_menu("players")
    await host.action("stand-in").tap()
    await expect(host.page.get_by_text("a bot is playing")).to_be_visible()
    await tablet.join(host.code, "Ugo")
    await host.action("give-seat").tap()
    await expect(tablet.page.locator('.board_own[data-seat="1"] [data-card="7D"]')).to_be_visible()
    await expect(tablet.page.locator(".board_own .board_name")).to_have_text("Ugo")
    await server.join(host.code, token="token-1")
    await expect(tablet.page.locator(".notice")).to_contain_text("Bea is back")


async def test_a_hand_is_played_through_a_kill_9(server, new_tab, tmp_path):
    data = tmp_path / "own"
    with running(*serve_arguments(data)) as process:
        port = int(process.url.rpartition(":")[2])
        site, tab = Site(process.url, server.http), await new_tab(port=port)
        code = await site.create(nerts_size=2, work_piles=6, flip=1)
        await tab.join(code, "Ada")
        watcher = await site.join(code, watch=True)
        await tab.action("add-bot").tap()
        await tab.action("ready").tap()
        await tab.in_play()
        await tab.tap(tab.pile("stock"))
        shown = (await watcher.next("moved", seat=0))["shows"]
    await expect(tab.page.get_by_role("alert")).to_be_visible()
    with running(*serve_arguments(data, port)):
        await tab.action("ready").tap()
        await tab.in_play()
        assert await tab.cards_in("waste") == [shown]
        await play_hand(tab, "touch")
        assert '"seat": 0, "move": "flip"' in await site.record(code)
