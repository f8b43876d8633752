from itertools import pairwise

from tests.support.decks import stacked
from tests.support.pixels import picture_of


async def test_four_colours_tell_red_from_black_by_more_than_hue(new_tab, sit_down):
    tab = await new_tab(settings={"fourColours": True})
    await sit_down(tab, stacked(work="5S 5H 5D 5C"), stacked())
    pips, band_is_dark = set(), {}
    for suit in "SHDC":
        card = await picture_of(tab, await tab.card(f"5{suit}").bounding_box())
        pips.add(card.getpixel((card.width // 2, card.height * 6 // 10)))
        band_is_dark[suit] = card.convert("L").getpixel((card.width // 2, 10)) < 128
    assert len(pips) == 4
    assert band_is_dark == {"S": False, "H": True, "D": True, "C": False}


async def test_with_reduced_motion_nothing_flies(new_tab, sit_down):
    tab = await new_tab(reduced_motion="reduce")
    (bea,) = await sit_down(tab, stacked(nerts="AS"), stacked(nerts="2S"))
    await tab.page.evaluate("""() => {
        CanvasRenderingContext2D.prototype.transform = () => { throw Error("moved") };
    }""")
    await tab.tap(tab.card("AS"))
    await tab.tap(tab.pile("stock"))
    await bea.next("moved", move="flip")
    await bea.move("2S>c")
    await tab.expect_in("c0", "2S", owner=1)
    await tab.settle()
    assert tab.errors == []


async def test_a_screen_reader_can_play_and_is_not_flooded(tab, sit_down):
    await tab.page.clock.install()
    (bea,) = await sit_down(tab, stacked(nerts="AS"), stacked())
    await tab.page.get_by_role("button", name="Nerts pile, 13 cards: ace of spades").evaluate(
        "(pile) => pile.click()"
    )
    await bea.next("moved", move="AS>c0")
    await tab.stop_clock()
    said = []
    for _ in range(20):
        await tab.page.keyboard.press("Space")
        await tab.page.clock.run_for(130)
        said.append(await tab.page.get_by_role("status").text_content())
    changed_at = [130 * n for n, (before, now) in enumerate(pairwise(said)) if now != before]
    assert len(changed_at) >= 2
    assert all(later - earlier > 1000 for earlier, later in pairwise(changed_at))
