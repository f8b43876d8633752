from itertools import pairwise
from pathlib import Path

import pytest

from tests.support.decks import stacked
from tests.support.pixels import picture_of
from tests.support.tour import tour

AXE = (Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js").read_text()
RUN_AXE = """async () => {
    const rules = { "target-size": { enabled: true } };
    // Which button has scrolled half under this bar depends only on the machine's fonts.
    const bar = document.querySelector(".page .action-bar");
    bar?.style.setProperty("position", "static");
    const { violations } = await axe.run({ rules, resultTypes: ["violations"] });
    bar?.style.removeProperty("position");
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
}"""


@pytest.mark.parametrize(("size", "locale"), [((360, 640), "it"), ((1024, 768), "en")])
async def test_axe_finds_nothing_on_any_screen(server, new_tab, size, locale):
    tab = await new_tab(size, locale=locale)
    await tab.page.add_init_script(AXE)
    found = {}
    async for screen in tour(server, tab):
        await tab.settle()
        found[screen] = await tab.page.evaluate(RUN_AXE)
        assert await tab.page.evaluate("() => document.body.scrollWidth") <= size[0], screen
    assert {screen: faults for screen, faults in found.items() if faults} == {}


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
    (bea,) = await sit_down(tab, stacked(nerts="AS"), stacked())
    await tab.page.get_by_role("status").evaluate("""(status) => {
        window.saidAt = [];
        const options = { subtree: true, characterData: true, childList: true };
        new MutationObserver(() => saidAt.push(performance.now())).observe(status, options);
    }""")
    await tab.page.get_by_role("button", name="Nerts pile, 13 cards: ace of spades").evaluate(
        "(pile) => pile.click()"
    )
    await bea.next("moved", move="AS>c0")
    for _ in range(20):
        await tab.page.keyboard.press("Space")
        await tab.page.wait_for_timeout(130)
    said_at = await tab.page.evaluate("() => saidAt")
    assert said_at
    assert all(later - earlier > 1000 for earlier, later in pairwise(said_at))
