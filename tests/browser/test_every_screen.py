import pytest

from tests.support.axe import faults_of
from tests.support.tour import PARTS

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


async def cut_off_in_large_text(tab):
    await tab.set_text_size(200)
    await tab.settle()
    assert await tab.page.evaluate("() => getComputedStyle(document.body).fontSize") != "16px"
    found = await tab.page.evaluate(CUT_OFF)
    await tab.set_text_size(100)
    return found


@pytest.mark.parametrize("part", PARTS)
@pytest.mark.parametrize(
    ("locale", "size", "scheme"), [("it", (360, 640), "light"), ("en", (1024, 768), "dark")]
)
async def test_axe_finds_nothing_and_large_text_reflows(
    server, new_tab, part, locale, size, scheme
):
    tab = await new_tab(size, is_new=True, locale=locale, color_scheme=scheme)
    found = {}
    async for screen in part(server, tab):
        found[screen] = await faults_of(tab)
        assert await tab.page.evaluate("() => document.body.scrollWidth") <= size[0], screen
        # The longer words on the narrower screen are the harder case.
        if locale == "it":
            found[screen] += await cut_off_in_large_text(tab)
    assert found
    assert {screen: faults[:3] for screen, faults in found.items() if faults} == {}
