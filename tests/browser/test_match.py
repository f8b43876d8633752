import asyncio
from pathlib import Path

from playwright.async_api import expect

from cheppalle import replay
from tests.support.autoplay import play_hand, totals_shown
from tests.support.decks import stacked
from tests.support.proxy import Proxy


async def test_two_pages_and_a_bot_play_a_match_whose_record_replays(server, new_tab):
    code = await server.create(target=4, nerts_size=2, work_piles=6, flip=1)
    ada, bea = await new_tab((1024, 768), has_touch=False), await new_tab(locale="it")
    await ada.join(code, "Ada")
    await bea.join(code, "Bea")
    bea.seat = 1
    await ada.action("add-bot").click()
    await expect(bea.page.get_by_text("Pesto")).to_be_visible()
    while not await ada.page.get_by_text("rematch").count():
        await ada.action("ready").click()
        await bea.action("ready").tap()
        await asyncio.gather(play_hand(ada, "mouse"), play_hand(bea, "touch"))
    await expect(ada.action("skip")).to_be_hidden()
    async with ada.page.expect_download() as download:
        await ada.from_review("record")
    record = Path(await (await download.value).path()).read_text()
    match = replay(record.splitlines()).match
    assert match.totals == await totals_shown(ada) == await totals_shown(bea)
    assert all(f'"seat": {seat}' in record for seat in range(2))
    headline = "Hai vinto!" if match.winner == 1 else f"Vince {match.players[match.winner]}!"
    await expect(bea.page.get_by_role("heading", level=1)).to_have_text(headline)


async def test_a_game_against_bots_starts_in_one_tap_and_home_offers_to_resume_it(tab):
    await tab.go("/")
    await tab.action("bot-settings").tap()
    await tab.page.get_by_label("Your name").fill("Zoë")
    await tab.page.get_by_label("Bots: more").tap()
    await tab.action("close").tap()
    await tab.activate("play-bots")
    await tab.in_play()
    await expect(tab.page.locator("[data-seat] .board_name")).to_have_count(4)
    await expect(tab.page.locator(".board_own .board_name")).to_have_text("Zoë")
    await tab.tap(tab.pile("stock"))
    waste = await tab.cards_in("waste")
    await tab.go("/")
    await tab.action("resume").tap()
    await tab.activate("ready")
    await tab.in_play()
    assert await tab.cards_in("waste") == waste != []


async def test_flips_never_wait_for_the_network(server, new_tab, sit_down):
    deck = stacked(stock="2C 3C 4C 5C 6C 7C 8C 9C 2D 3D 4D 5D 6D 7D 8D 9D 2H 3H 4H 5H 6H 7H 8H AS")
    async with Proxy(server.port, round_trip=0.3) as proxy:
        tab = await new_tab(port=proxy.port)
        (bea,) = await sit_down(tab, deck, stacked())
        stock = await tab.spot(tab.pile("stock"))
        for flip in range(8):
            await tab.page.touchscreen.tap(*stock)
            assert await tab.cards_in("waste") == [deck[19 + 3 * flip]]
        await tab.settle()
        await tab.tap(tab.card("AS"))
        assert await tab.cards_in("c0") == ["AS"]
        await bea.next("moved", move="AS>c0")
    seat = (await server.join(tab.code, token="token-0")).view
    assert (seat["own"]["waste"], seat["own"]["stock"]) == (deck[17:40], deck[41:][::-1])
