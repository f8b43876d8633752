"""What browsers, keyboards and systems do to a page."""

from io import BytesIO

import pytest
from PIL import Image, ImageChops
from playwright.async_api import expect

from cheppalle import Rules
from tests.support.decks import stacked
from tests.support.phones import SET_HIDDEN
from tests.support.tour import whole_hands

# As Chrome's translation does: each text node gives way to two <font> elements, now and later.
TRANSLATE = """() => {
    const translate = () => {
        const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
        const texts = [];
        while (walker.nextNode()) texts.push(walker.currentNode);
        for (const text of texts) {
            const parent = text.parentElement;
            if (!text.data.trim() || parent.closest('font, [translate="no"]')) continue;
            const font = document.createElement("font");
            font.append(document.createElement("font"));
            font.firstChild.append(`«${text.data}»`);
            text.replaceWith(font);
        }
    };
    translate();
    new MutationObserver(translate).observe(document.body, { subtree: true, childList: true });
}"""
TRANSLATED = "() => [...document.querySelectorAll('font font')].map((each) => each.textContent)"


async def table_at_rest(tab, sit_down):
    await sit_down(tab, stacked(nerts="AS", work="5S 6H 5D 5C"), stacked())
    await expect(tab.page.locator(".notice")).to_have_count(0)
    # On a busy machine the sign of a slow connection comes and goes.
    rule = ".board_signal { display: none !important }"
    await tab.page.evaluate("(rule) => document.styleSheets[0].insertRule(rule)", rule)
    return await tab.page.screenshot()


async def test_forced_dark_mode_leaves_the_table_as_it_is(tab, sit_down):
    before = await table_at_rest(tab, sit_down)
    await tab.page.emulate_media(color_scheme="dark")
    await tab.devtools("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert await tab.page.screenshot() == before
    await tab.page.evaluate("() => { document.documentElement.style.colorScheme = 'light' }")
    assert await tab.page.screenshot() != before


async def test_a_canvas_that_was_emptied_with_no_event_is_painted_when_it_is_shown(tab, sit_down):
    async def pixels_changed():
        pictures = (Image.open(BytesIO(each)) for each in (before, await tab.page.screenshot()))
        return sum(ImageChops.difference(*pictures).convert("L").histogram()[64:])

    before = await table_at_rest(tab, sit_down)
    await tab.page.evaluate(SET_HIDDEN, True)
    await tab.page.locator("canvas").evaluate(
        "(canvas) => canvas.getContext('2d').clearRect(0, 0, 9999, 9999)"
    )
    assert await pixels_changed() > 10_000
    await tab.page.evaluate(SET_HIDDEN, False)
    await tab.settle()
    assert await pixels_changed() == 0


@pytest.mark.parametrize("is_iphone", [True, False])
async def test_only_an_iphone_is_told_of_its_silent_mode(tab, is_iphone):
    await tab.page.add_init_script("navigator.standalone = false" if is_iphone else "0")
    await tab.go("/")
    await tab.from_menu("settings")
    await expect(tab.page.get_by_label("Volume")).to_be_visible()
    await expect(tab.page.get_by_text("silent mode")).to_have_count(int(is_iphone))


async def test_high_contrast_leaves_the_table_as_it_is_and_a_switch_shows_its_state(tab, sit_down):
    before = await table_at_rest(tab, sit_down)
    await tab.page.emulate_media(forced_colors="active", color_scheme="dark")
    assert await tab.page.screenshot() == before
    await tab.from_menu("settings")
    on, off = (tab.page.locator(f'[name="{name}"]') for name in ("sound", "leftHanded"))
    colour = "(input) => getComputedStyle(input).backgroundColor"
    assert await on.evaluate(colour) != await off.evaluate(colour)


async def test_a_translated_page_goes_on_changing_and_keeps_its_names(server, tab):
    quick = Rules(nerts_size=1)
    server.chance.decks = [stacked(rules=quick), stacked(nerts="AS", rules=quick)] * 2
    await tab.join(code := await server.create(nerts_size=1), "Rosa")
    await tab.page.evaluate(TRANSLATE)
    bea = await server.join(code, name="Bianca")
    await tab.action("ready").tap()
    await expect(tab.page.locator(".action-bar")).to_contain_text("«Not yet»")
    await expect(tab.page.locator(".action-bar")).to_contain_text("Waiting for Bianca")
    for total in (1, 2):
        assert not any(
            "Bianca" in each or code in each for each in await tab.page.evaluate(TRANSLATED)
        )
        await bea.send("ready")
        await tab.in_play()
        await expect(tab.page.locator('[data-seat="1"] .board_left')).to_have_text("1")
        await bea.move("AS>c")
        await expect(tab.page.locator('[data-seat="1"] .board_left')).to_have_text("0")
        await bea.move("call")
        await expect(
            tab.page.locator(".track_lanes:not([data-counting]) .track_total").last
        ).to_have_text(f"«{total}»")
        await tab.action("ready").tap()


@pytest.mark.parametrize("keys", ["йыз", ";σπ", "/דפ", "ضسح", ["Process"] * 3])
async def test_keys_work_on_any_layout(tab, sit_down, keys):
    (bea,) = await sit_down(tab, stacked(nerts="AS"), stacked())
    for key, code in zip(keys, ("KeyQ", "KeyS", "KeyP"), strict=True):
        await tab.devtools(
            "Input.dispatchKeyEvent", {"type": "rawKeyDown", "key": key, "code": code}
        )
        await tab.settle()
    await bea.next("view", phase="paused")
    assert [each["move"] for each in bea.received("moved")] == ["AS>c0", "stuck"]


async def test_on_a_french_keyboard_q_is_the_key_that_says_q(tab, sit_down):
    (bea,) = await sit_down(tab, stacked(nerts="AS"), stacked())
    for key, code in (("a", "KeyQ"), (" ", "Space"), ("q", "KeyA")):
        await tab.devtools(
            "Input.dispatchKeyEvent", {"type": "rawKeyDown", "key": key, "code": code}
        )
    await bea.next("moved", id=2)
    assert [each["move"] for each in bea.received("moved")] == ["flip", "AS>c0"]


async def test_a_wake_lock_that_was_refused_or_taken_back_is_asked_for_at_the_next_touch(
    server, tab
):
    await tab.page.add_init_script("""
        window.locks = [];
        addEventListener("pointerdown", () => { window.touched = true });
        const request = async () => {
            window.asked = true;
            if (!window.touched) throw new DOMException("", "NotAllowedError");
            return locks[locks.push(Object.assign(new EventTarget(), { release() {} })) - 1];
        };
        navigator.wakeLock = { request };
    """)
    await tab.return_to(await server.stage(([stacked(), stacked()], [])))
    await tab.page.wait_for_function("() => window.asked")

    async def locks_after_two_touches():
        for _ in range(2):
            await tab.page.touchscreen.tap(5, 400)
        return await tab.page.evaluate("() => locks.length")

    assert await locks_after_two_touches() == 1
    await tab.page.evaluate("() => locks[0].dispatchEvent(new Event('release'))")
    assert await locks_after_two_touches() == 2


async def test_on_an_iphones_home_screen_a_download_never_replaces_the_page(server, tab):
    await tab.page.add_init_script(
        "navigator.standalone = true; delete Navigator.prototype.vibrate"
    )
    await tab.return_to(code := await server.stage(*whole_hands(2, 1)))
    await tab.page.evaluate("""() => {
        HTMLAnchorElement.prototype.click = function () { window.opensIn = this.target };
    }""")
    await tab.from_review("record")
    await tab.page.wait_for_function("() => window.opensIn === '_blank'")
    await tab.page.evaluate("""() => {
        navigator.canShare = () => true;
        navigator.share = async ({ files: [file] }) => {
            window.shared = [file.name, await file.text()];
        };
    }""")
    await tab.action("record").tap()
    name, text = await (await tab.page.wait_for_function("() => window.shared")).json_value()
    assert (code in name, text) == (True, await server.record(code))
    await tab.activate("close")
    await tab.from_menu("settings")
    await expect(tab.page.get_by_label("Sound", exact=True)).to_be_visible()
