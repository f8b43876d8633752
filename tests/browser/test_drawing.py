import pytest
from playwright.async_api import expect

from tests.support.decks import stacked

ON_TOP = "([x, y]) => document.elementFromPoint(x, y).closest('.card')?.dataset.card"


async def test_a_card_in_the_air_passes_over_other_piles_and_then_lies_flat(tab, sit_down):
    await sit_down(tab, stacked(nerts="9D", work="KS KH KC KD"), stacked())
    card, over = tab.card("9D"), await tab.middle(tab.card("KC"))
    await tab.page.mouse.move(*await tab.middle(card))
    await tab.page.mouse.down()
    await tab.page.mouse.move(*over, steps=4)
    await tab.settle()
    assert await tab.page.evaluate(ON_TOP, over) == "9D"
    await tab.page.mouse.up()
    await expect(tab.page.locator(".lifted, .carried")).to_have_count(0)
    assert await tab.page.evaluate(ON_TOP, over) == "KC"


async def test_a_centre_pile_shows_only_its_top_card_and_goes_when_its_cards_do(tab, sit_down):
    (bea,) = await sit_down(tab, stacked(), stacked(nerts="AS 2S"), moves=[(1, "AS>c")])
    await bea.move("2S>c")
    await tab.expect_in("c0", "2S", owner=1)
    await expect(tab.pile("c0").locator(".card:visible")).to_have_count(1)
    await bea.send("pause")
    await expect(tab.pile("c0")).to_have_count(0)
    await expect(tab.page.locator(".centre .place")).to_have_count(8)


async def test_a_carried_card_passes_over_the_buttons(tab, sit_down):
    await sit_down(tab, stacked(nerts="9D"), stacked())
    await tab.page.mouse.move(*await tab.middle(tab.card("9D")))
    await tab.page.mouse.down()
    for name in ("stuck", "menu"):
        await tab.page.mouse.move(*(over := await tab.middle(tab.action(name))), steps=4)
        await tab.settle()
        assert await tab.page.evaluate(ON_TOP, over) == "9D"


async def test_a_carried_card_does_not_raise_those_that_it_leaves(tab, sit_down):
    await sit_down(tab, stacked(nerts="QH 9D", work="KS"), stacked(), moves=[(0, "QH>w0")])
    starts = [(0, *await tab.spot(tab.card("9D"))), (1, *await tab.middle(tab.card("QH")))]
    king, height = await tab.spot(tab.card("KS")), (await tab.card("KS").bounding_box())["height"]
    await tab.touch("Start", *starts)
    await tab.touch("Move", (0, king[0], king[1] + height / 2), (1, 300, 150))
    await expect(tab.page.locator(".carried")).to_have_count(2)
    await tab.settle()
    assert await tab.page.evaluate(ON_TOP, king) == "9D"


async def test_a_played_card_flies_from_above_the_pile_that_it_leaves(tab, sit_down):
    await sit_down(tab, stacked(nerts="AS", stock="4C 5C AH"), stacked(), moves=[(0, "flip")])
    await tab.page.evaluate("""() => {
        const animate = Element.prototype.animate;
        Element.prototype.animate = function (...how) {
            const held = animate.apply(this, how);
            held.pause();
            return held;
        };
    }""")
    for card, pile in (("AS", "c0"), ("AH", "c1")):
        start = await tab.middle(tab.card(card))
        await tab.page.touchscreen.tap(*start)
        await tab.expect_in(pile, card)
        assert await tab.page.evaluate(ON_TOP, start) == card


@pytest.mark.parametrize("size", [(360, 640), (667, 375)])
async def test_a_message_hides_the_end_of_no_work_pile(new_tab, sit_down, size):
    run, tab = "QH JS TH 9S 8D 7C 6H 5S 4H", await new_tab(size)
    moves = [(0, f"{card}>w1") for card in run.split()]
    await sit_down(tab, stacked(nerts=f"{run} 8H", work="KD KS JC TC"), stacked(), moves=moves)
    await tab.tap(tab.card("8H"))
    message = await tab.page.locator(".notice").bounding_box()
    for end in ("KD", "4H", "JC", "TC"):
        rank = await tab.card(end).locator(".rank").bounding_box()
        assert (
            rank["y"] >= message["y"] + message["height"]
            or rank["y"] + rank["height"] <= message["y"]
        )
