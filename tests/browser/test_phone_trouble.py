"""A table on a phone, when phones sleep, clocks are wrong, and relays and routes fail."""

import time

from playwright.async_api import expect

from tests.support.axe import faults_of
from tests.support.phones import (
    ONLY_BY_TURN,
    SET_HIDDEN,
    clock_ahead,
    deal,
    flip_seen,
    running_coturn,
    running_relay,
)
from tests.support.proxy import Proxy


async def lock_screen(tab):
    await tab.page.evaluate(SET_HIDDEN, True)
    await tab.devtools("Debugger.enable", {})
    await tab.devtools("Debugger.pause", {})


async def unlock_screen(tab):
    await tab.devtools("Debugger.disable", {})
    await tab.page.evaluate(SET_HIDDEN, False)


async def test_a_guest_who_comes_while_the_host_sends_the_link_gets_in_with_no_tap(phones, relay):
    async with Proxy(relay.port) as proxy:
        phones.site.publish(relays=[f"ws://127.0.0.1:{proxy.port}"])
        ada = await phones.host()
        await lock_screen(ada)
        proxy.cut()
        bea = await phones.arrive("Bea")
        await expect(bea.page.locator("h1")).to_have_text("Waiting for Ada…")
        await unlock_screen(ada)
        await expect(bea.page.locator(".who bdi")).to_have_text(["Ada", "Bea"])


async def test_a_locked_screen_pauses_the_hand_and_it_goes_on_with_no_relay(phones, relay):
    ada = await phones.host()
    bea = await phones.guest("Bea")
    await deal(ada, bea)
    relay.stop()
    card = await flip_seen(bea, ada)
    await lock_screen(ada)
    await expect(bea.page.locator("[data-outage]")).to_contain_text("Ada")
    await unlock_screen(ada)
    await expect(bea.page.locator("[data-outage]")).to_be_hidden()
    for each in (ada, bea):
        await expect(each.page.get_by_text("Ada’s device was away")).to_be_visible()
    await deal(ada, bea)
    assert (await bea.cards_in("waste"))[-1] == card


async def test_turn_carries_a_guest_and_the_hand_pauses_when_the_network_goes(phones, relay):
    async with running_coturn() as coturn:
        phones.site.publish(relays=[relay.url], ice=[coturn.stun, coturn.turn])
        ada = await phones.host()
        bea = await phones.guest("Bea", ONLY_BY_TURN)
        await deal(ada, bea)
        card = await flip_seen(bea, ada)
        coturn.silence()
        await expect(ada.page.get_by_text("or lost touch")).to_be_visible()
        await expect(bea.page.locator("[data-outage]")).to_contain_text("Waiting for Ada")
        coturn.silence(False)
        await expect(bea.page.locator("[data-outage]")).to_be_hidden()
        await deal(ada, bea)
        assert (await bea.cards_in("waste"))[-1] == card


async def test_with_no_route_the_guest_is_told_what_to_try_and_the_host_that_someone_tried(phones):
    ada = await phones.host()
    bea = await phones.arrive("Bea", ONLY_BY_TURN)
    await expect(bea.page.locator("h1")).to_have_text("Your network cannot reach Ada.")
    await expect(bea.page.locator("main")).to_contain_text("same Wi-Fi")
    await expect(ada.page.locator("[data-link]")).to_contain_text("Someone tried to join")
    assert await faults_of(ada) == await faults_of(bea) == []


async def test_clocks_ten_minutes_apart_and_one_slow_relay_among_bad_ones(phones, relay):
    async with (
        running_relay(refuses=True) as refusing,
        Proxy(relay.port, round_trip=1.5) as slow,
        Proxy(relay.port) as hung,
    ):
        hung.silent = True
        ports = (1, refusing.port, hung.port, slow.port)
        phones.site.publish(relays=[f"ws://127.0.0.1:{port}" for port in ports])
        began_at = time.time()
        ada = await phones.host(clock_ahead(-5))
        await phones.guest("Bea", clock_ahead(5))
        await expect(ada.page.locator(".who bdi")).to_have_text(["Ada", "Bea"])
    # Public relays refuse an event with any other date.
    assert relay.events
    assert all(began_at - 3 < each["created_at"] < time.time() + 3 for each in relay.events)


async def test_when_every_relay_fails_both_sides_say_so(phones):
    async with running_relay(refuses=True) as refusing:
        phones.site.publish(relays=["ws://127.0.0.1:1", refusing.url])
        ada = await phones.host()
        await ada.page.reload()
        bea = await phones.arrive("Bea")
        await expect(bea.page.locator("h1")).to_have_text("This page cannot look for Ada.")
        await expect(ada.page.locator("[data-link]")).to_contain_text("cannot find this table")
    carlo = await phones.arrive("Carlo", "delete window.RTCPeerConnection")
    await expect(carlo.page.locator("h1")).to_contain_text("This browser cannot connect")


async def test_a_host_who_moves_to_another_device_must_keep_the_first_open_and_can_return(phones):
    ada = await phones.host()
    tablet = await phones.new()
    await tablet.page.goto(phones.link)
    await tablet.action("member").click()
    await expect(tablet.page.locator(".callout")).to_contain_text("other device")
    await expect(tablet.page.get_by_text("server")).to_have_count(0)
    await ada.activate("admit")
    await expect(ada.page.locator("h1")).to_contain_text("Keep this page open")
    await ada.page.get_by_role("link", name="Home").tap()
    await ada.activate("cancel")
    await ada.activate("again")
    await ada.from_menu("devices")
    await ada.activate("sign-out")
    await ada.activate("confirm")
    await expect(ada.page.locator("dialog.question")).to_contain_text("Close the table")
    await ada.activate("cancel")
    await ada.action("member").click()
    await expect(ada.action("add-bot")).to_be_visible()


async def test_the_host_is_asked_before_leaving_and_another_tab_takes_over(phones):
    ada = await phones.host()
    bea = await phones.guest("Bea")
    for leave in (lambda: ada.from_menu("leave"), ada.page.go_back, ada.page.locator(".brand").tap):
        await leave()
        await expect(ada.page.locator("dialog.question")).to_contain_text("cannot play until")
        await ada.activate("cancel")
        await ada.page.keyboard.press("Escape")
    would_ask = "() => !dispatchEvent(new Event('beforeunload', { cancelable: true }))"
    assert await ada.page.evaluate(would_ask)
    second = await ada.twin()
    await second.page.goto(phones.link)
    await expect(ada.page.locator("h1")).to_contain_text("open in another tab")
    await second.activate("add-bot")
    await expect(bea.page.locator(".who bdi")).to_have_text(["Ada", "Bea", "Pesto"])
    await second.from_menu("leave")
    await second.activate("confirm")
    await expect(second.action("play-bots")).to_be_visible()
    await expect(bea.page.locator("[data-outage]")).to_contain_text("Waiting for Ada")
    await second.activate("invite")
    await expect(second.action("own-table")).to_have_text("Ada, Bea and Pesto")
    assert await faults_of(second) == await faults_of(bea) == []
