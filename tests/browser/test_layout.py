import pytest
from playwright.async_api import expect

from cheppalle import Rules
from tests.support.browser import PHONE, SIZES
from tests.support.cloudflared import eventually
from tests.support.decks import stacked
from tests.support.tour import hand_until

MEASURE = """() => {
    const box = (element) => element.getBoundingClientRect();
    const all = (selector) => [...document.querySelectorAll(selector)];
    const own = '[data-seat="0"]';
    const things = all("[data-pile], .overlays_tableButton, .board_label");
    const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
        && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
    const others = `.mat_place, .overlays_tableButton, .reactions_reactionBar,
        .board_seat:not(${own})`;
    const solid = all(`${own} [data-pile], ${others}`).map(box);
    return {
        scrolls: document.documentElement.scrollHeight > innerHeight
            || document.documentElement.scrollWidth > innerWidth,
        offScreen: things.map(box).filter((b) =>
            b.left < 0 || b.top < 0 || b.right > innerWidth || b.bottom > innerHeight).length,
        overlaps: solid.filter((a, n) => solid.slice(0, n).some((b) => overlap(a, b))).length,
        narrowestCard: Math.min(...all(`${own} [data-card]`).map((card) => box(card).width)),
    };
}"""


async def assert_fits(tab):
    for size in SIZES:
        await tab.resize(size)
        seen = await tab.page.evaluate(MEASURE)
        assert (seen["scrolls"], seen["offScreen"], seen["overlaps"]) == (False, 0, 0), size
        assert seen["narrowestCard"] >= (36 if size == (412, 380) else 48), size


@pytest.mark.parametrize("players", [2, 3, 4, 5, 6])
async def test_the_table_fits_every_screen(tab, sit_down, players):
    decks, moves = hand_until(players, 3, 4)
    await sit_down(tab, *decks, moves=moves)
    await assert_fits(tab)


@pytest.mark.parametrize("players", [2, 6])
async def test_six_work_piles_fit_too(tab, sit_down, players):
    rules = Rules(work_piles=6)
    decks, moves = hand_until(players, 3, 4, rules=rules)
    await sit_down(tab, *decks, moves=moves, rules=rules)
    await assert_fits(tab)


async def test_all_24_piles_are_visible_and_playable(new_tab, sit_down):
    tab = await new_tab((360, 640))
    aces = [(seat, f"A{suit}>c") for seat in range(6) for suit in "SHDC"]
    await sit_down(tab, *[stacked(nerts="2C", work="AS AH AD AC")] * 6, moves=aces)
    await expect(tab.page.locator('[data-pile^="c"]')).to_have_count(24)
    await assert_fits(tab)
    await tab.resize((360, 640))
    await tab.drag(await tab.middle(tab.card("2C")), await tab.middle(tab.pile("c23")))
    await tab.expect_in("c23", "2C")


async def test_a_phone_shows_a_rivals_nerts_card_and_a_large_screen_their_whole_layout(
    tab, sit_down
):
    rules = Rules(nerts_size=4)
    await sit_down(
        tab,
        stacked(rules=rules),
        stacked(nerts="AS 7D", work="4C", rules=rules),
        stacked(rules=rules),
        moves=[(1, "AS>c")],
        rules=rules,
    )
    await expect(tab.page.locator('[data-seat="1"].board_close')).to_contain_text("3Bea")
    assert (await tab.card("7D", 1).count(), await tab.card("4C", 1).count()) == (1, 0)
    await tab.resize((1024, 768))
    assert await tab.cards_in("w0", seat=1) == ["4C"]


async def test_the_left_handed_setting_mirrors_the_thumbs_piles_and_is_remembered(tab, sit_down):
    await sit_down(tab, stacked(), stacked())
    nerts, stock = [await tab.middle(tab.pile(name)) for name in ("nerts", "stock")]
    await tab.from_menu("settings")
    await tab.page.get_by_label("Left-handed").tap()
    await tab.page.reload()
    await tab.in_play()
    for name, (x, y) in (("nerts", nerts), ("stock", stock)):
        assert await tab.middle(tab.pile(name)) == pytest.approx((PHONE[0] - x, y), abs=1)


@pytest.mark.parametrize("left_handed", [False, True])
async def test_ready_is_never_where_the_stock_was(new_tab, sit_down, left_handed):
    tab, rules = await new_tab(settings={"leftHanded": left_handed}), Rules(nerts_size=1)
    decks = stacked(rules=rules), stacked(nerts="AS", rules=rules)
    (bea,) = await sit_down(tab, *decks, moves=[(1, "AS>c")], rules=rules)
    stocks = []
    for size in SIZES:
        await tab.resize(size)
        stocks.append(await tab.pile("stock").bounding_box())
    await bea.move("call")
    await expect(tab.action("ready")).to_be_visible()
    for size, stock in zip(SIZES, stocks, strict=True):
        await tab.resize(size)
        ready = await tab.action("ready").bounding_box()
        assert ready["y"] + ready["height"] <= size[1]
        assert any(
            ready[at] + ready[length] <= stock[at] or stock[at] + stock[length] <= ready[at]
            for at, length in (("x", "width"), ("y", "height"))
        ), size


async def test_a_message_covers_no_card_in_play_and_a_refusal_goes_with_the_next_play(
    tab, sit_down
):
    await sit_down(tab, stacked(nerts="9D", work="AS 2C 3C 4C"), stacked())
    covered = """() => {
        const a = document.querySelector(".notice").getBoundingClientRect();
        const piles = document.querySelectorAll(".board_own [data-pile], .mat_centre");
        return [...piles].filter((pile) => {
            const b = pile.getBoundingClientRect();
            const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
            return across > 2 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2;
        }).map((pile) => pile.dataset.pile);
    }"""
    await tab.page.clock.install()
    await tab.page.clock.pause_at(await tab.page.evaluate("() => Date.now() / 1000 + 0.2"))
    await tab.tap(tab.card("9D"))
    for width, height in SIZES:
        await tab.page.set_viewport_size({"width": width, "height": height})

        async def is_clear():
            await tab.page.clock.run_for(17)
            board = await tab.page.locator(".board_surface").bounding_box()
            size = tab.page.viewport_size
            is_redrawn = board and board.items() >= size.items()
            return is_redrawn and await tab.page.evaluate(covered) == []

        await eventually(is_clear)
    await tab.page.keyboard.press("Digit1")
    await tab.page.clock.run_for(50)
    await expect(tab.page.locator(".notice")).to_have_count(0)
