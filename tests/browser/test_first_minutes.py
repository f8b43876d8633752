"""What a newcomer meets: few controls, the lesson, and a kind first game."""

import time

import pytest
from playwright.async_api import expect

from cheppalle.rules.named_deals import FIRST_DEAL
from tests.support.cloudflared import eventually
from tests.support.decks import stacked
from tests.support.tour import NAMES, whole_hands

CONTROLS = """() => [...document.querySelectorAll("a, button, input, select, summary")]
    .filter((each) => each.checkVisibility())
    .map((each) => each.getBoundingClientRect().bottom <= innerHeight)"""

# The lesson's words, against every pile and place on the table and the screen's edges.
COVERED = """() => {
    const a = document.querySelector(".lesson_teacher").getBoundingClientRect();
    const piles = document.querySelectorAll(".board_own [data-pile], .mat_place, main button");
    return (a.top < 0 || a.bottom > innerHeight) + [...piles].filter((pile) => {
        const b = pile.getBoundingClientRect();
        const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
        return across > 1 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
    }).length;
}"""


async def tap_a_second_later(tab, locator, step):
    """Or the next tap on one pile would be the tail of a double tap."""
    at = time.time() + step
    await tab.touch("Start", (0, *await tab.spot(locator)), at=at)
    await tab.touch("End", at=at)


async def view_of(server, tab):
    return (await server.join(tab.page.url[-6:], watch=True)).received("view")[-1]


async def test_play_leads_through_the_lesson_into_the_first_deal(server, new_tab):
    tab = await new_tab(is_new=True, locale="it")
    await tab.go("/")
    await expect(tab.action("daily")).to_be_visible()
    assert await tab.page.evaluate(CONTROLS) == [True] * 7
    await tab.action("play-bots").tap()
    teacher = tab.page.locator(".lesson_teacher")
    for step in range(1, 10):
        await expect(teacher).to_contain_text(f"Passo {step} ")
        for size in [(320, 480), (667, 325), (390, 844)] * (step in (1, 5, 7)):
            await tab.resize(size)
            assert await tab.page.evaluate(COVERED) == 0, (step, size)
        if step < 9:
            await tap_a_second_later(tab, tab.page.locator("[data-glow=marked]"), step)
    await tap_a_second_later(tab, tab.card("7D"), 9)
    await expect(teacher).to_contain_text("Non quella.Hai finito il mazzetto. Tocca «Nerts!»")
    await tab.action("call").click()
    await tab.activate("finish")
    await tab.in_play()
    await expect(tab.page.locator(".overlays_pileName")).to_have_count(5)
    view = await view_of(server, tab)
    assert (view["deal"], view["rules"]["hands"], view["even_match"]) == (FIRST_DEAL, 3, True)
    assert [seat["level"] for seat in view["seats"]] == [None, 1, 1]


async def test_the_lesson_is_skipped_once_and_a_match_to_100_is_one_tap_more(server, new_tab):
    tab = await new_tab((1366, 768), is_new=True, has_touch=False)
    await tab.go("/")
    await tab.activate("play-bots")
    await expect(tab.page.locator(".lesson_teacher")).to_contain_text("Click the glowing ace")
    await tab.activate("skip")
    await tab.in_play()
    await tab.go("/")
    await tab.activate("bot-settings")
    await tab.activate("play-to-target")
    await tab.in_play()
    rules = (await view_of(server, tab))["rules"]
    assert (rules["hands"], rules["target"]) == (None, 100)


async def test_someone_invited_is_offered_the_lesson_and_the_table_knows(server, new_tab):
    ugo, code = await new_tab(is_new=True), await server.create()
    ada = await server.join(code, name="Ada")
    await ugo.join(code, "Ugo")

    def has_learning(wanted):
        return [seat["learning"] for seat in ada.received("view")[-1]["seats"]] == wanted

    await ugo.activate("offered-lesson")
    await eventually(lambda: has_learning([False, True]))
    await ugo.activate("leave-lesson")
    await eventually(lambda: has_learning([False, False]))


async def test_after_the_first_match_the_piles_have_no_names(new_tab, sit_down):
    tab = await new_tab(settings={"matchesPlayed": 1})
    await sit_down(tab, stacked(), stacked())
    await expect(tab.page.locator(".overlays_pileName")).to_have_count(0)


async def test_a_result_has_few_controls_and_the_way_to_end_the_match_is_in_sight(server, tab):
    code = await server.stage(*whole_hands(3, 1), names=NAMES)
    await tab.return_to(code)
    for seat in (1, 2):
        await server.join(code, token=f"token-{seat}")
    await expect(tab.action("absent")).to_have_count(0)
    await expect(tab.action("review")).to_be_visible()
    assert await tab.page.evaluate(CONTROLS) == [True] * 5
    await tab.activate("menu")
    for size in ((320, 480), (667, 325)):
        await tab.resize(size)
        await expect(tab.action("end-match")).to_be_in_viewport(ratio=1)
    await tab.go("/")
    await expect(tab.page.get_by_role("link", name=code)).to_contain_text("unfinished")


@pytest.mark.parametrize("is_phone", [True, False])
async def test_only_a_device_with_a_keyboard_is_offered_keys(new_tab, is_phone):
    tab = await new_tab(has_touch=is_phone, is_mobile=is_phone)
    await tab.go("/")
    await tab.from_menu("settings")
    await tab.activate("cloth-green")
    await expect(tab.page.locator("html")).to_have_attribute("data-cloth", "green")
    await expect(tab.page.locator('[name="keys"]')).to_have_count(int(not is_phone))
