"""What follows a hand and a match, on a phone and on the television."""

from dataclasses import replace

import pytest
from playwright.async_api import expect

from cheppalle import Handicap, Rules
from tests.support.decks import stacked
from tests.support.quick_hands import LOSES, QUICK, WINS
from tests.support.tour import full_lobby

WATCH_TOTALS = """() => {
    window.seen = new Set();
    const note = () => seen.add(document.querySelector(".track_lane .track_total")?.textContent);
    const everything = { subtree: true, childList: true, characterData: true };
    new MutationObserver(note).observe(document.body, everything);
}"""


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
async def test_the_total_counts_up_unless_motion_is_reduced(new_tab, sit_down, motion):
    tab, rules = await new_tab(reduced_motion=motion), replace(QUICK, call_bonus=40)
    await sit_down(tab, WINS, LOSES, moves=[(0, "AS>c0")], rules=rules)
    await tab.page.evaluate(WATCH_TOTALS)
    await tab.action("call").tap()
    await expect(tab.page.locator(".track_lanes:not([data-counting])")).to_be_visible()
    seen = set(await tab.page.evaluate("() => [...seen].filter(Boolean)"))
    assert seen == {"41"} if motion == "reduce" else seen > {"0", "41"}
    road, marker = [
        await tab.page.locator(c).first.bounding_box() for c in (".track_road", ".track_marker")
    ]
    way = (marker["x"] + marker["width"] / 2 - road["x"]) / road["width"]
    assert way == pytest.approx(43 / 102, abs=0.005), "the road runs from the lowest total to 100"


async def test_every_sum_adds_up_with_a_floor_a_bonus_and_a_handicap(server, tab):
    rules = Rules(floor_zero=True, call_bonus=3, handicaps=(Handicap(nerts_size=1, bonus=2),))
    hand = [WINS, stacked(work="AH")], [(1, "AH>c0"), (0, "AS>c1"), (0, "call")]
    await tab.return_to(await server.stage(hand, hand, rules=rules))
    await tab.from_review("sums")
    await expect(tab.page.locator(".sums_sums")).to_have_count(2)
    await expect(tab.page.locator(".sums_sums").last).to_contain_text("nobody goes below zero")
    for table, total in zip(await tab.page.locator(".sums_sums").all(), (12, 0), strict=True):
        cells = await table.locator("td").all_text_contents()
        *parts, this_hand, before, after = [int(each.replace("−", "-")) for each in cells]
        assert (sum(parts), this_hand + before, after) == (this_hand, total, total)


async def test_the_closest_race_is_a_photo_finish_and_the_match_ends_on_a_podium(tab, sit_down):
    rules = replace(QUICK, hands=1)
    decks = stacked(nerts="2S", rules=rules), stacked(nerts="2S", work="AS", rules=rules)
    (bea,) = await sit_down(tab, *decks, rules=rules)
    for move in ("AS>c", "2S>c"):
        await bea.move(move)
    await tab.expect_in("c0", "2S", owner=1)
    await tab.page.keyboard.press("q")
    await expect(tab.page.locator(".notice")).to_contain_text("Bea got there first")
    await bea.move("call")
    await tab.action("skip").tap()
    await expect(tab.page.locator(".podium_podium bdi")).to_have_text(["Bea", "Ada"])
    # No card of Ada's counted, so there is nothing true to say of her.
    await expect(tab.page.locator(".finale_awards li")).to_contain_text(["Bea"])
    await expect(tab.page.locator(".finale_awards li")).to_have_count(1)
    await tab.from_review("photo")
    await expect(tab.page.get_by_role("dialog")).to_contain_text(
        "Bea beat Ada with the 2 of spades"
    )
    await tab.activate("watch-race")
    await expect(tab.page.locator(".board_card[data-glow=marked]")).to_have_attribute(
        "data-card", "2S"
    )


async def test_a_remotes_arrows_and_ok_lead_from_home_to_the_television(server, new_tab):
    tv, code = await new_tab((1280, 720), has_touch=False), await full_lobby(server)

    async def go_down_to(target):
        await expect(target).to_be_visible()
        for _ in range(20):
            if await target.evaluate("(each) => each === document.activeElement"):
                return
            await tv.page.keyboard.press("ArrowDown")
        raise AssertionError("the arrows never got there")

    await tv.go("/")
    await expect(tv.page.locator("main p").first).to_contain_text("Nerts")
    await go_down_to(tv.page.get_by_role("textbox"))
    await tv.page.keyboard.type(f"{code}\n")
    await go_down_to(tv.action("television"))
    await tv.page.keyboard.press("Enter")
    await expect(tv.page.locator(".television .round-table_place bdi")).to_have_count(6)
    await expect(tv.page.locator(".house-summary_houseSummary li")).to_have_count(14)
    assert await tv.page.evaluate("() => document.documentElement.scrollHeight") == 720


async def test_the_television_shows_running_scores(server, new_tab):
    tv, player = await new_tab((1280, 720), locale="it"), await new_tab()
    code = await server.stage(([stacked(nerts="AS"), stacked()], []))
    await player.resume(code, 0, [await server.join(code, token="token-1")])
    await tv.go(f"/t/{code}/tv")
    await expect(tv.page.locator(".television_scoreboard li small")).to_have_text(["−26", "−26"])
    await player.page.keyboard.press("q")
    await expect(tv.page.locator(".television_scoreboard li small")).to_have_text(["−23", "−26"])
