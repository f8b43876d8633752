"""Two people at one screen."""

import asyncio
import json

from playwright.async_api import expect

from tests.support.autoplay import totals_shown
from tests.support.axe import faults_of

TABLET, LAPTOP = (820, 1180), (1366, 768)
ONE_HAND = {"houseRules": {"nerts_size": 2, "work_piles": 6, "flip": 1, "hands": 1}}

# For each of the two: where to touch next. A card's rank is at its own player's far end.
LOOK = """() => {
    if (document.querySelector(".podium_podium")) return null;
    const spot = (element, share = 0.5) => {
        const box = element.getBoundingClientRect();
        return [box.x + box.width / 2, box.y + box.height * share];
    };
    const call = document.querySelector('[data-action="call"]');
    if (call) return [spot(call)];
    return [...document.querySelectorAll('[data-action="stuck"]')].flatMap((stuck, seat) => {
        const own = (selector) => document.querySelector(`[data-seat="${seat}"] ${selector}`);
        const card = own('[data-pile="nerts"] [data-glow=marked]')
            ?? own(".board_card[data-glow=marked]");
        if (card) return [spot(card, seat ? 0.94 : 0.06)];
        if (stuck.matches(".play_declared")) return [];
        return [spot(stuck.matches(".play_offered") ? stuck : own('[data-pile="stock"]'))];
    });
}"""


async def begin(tab):
    await tab.activate("ready")
    await expect(tab.action("stuck")).to_have_count(2)
    await tab.settle()


async def test_a_match_for_two_is_finished_on_a_tablet_with_no_network(site, new_tab):
    tab = await new_tab(TABLET, ONE_HAND, origin=site.url, reduced_motion="reduce")
    await tab.go("/")
    await expect(tab.page.locator(".home_kept")).to_be_visible()
    site.stop()
    await tab.resize((390, 844))
    await expect(tab.action("two-players")).to_be_hidden()
    await tab.resize(TABLET)
    await tab.action("two-players").tap()
    await begin(tab)

    cards = [(await tab.cards_in("nerts", seat))[0] for seat in (0, 1)]
    both = [tab.card(card, seat) for seat, card in enumerate(cards)]
    starts = [await tab.middle(each) for each in both]
    await tab.touch("Start", *((n, x, y) for n, (x, y) in enumerate(starts)))
    await tab.touch("Move", *((n, x + (40, -40)[n], y) for n, (x, y) in enumerate(starts)))
    await tab.settle()
    carried = [await tab.middle(each) for each in both]
    assert [round(now[0] - was[0]) for now, was in zip(carried, starts, strict=True)] == [40, -40]
    await tab.touch("Move", *((n, x, y) for n, (x, y) in enumerate(starts)))
    await asyncio.sleep(0.1)
    await tab.touch("End")

    await tab.page.reload()
    await begin(tab)
    assert [(await tab.cards_in("nerts", seat))[0] for seat in (0, 1)] == cards
    async with asyncio.timeout(120):
        while (spots := await tab.page.evaluate(LOOK)) is not None:
            if spots:
                await tab.touch("Start", *((n, *spot) for n, spot in enumerate(spots)))
                await tab.touch("End")
            await asyncio.sleep(0.04)
    await expect(tab.page.locator(".track_lane bdi")).to_have_text(["Player 1", "Player 2"])
    assert max(await totals_shown(tab)) > -4
    await tab.go("/")
    await tab.from_menu("data")
    (game,) = json.loads((await tab.download("save-data")).read_text())["games"]
    assert game["token"] != game["secondToken"]


async def test_on_a_laptop_each_has_their_own_keys_and_a_bot_can_join(new_tab):
    tab = await new_tab(LAPTOP, has_touch=False)
    await tab.go("/")
    await tab.activate("two-players")
    await tab.activate("add-bot")
    assert await faults_of(tab) == []
    await begin(tab)
    assert await faults_of(tab) == []
    await expect(tab.page.locator("[data-seat]")).to_have_count(3)
    assert await tab.page.locator("kbd").all_text_contents() == [*"QWEA1234", *"UIOJ7890"]
    await tab.page.keyboard.press("o")
    assert [len(await tab.cards_in("waste", seat)) for seat in (0, 1)] == [0, 1]
    await tab.page.keyboard.press("e")
    await tab.page.keyboard.press("j")
    assert len(await tab.cards_in("waste", 0)) == 1
    await expect(tab.action("stuck")).to_have_text(["I’m stuck", "Keep trying"])
    for key in ("ShiftLeft", "q"):
        await tab.page.keyboard.down(key)
    await expect(tab.pile("nerts", 0).locator("[data-glow=held]")).to_be_attached()
    await tab.page.keyboard.press("u")
    await expect(tab.page.locator("[data-card][data-glow=held]")).to_have_count(1)


async def test_with_keys_turned_off_neither_half_of_the_keyboard_plays(new_tab):
    tab = await new_tab(LAPTOP, {"keys": False}, has_touch=False)
    await tab.go("/")
    await tab.activate("two-players")
    await begin(tab)
    for key in "eo":
        await tab.page.keyboard.press(key)
    assert [await tab.cards_in("waste", seat) for seat in (0, 1)] == [[], []]
    await expect(tab.page.locator("kbd")).to_have_count(0)
