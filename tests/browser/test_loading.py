"""What the page fetches, and when."""

import re

from playwright.async_api import expect

from tests.support.decks import stacked


def scripts_fetched(tab):
    """A list that grows with the name of each script, less its hash."""
    names = []
    tab.page.on("request", lambda r: names.extend(re.findall(r"/assets/(.+)-\w+\.js", r.url)))
    return names


async def test_a_hand_fetches_one_language_and_no_feature_until_it_is_opened(tab, sit_down):
    names = scripts_fetched(tab)
    await sit_down(tab, stacked(), stacked())
    assert set(names) == {"page", "chunk", "en"}
    await tab.action("menu").tap()
    await tab.action("settings").tap()
    await tab.page.get_by_label("Language").select_option("it")
    await expect(tab.page.get_by_role("heading", name="Impostazioni")).to_be_visible()
    assert set(names) == {"page", "chunk", "en", "settings-dialog", "it"}


async def test_a_feature_that_cannot_be_fetched_says_so_and_comes_after_a_retry(tab):
    await tab.go("/")
    await tab.page.route("**/rules-dialog-*", lambda route: route.abort(), times=1)
    await tab.action("rules").tap()
    await expect(tab.page.get_by_role("dialog")).to_contain_text("does not answer")
    await tab.action("again").tap()
    await expect(tab.page.get_by_role("dialog")).to_have_count(0)
    await tab.action("rules").tap()
    await expect(tab.page.get_by_role("dialog")).to_contain_text("The aim")
