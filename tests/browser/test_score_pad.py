import json
from datetime import UTC, datetime

import pytest
from playwright.async_api import expect

from tests.support.autoplay import totals_shown
from tests.support.player_data import saved
from tests.support.tour import key_in


async def new_pad(tab, players, **rules):
    await tab.go("/")
    await tab.from_home("score-pad")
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
    await expect(tab.page.locator(".home_kept")).to_be_visible()
    site.stop()
    await new_pad(tab, 4)
    await tab.activate("enter-hand")
    for count, number in enumerate((21, 0, 5, 5, 9, 13, 0, 1)):
        await tab.page.locator(f'[data-key="{number}"]').tap()
        if count == 2:
            await tab.page.reload()
    await tab.activate("save-hand")
    await tab.page.reload()
    await expect(tab.page.locator(".track_lane bdi").first).to_have_text("<b>Zoë</b>")
    assert await totals_shown(tab) == [21, -5, -17, -2]
    await tab.go("/")
    await tab.from_menu("data")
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
    await expect(tab.page.locator(".podium_podium bdi")).to_have_text(["<b>Zoë</b>", "Player 2"])
    assert await totals_shown(tab) == [30, 13]
    await tab.activate("correct")
    await tab.action("correct-hand").first.tap()
    await tab.page.get_by_role("textbox").first.fill("9")
    await tab.page.keyboard.press("Enter")
    await expect(tab.page.get_by_role("dialog")).to_contain_text("the match goes on")
    await tab.activate("confirm")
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
    await tab.action("earlier-pad").last.dispatch_event("click")
    assert (await totals_shown(tab))[0] == 19


async def test_a_child_pays_no_penalty_in_this_match_and_the_next(new_tab):
    tab = await new_tab(reduced_motion="reduce")
    await new_pad(tab, 2, target=10, no_penalty_1=True)
    for _ in range(2):
        await add_hand(tab, 15, 2, 4, 6)
        assert await totals_shown(tab) == [11, 4]
        await tab.activate("pad-again")


async def correct(tab, hand, centre):
    await tab.activate("correct")
    await tab.action("correct-hand").nth(hand - 1).dispatch_event("click")
    await tab.page.get_by_role("textbox").first.fill(str(centre))
    await tab.activate("save-hand")


async def expect_typed(tab, *values):
    for field, value in zip(await tab.page.get_by_role("textbox").all(), values, strict=True):
        await expect(field).to_have_value(value)


async def test_a_correction_that_ends_the_match_earlier_is_asked_about_and_can_be_undone(new_tab):
    tab = await new_tab(reduced_motion="reduce")
    await new_pad(tab, 2, target=30)
    for numbers in ((10, 0, 2, 1), (10, 0, 2, 1), (0, 5, 20, 0)):
        await add_hand(tab, *numbers)
    await correct(tab, 2, 20)
    question = tab.page.get_by_role("dialog")
    await expect(question).to_contain_text("<b>Zoë</b> wins, at hand 2")
    await expect(question).to_contain_text("<b>Zoë</b> 30 (was 10) and Player 2 0 (was 20)")
    await tab.activate("cancel")
    await tab.activate("save-hand")
    await tab.activate("confirm")
    await expect(tab.page.get_by_role("heading", level=1)).to_contain_text("<b>Zoë</b> wins")
    assert await totals_shown(tab) == [30, 0]
    await correct(tab, 2, 10)
    await tab.activate("confirm")
    await expect(tab.action("enter-hand")).to_have_text("Enter hand 4")
    assert await totals_shown(tab) == [10, 20]


async def test_new_rules_and_a_deleted_hand_say_what_the_totals_become(new_tab):
    tab = await new_tab(reduced_motion="reduce")
    await new_pad(tab, 2)
    await add_hand(tab, 10, 0, 8, 3)
    question = tab.page.get_by_role("dialog")
    for answer, totals in (("cancel", [10, 2]), ("confirm", [10, 5])):
        await tab.activate("change-pad")
        await tab.page.locator("summary").dispatch_event("click")
        await tab.page.locator('[name="penalty"]').fill("1")
        await tab.page.keyboard.press("Tab")
        await tab.activate("start-pad")
        await expect(question).to_contain_text("Player 2 5 (was 2)")
        await question.locator(tab.action(answer)).dispatch_event("click")
        await tab.page.reload()
        await expect(tab.page.locator(".track_lane .track_total")).to_have_text(
            list(map(str, totals))
        )
    await tab.activate("correct")
    await tab.activate("correct-hand")
    await tab.activate("delete-hand")
    await expect(question).to_contain_text("<b>Zoë</b> 0 (was 10) and Player 2 0 (was 5)")


async def test_back_keeps_a_half_entered_hand_even_through_a_correction(new_tab):
    tab = await new_tab(reduced_motion="reduce")
    await new_pad(tab, 2)
    await add_hand(tab, 10, 0, 8, 3)
    await tab.activate("enter-hand")
    await key_in(tab, 7, 2, 12)
    await tab.page.go_back()
    await expect(tab.action("enter-hand")).to_have_text("Go on with hand 2")
    await correct(tab, 1, 11)
    await tab.page.reload()
    await tab.activate("enter-hand")
    await expect_typed(tab, "7", "2", "12", "")


async def test_names_typed_for_a_new_pad_outlast_back(tab):
    await tab.go("/")
    await tab.from_home("score-pad")
    await tab.page.get_by_role("textbox").last.fill("Nonna")
    await tab.page.go_back()
    await tab.from_home("score-pad")
    await expect(tab.action("start-pad")).to_be_visible()
    await expect_typed(tab, "", "Nonna")


@pytest.mark.parametrize("players", [2, 12])
async def test_a_double_tap_fills_one_cell(tab, players):
    await new_pad(tab, players)
    await tab.activate("enter-hand")
    # With many players, the next row has to be scrolled to.
    await key_in(tab, *(before := [1] * (2 * players - 3)))
    await tab.settle()
    await tab.double_tap(tab.page.locator('[data-key="7"]'))
    await key_in(tab, 2)
    await expect_typed(tab, *map(str, before), "7", "2", "")


async def test_every_pad_can_be_opened_keeps_its_date_and_can_be_deleted(new_tab):
    hand = {"counts": [{"centre": 9, "nerts": 0}, {"centre": 4, "nerts": 1}]}
    days = [datetime(2025, 3, 20 - n, tzinfo=UTC).timestamp() * 1000 for n in range(8)]
    pads = [
        {"id": f"p{n}", "at": at, "names": [f"Ada {n}", "Bea"], "rules": {}, "hands": [hand]}
        for n, at in enumerate(days)
    ]
    tab = await new_tab(settings={"pads": pads}, timezone_id="UTC")
    await tab.go("/#/pad")
    await tab.activate("new-pad")
    await tab.action("earlier-pad").nth(7).dispatch_event("click")
    await expect(tab.page.locator(".track_lane bdi").first).to_have_text("Ada 7")
    await tab.activate("enter-hand")
    await tab.activate("cancel-hand")
    await tab.activate("new-pad")
    await tab.action("delete-earlier-pad").nth(5).dispatch_event("click")
    await expect(tab.page.get_by_role("dialog")).to_contain_text("Ada 5 and Bea (Mar 15, 2025")
    await tab.activate("confirm")
    await tab.go("/")
    assert (await saved(tab))["pads"] == pads[:5] + pads[6:]


async def test_people_join_and_leave_a_pad_and_the_next_one_offers_their_names(new_tab):
    tab = await new_tab(reduced_motion="reduce")
    await new_pad(tab, 3)
    await add_hand(tab, 9, 0, 5, 1, 20, 1)
    await tab.activate("change-pad")
    await tab.activate("leave-pad", 2)
    await tab.activate("add-name")
    await tab.page.get_by_role("textbox").nth(3).fill("Ugo")
    await tab.activate("start-pad")
    await add_hand(tab, 1, 0, 2, 1, 7, 1)
    assert await totals_shown(tab) == [10, 3, 18, 5]
    await tab.activate("change-pad")
    await tab.activate("come-back")
    await tab.activate("leave-pad", 3)
    await tab.activate("start-pad")
    await add_hand(tab, 1, 0, 2, 1, 7, 1)
    assert await totals_shown(tab) == [11, 3, 23, 5]
    await tab.activate("new-pad")
    await expect(tab.page.get_by_role("textbox").first).to_have_value("<b>Zoë</b>")
    await expect(tab.action("known-name")).to_have_text(["Ugo"])
    await tab.activate("known-name")
    for place, name in enumerate(["Ann", "Ann", "Ann (2)"]):
        await tab.page.get_by_role("textbox").nth(place).fill(name)
    await tab.activate("start-pad")
    names = tab.page.locator(".track_lane bdi")
    await expect(names).to_have_text(["Ann", "Ann (3)", "Ann (2)", "Ugo"])


async def test_a_long_name_leaves_the_keypad_on_a_narrow_screen(new_tab):
    tab = await new_tab((320, 568))
    await tab.go("/#/pad")
    await tab.page.get_by_role("textbox").first.fill("W" * 20)
    await tab.activate("start-pad")
    await tab.activate("enter-hand")
    for key in ("0", "4", "23"):
        await expect(tab.page.locator(f'[data-key="{key}"]')).to_be_in_viewport(ratio=1)
    assert await tab.page.evaluate("() => document.documentElement.scrollWidth") == 320
