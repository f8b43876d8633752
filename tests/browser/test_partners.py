"""Pairs on one deck, and turns for those who find no seat."""

import asyncio

import pytest
from playwright.async_api import expect

from cheppalle import Rules, replay
from tests.support.decks import stacked
from tests.support.phones import flip_seen
from tests.support.quick_hands import WINS

PEOPLE = ["Ada", "Bea", "Carlo", "Dino", "Elsa", "Furio", "Gina", "Ivo", "Lia", "Ugo"]


async def pair_up(tab, name):
    await tab.action("pair-up").filter(has_text=name).dispatch_event("click")
    await expect(tab.action("part")).to_be_visible()


async def deal(tabs):
    for tab in tabs:
        await tab.activate("ready")
    await asyncio.gather(*(expect(tab.action("stuck")).to_be_visible() for tab in tabs))


async def call(tab):
    await expect(tab.action("call")).to_have_attribute("aria-disabled", "false")
    await tab.page.keyboard.press("n")


async def test_three_pairs_and_three_alone_play_a_match_and_a_tenth_comes_in(server, new_tab):
    server.chance.decks = [WINS] * 12
    code = await server.create(nerts_size=1, hands=1)
    tabs = [await new_tab(reduced_motion="reduce") for _ in PEOPLE]
    for tab, name in zip(tabs, PEOPLE, strict=True):
        await tab.join(code, name)
    ada, *_, furio, gina, ivo, lia, ugo = tabs
    for tab, name in ((gina, "Ada"), (ivo, "Bea"), (lia, "Carlo")):
        await pair_up(tab, name)
    await expect(furio.page.locator(".seats_others")).to_contain_text("Ugonext to play")
    await deal(tabs[:9])
    await expect(ugo.action("join-in")).to_contain_text("You are next")
    for tab in (gina, ivo, lia, tabs[3], tabs[4]):
        await tab.page.keyboard.press("q")
    await expect(furio.page.locator('[data-pile="c4"]')).to_be_attached()
    await call(ada)
    await expect(ugo.page.locator(".track_lane bdi").first).to_have_text("Ada & Gina")
    await expect(ada.page.get_by_text("In line for the next match: Furio")).to_be_visible()
    players = replay((await server.record(code)).splitlines()).match.players
    assert players == ["Ada & Gina", "Bea & Ivo", "Carlo & Lia", "Dino", "Elsa", "Furio"]
    await deal([tab for tab in tabs[:9] if tab is not furio])
    ugo.seat = 5
    await ugo.in_play()
    await ugo.expect_in("nerts", "AS")
    await expect(furio.action("join-in")).to_contain_text("You are next")


@pytest.fixture
async def pair(server, new_tab):
    """Ada, her partner Nonna, who flips, and a client in the other seat."""
    rules = Rules(nerts_size=2, hands=2)
    server.chance.decks = [stacked(nerts="AS 2S", stock="9H 9D AH 8H 8D 7C", rules=rules)]
    code = await server.create(**rules.to_dict())
    ada, nonna = await new_tab(), await new_tab()
    await ada.join(code, "Ada")
    bea = await server.join(code, name="Bea")
    await nonna.join(code, "Nonna")
    await pair_up(nonna, "Ada")
    await bea.send("ready")
    await deal([ada, nonna])
    await asyncio.gather(ada.settle(), nonna.settle())
    return ada, nonna, bea


async def test_one_flips_both_play_and_the_job_changes_hands(pair):
    ada, nonna, bea = pair
    await ada.tap(ada.pile("stock"))
    await expect(ada.page.locator(".notice")).to_have_text("Nonna flips the stock.")
    assert await flip_seen(nonna, ada) == "AH"
    await ada.page.keyboard.press("w")
    await nonna.expect_in("c0", "AH")
    await nonna.page.keyboard.press("q")
    await ada.expect_in("nerts", "2S")
    await ada.page.keyboard.press("q")
    await call(nonna)
    await ada.activate("swap-stock")
    await expect(nonna.action("swap-stock")).to_have_text("Take the stock")
    await nonna.from_menu("standings")
    await expect(nonna.page.locator("[data-standings] tbody th")).to_have_text(
        ["Ada", "Nonna", "Bea"]
    )
    picture = await nonna.download("share-evening")
    assert picture.read_bytes().startswith(b"\x89PNG")
    await nonna.activate("close")
    await bea.send("ready")
    await deal([ada, nonna])
    await flip_seen(ada, nonna)
    await ada.page.close()
    await expect(nonna.page.locator(".notice")).to_have_text("Ada is away, so you flip the stock.")
    await nonna.page.keyboard.press("Space")
    await bea.next("moved", move="flip", member=2, seat=0)


async def test_partners_share_a_deck_at_a_table_on_a_phone(phones):
    ada = await phones.host()
    bea, nonna = await phones.guest("Bea"), await phones.guest("Nonna")
    await pair_up(nonna, "Bea")
    bea.seat = nonna.seat = 1
    await deal([ada, bea, nonna])
    card = await flip_seen(nonna, bea)
    await expect(
        ada.page.get_by_role("group", name="Bea & Nonna").locator(ada.card(card, 1))
    ).to_be_attached()
