"""Nothing happens in silence, and nothing happens twice."""

from playwright.async_api import expect

from cheppalle.table import phases
from tests.support.decks import stacked
from tests.support.proxy import Proxy


async def test_a_pause_says_why_and_whom_it_waits_for(server, tab, sit_down):
    (bea,) = await sit_down(tab, stacked(), stacked())
    plaque = tab.page.locator(".overlays_plaque")
    await bea.send("pause")
    await expect(plaque).to_contain_text("Bea paused the game.")
    await bea.socket.close()
    await expect(plaque).to_contain_text("Waiting for Bea to come back.")
    bea = await server.join(tab.code, token="token-1")
    await bea.send("ready")
    await tab.activate("ready")
    await tab.in_play()
    await server.stop()
    await server.run()
    await expect(plaque).to_contain_text("The server restarted.")
    await expect(plaque).to_contain_text("Waiting for Bea to come back.")


async def test_plays_that_the_connection_lost_are_named_with_the_reason(server, new_tab, sit_down):
    async with Proxy(server.port) as proxy:
        tab = await new_tab(port=proxy.port)
        (bea,) = await sit_down(tab, stacked(work="AS AH"), stacked())
        proxy.silent = True
        for card in ("AS", "AH"):
            await tab.tap(tab.card(card))
        await bea.send("pause")
        await bea.next("view", phase="paused")
        proxy.silent = False
        proxy.cut()
        await expect(tab.page.locator(".notice")).to_have_text(
            "Your ace of spades and ace of hearts did not count. The connection was down."
        )


async def test_a_pause_and_a_leave_wait_for_the_connection_and_the_token_is_kept(
    server, new_tab, sit_down
):
    async with Proxy(server.port) as proxy:
        tab = await new_tab(port=proxy.port)
        (bea,) = await sit_down(tab, stacked(), stacked())
        for action in ("pause", "leave"):
            proxy.silent = True
            await tab.from_menu(action)
            if action == "leave":
                await tab.action("confirm").tap()
            proxy.silent = False
            proxy.cut()
            await bea.until(
                lambda m, a=action: (
                    m["type"] == "view"
                    and (m["seats"][0]["leaving"] if a == "leave" else m["phase"] == "paused")
                )
            )
            await expect(tab.action("play-bots" if action == "leave" else "ready")).to_be_visible()
        await tab.page.locator(".recent-tables_recent a").tap()
        await expect(tab.action("ready")).to_be_visible()


async def test_house_rules_show_the_tables_truth_when_a_change_is_lost_or_seats_shift(
    server, new_tab
):
    async with Proxy(server.port) as proxy:
        tab, code = await new_tab(port=proxy.port), await server.create()
        await tab.join(code, "Ada")
        bea, leo = await server.join(code, name="Bea"), await server.join(code, name="Leo")
        await tab.activate("seat", nth=1)
        await tab.page.locator('[data-handicap="2"] summary').tap()
        await tab.page.locator('[data-handicap="2"]').get_by_label("Bonus per hand: more").tap()
        await leo.until(lambda m: m["type"] == "view" and m["rules"]["handicaps"])
        await bea.send("leave")
        await expect(tab.action("seat")).to_have_count(1)
        await tab.activate("close")
        await tab.activate("house-rules")
        await tab.action("quick").tap()
        view = await leo.until(lambda m: m["type"] == "view" and m["rules"]["target"] == 50)
        assert [each["bonus"] for each in view["rules"]["handicaps"]] == [0, 1]
        proxy.silent = True
        await tab.action("duel").tap()
        await expect(tab.page.get_by_text("No connection")).to_be_visible()
        # Over the dialog, where it can be seen.
        await expect(tab.page.locator("[data-outage]:popover-open")).to_be_visible()
        await expect(tab.action("quick")).to_have_attribute("aria-pressed", "true")
        proxy.silent = False
        proxy.cut()
        await expect(tab.page.locator(".notice")).to_contain_text("may not have arrived")


async def test_a_double_tap_does_one_thing(server, tab):
    code = await server.create()
    await tab.join(code, "Ada")
    bea = await server.join(code, name="Bea")
    for bots in (1, 2):
        await tab.action("add-bot").tap()
        await expect(tab.action("seat")).to_have_count(1 + bots)
    await tab.from_menu("players")
    await tab.double_tap(tab.action("remove").nth(1))
    await tab.activate("close")
    await tab.double_tap(tab.action("ready"))
    await bea.send("ready")
    await tab.in_play()
    await tab.double_tap(tab.action("stuck"))
    await tab.double_tap(tab.action("menu"))
    await expect(tab.action("pause")).to_be_visible()
    sent = [
        each.get("move", each["type"])
        for each in tab.sent
        if each["type"] not in ("pong", "echo", "follow")
    ]
    assert sent[-4:] == ["add_bot", "remove", "ready", "stuck"]


async def test_settings_opened_in_the_countdown_stop_the_bots(server, tab, monkeypatch):
    monkeypatch.setattr(phases, "COUNTDOWN_SECONDS", 3)
    await tab.go("/")
    await tab.action("play-bots").tap()
    await expect(tab.page.locator(".overlays_medallion")).to_be_visible()
    await tab.from_menu("settings")
    await expect(tab.page.locator(".overlays_plaque")).to_contain_text("You paused the game.")
