from contextlib import suppress

from playwright.async_api import Error, expect

from tests.support.decks import stacked
from tests.support.tour import NAMES, whole_hands


async def back(tab):
    # A step that leaves the document can end it before the call has been answered.
    with suppress(Error):
        await tab.page.evaluate("() => history.back()")


async def test_one_back_never_leaves_a_hand_and_two_in_a_row_do(tab, sit_down):
    await tab.go("/")
    (bea,) = await sit_down(tab, stacked(), stacked())
    for number in (1, 2):
        await back(tab)
        await expect(tab.page.locator(".notice")).to_contain_text("once more")
        await tab.page.wait_for_function("() => !history.state")
        await tab.tap(tab.pile("stock"))
        await bea.next("moved", id=number)
        await tab.page.wait_for_function("() => history.state")
    await tab.action("menu").tap()
    await back(tab)
    await expect(tab.page.get_by_role("dialog")).to_have_count(0)
    await tab.page.evaluate("""() => {
        addEventListener("popstate", () => setTimeout(() => history.back()), { once: true });
        history.back();
    }""")
    await expect(tab.action("play-bots")).to_be_visible()


async def test_back_after_closing_a_dialog_leaves_the_screen(tab):
    await tab.go("/")
    await tab.action("bot-settings").tap()
    await tab.activate("to-lobby")
    await expect(tab.action("ready")).to_be_visible()
    await tab.action("rules").tap()
    await tab.action("close").tap()
    await tab.action("lesson").tap()
    await tab.action("leave-lesson").tap()
    await back(tab)
    await expect(tab.action("play-bots")).to_be_visible()


async def test_each_back_undoes_one_step(server, tab):
    await tab.go("/")
    await tab.return_to(await server.stage(*whole_hands(6, 5), names=NAMES))
    dialog = tab.page.get_by_role("dialog")
    await tab.from_review("coach")
    await tab.action("miss").first.tap()
    await tab.activate("leave-line")
    await tab.page.locator(".footer_footer").locator(tab.action("coach")).press("Enter")
    await expect(dialog).to_have_count(1)
    await back(tab)
    await expect(dialog).to_have_count(0)
    await expect(tab.action("leave-replay")).to_be_visible()
    await back(tab)
    await expect(tab.action("leave-replay")).to_have_count(0)
    await expect(dialog).to_contain_text("Coach")
    await back(tab)
    await expect(dialog).to_have_count(0)
    await tab.from_menu("leave")
    for left in (2, 1):
        await expect(dialog).to_have_count(left)
        await back(tab)
    await expect(dialog).to_have_count(0)
    await back(tab)
    await expect(tab.action("play-bots")).to_be_visible()
