import json

from playwright.async_api import expect

from tests.support.autoplay import totals_shown
from tests.support.tour import key_in


async def new_pad(tab, players, **rules):
    await tab.go("/")
    await tab.action("score-pad").tap()
    for _ in range(players - 2):
        await tab.activate("add-name")
    await tab.page.get_by_role("textbox").first.fill("<b>Zoë</b>")
    await tab.page.locator("summary").click()
    for name, value in rules.items():
        field = tab.page.locator(f'[name="{name}"]')
        await (field.check() if value is True else field.fill(str(value)))
        await field.blur()
    await tab.activate("start-pad")


async def add_hand(tab, *numbers):
    await tab.activate("enter-hand")
    await key_in(tab, *numbers)
    await tab.activate("save-hand")


async def test_a_hand_for_four_takes_ten_taps_and_the_pad_survives_with_no_server(site, new_tab):
    tab = await new_tab(origin=site.url)
    await tab.go("/")
    await expect(tab.page.locator(".kept")).to_be_visible()
    site.stop()
    await new_pad(tab, 4)
    await tab.action("enter-hand").tap()
    await tab.page.wait_for_timeout(400)
    for count, number in enumerate((21, 0, 5, 5, 9, 13, 0, 1)):
        await tab.page.locator(f'[data-key="{number}"]').tap()
        if count == 2:
            await tab.page.reload()
    await tab.action("save-hand").tap()
    await tab.page.reload()
    await expect(tab.page.locator(".lane bdi").first).to_have_text("<b>Zoë</b>")
    assert await totals_shown(tab) == [21, -5, -17, -2]
    await tab.go("/")
    await tab.activate("data")
    (pad,) = json.loads((await tab.download("save-data")).read_text())["pads"]
    assert pad["hands"][0]["counts"][0] == {"centre": 21, "nerts": 0}


async def test_it_scores_by_the_tables_options_and_a_correction_can_undo_a_win(new_tab):
    tab = await new_tab(reduced_motion="reduce")
    await new_pad(tab, 2, target=30, penalty=1, call_bonus=5, king_bonus=2, floor_zero=True)
    await add_hand(tab, 10, 0, 1, 2, 9, 0)
    assert await totals_shown(tab) == [17, 0]
    await tab.activate("enter-hand")
    await key_in(tab, 13, 0, 0, 8, 0, 0)
    await tab.action("caller").last.tap()
    await tab.activate("save-hand")
    await expect(tab.page.locator(".podium bdi")).to_have_text(["<b>Zoë</b>", "Player 2"])
    assert await totals_shown(tab) == [30, 13]
    await tab.activate("correct")
    await tab.action("correct-hand").first.tap()
    await tab.page.get_by_role("textbox").first.fill("9")
    await tab.page.keyboard.press("Enter")
    await expect(tab.action("enter-hand")).to_have_text("Enter hand 3")
    assert await totals_shown(tab) == [29, 13]


async def test_twelve_can_play_and_an_impossible_count_is_questioned(new_tab):
    tab = await new_tab(reduced_motion="reduce")
    await new_pad(tab, 12)
    await tab.activate("enter-hand")
    await tab.activate("higher")
    await key_in(tab, 45, 13, *[3, 0] * 11)
    await tab.activate("save-hand")
    await expect(tab.page.get_by_role("dialog")).to_contain_text("58 cards, and a deck has 52")
    await tab.activate("confirm")
    assert await totals_shown(tab) == [19, *[3] * 11]
    await tab.activate("new-pad")
    await expect(tab.action("add-name")).to_have_count(0)
    await tab.activate("start-pad")
    await tab.activate("new-pad")
    await tab.activate("earlier-pad")
    assert (await totals_shown(tab))[0] == 19


async def test_a_child_pays_no_penalty_in_this_match_and_the_next(new_tab):
    tab = await new_tab(reduced_motion="reduce")
    await new_pad(tab, 2, target=10, no_penalty_1=True)
    for _ in range(2):
        await add_hand(tab, 15, 2, 4, 6)
        assert await totals_shown(tab) == [11, 4]
        await tab.activate("pad-again")
