"""What the page fetches, and when."""

import re

from playwright.async_api import expect

from tests.support.decks import stacked


def scripts_fetched(tab):
    """A list that grows with the name of each script, less its hash."""
    names = []
    tab.page.on("request", lambda r: names.extend(re.findall(r"/assets/(.+)-\w+\.js", r.url)))
    return names


async def test_a_hand_fetches_no_feature_until_it_is_opened(tab, sit_down):
    names = scripts_fetched(tab)
    await sit_down(tab, stacked(), stacked())
    assert set(names) == {"page"}
    await tab.from_menu("standings")
    await expect(tab.action("close")).to_be_visible()
    assert ("standings" in names, "home-screen" in names) == (True, False)


async def test_a_feature_that_cannot_be_fetched_says_so_and_a_retry_never_loses_the_page(tab):
    await tab.go("/")
    await expect(tab.action("menu")).to_be_visible()
    await tab.page.context.set_offline(True)
    await tab.from_menu("lesson")
    async with tab.page.expect_event("requestfailed", lambda r: r.url.endswith("/healthz")):
        await tab.action("again").press("Enter")
    await expect(tab.page.get_by_role("dialog")).to_contain_text("does not answer")
    await tab.page.context.set_offline(False)
    await tab.action("again").tap()
    await tab.from_menu("lesson")
    await expect(tab.action("leave-lesson")).to_be_visible()


async def test_a_slow_feature_shows_that_it_is_loading_and_can_be_given_up(tab):
    await tab.go("/")
    await tab.page.route("**/lesson-*", lambda route: None)
    await tab.from_menu("lesson")
    await expect(tab.page.get_by_role("dialog")).to_contain_text("Loading")
    await tab.action("cancel").tap()
    await expect(tab.action("play-bots")).to_be_visible()


async def test_the_language_changes_with_no_network(tab):
    await tab.go("/")
    await expect(tab.action("menu")).to_be_visible()
    await tab.page.context.set_offline(True)
    await tab.from_menu("settings")
    await tab.activate("it")
    await expect(tab.page.get_by_role("heading", name="Impostazioni")).to_be_visible()
