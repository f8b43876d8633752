import pytest

from tests.support.decks import stacked
from tests.support.tour import tour

# Whatever has text, or takes a tap, and reaches past the screen or is cut by a box round it.
CUT_OFF = """() => {
    const isCut = (element) => {
        const range = document.createRange();
        range.selectNodeContents(element);
        const box = (element.firstChild ? range : element).getBoundingClientRect();
        const drawn = ".unseen, .board-view_board, .call-button_call, .home_fan, option";
        if (!box.width || element.closest(drawn)) return false;
        if (!element.checkVisibility()) return false;
        for (let outer = element; outer; outer = outer.parentElement) {
            const { left, right } = outer.getBoundingClientRect();
            const holds = getComputedStyle(outer).overflowX !== "visible" ||
                outer.matches("html, td, th, .button, .panel, .overlays_plaque");
            if (holds && (box.left < left - 1 || box.right > right + 1)) return true;
        }
        return false;
    };
    const leaves = [...document.querySelectorAll("#app *")].filter((each) =>
        each.matches("input, select, img, .icon") || each.firstChild instanceof Text);
    return leaves.filter(isCut).map((each) => each.outerHTML.slice(0, 80));
}"""
SHOWN_LETTERS = """(name) => [...name.children].flatMap((part) => {
    const { right } = part.getBoundingClientRect();
    return [...part.textContent].filter((_, n) => {
        const range = document.createRange();
        range.setStart(part.firstChild, n);
        range.setEnd(part.firstChild, n + 1);
        return range.getBoundingClientRect().right <= right + 1;
    });
}).join("")"""


@pytest.mark.parametrize(
    ("size", "percent", "locale"), [((360, 640), 200, "it"), ((320, 568), 150, "en")]
)
async def test_every_screen_reflows(server, new_tab, size, percent, locale):
    tab = await new_tab(size, locale=locale)
    await tab.set_text_size(percent)
    found = {}
    async for screen in tour(server, tab):
        await tab.settle()
        found[screen] = await tab.page.evaluate(CUT_OFF)
        assert await tab.page.evaluate("() => getComputedStyle(document.body).fontSize") != "16px"
    assert {screen: cut[:3] for screen, cut in found.items() if cut} == {}


async def test_long_names_that_begin_alike_are_told_apart_on_a_narrow_table(server, new_tab):
    names = ["Ada", "Alessandro", "Alessandra", "Alessia", "Mariagrazia B.", "Mariagrazia C."]
    tab = await new_tab((320, 568))
    code = await server.stage(([stacked()] * 6, []), names=names)
    rivals = [await server.join(code, token=f"token-{n}") for n in range(1, 6)]
    await tab.resume(code, 0, rivals)
    shown = [
        await each.evaluate(SHOWN_LETTERS) for each in await tab.page.locator(".board_name").all()
    ]
    assert len(set(shown)) == 6
    assert set(shown) != set(names)
