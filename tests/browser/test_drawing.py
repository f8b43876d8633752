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
