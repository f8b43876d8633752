import asyncio
import time

import pytest
from playwright.async_api import expect

from tests.support.decks import stacked

RIVAL = stacked()


async def taps(tab, point, *offsets):
    """Taps whose own timestamps lie these many seconds apart, however busy the machine is."""
    start = time.time()
    for offset in offsets:
        await asyncio.sleep(start + offset - time.time())
        await tab.touch("Start", (0, *point), at=start + offset)
        await tab.touch("End", at=start + offset + 0.02)


async def test_a_triple_tap_plays_one_card(tab, sit_down):
    await sit_down(tab, stacked(nerts="AS 2S 3S"), RIVAL)
    nerts = await tab.middle(tab.pile("nerts"))
    await taps(tab, nerts, 0, 0.16, 0.32)
    await tab.expect_in("nerts", "2S")
    assert tab.moves == ["AS>c"]
    await taps(tab, nerts, 0.3)
    await tab.expect_in("c0", "2S")


async def test_the_stock_takes_every_tap(tab, sit_down):
    (bea,) = await sit_down(tab, stacked(), RIVAL)
    await taps(tab, await tab.middle(tab.pile("stock")), 0, 0.05, 0.1)
    await bea.next("moved", id=3, move="flip")


async def test_a_card_with_no_move_is_locked_for_half_a_second_and_a_learner_is_told_why(
    tab, sit_down
):
    (bea,) = await sit_down(tab, stacked(nerts="2S"), stacked(nerts="AS"))
    point, start = await tab.middle(tab.pile("nerts")), time.time()
    await tab.touch("Start", (0, *point), at=start)
    await tab.touch("End", at=start)
    await expect(tab.page.locator(".notice")).to_contain_text("nowhere to go")
    await bea.move("AS>c")
    await tab.expect_in("c0", "AS", owner=1)
    await tab.touch("Start", (0, *point), at=start + 0.4)
    await tab.touch("End", at=start + 0.4)
    assert await tab.cards_in("nerts") == ["2S"]
    await taps(tab, point, 0.5)
    await tab.expect_in("c0", "2S")


async def test_dragging_and_drumming_never_move_the_page(tab, sit_down):
    await sit_down(tab, stacked(nerts="AS"), RIVAL)
    await tab.page.evaluate("""() => {
        window.unhandled = [];
        for (const type of ["contextmenu", "touchstart", "pointercancel"]) {
            addEventListener(type, (event) => event.defaultPrevented || unhandled.push(type));
        }
    }""")
    await tab.drag(await tab.spot(tab.pile("w1")), (200, 700))
    await taps(tab, await tab.middle(tab.pile("stock")), 0, 0.08, 0.16, 0.24)
    await tab.pile("w0").dispatch_event("contextmenu")
    state = "() => [scrollX, scrollY, visualViewport.scale, `${getSelection()}`, unhandled]"
    assert await tab.page.evaluate(state) == [0, 0, 1, "", []]


async def test_a_dragged_card_rides_above_the_finger_and_a_cancelled_touch_puts_it_back(
    tab, sit_down
):
    await sit_down(tab, stacked(nerts="AS"), RIVAL)
    home = await tab.card("AS").bounding_box()
    await tab.touch("Start", (0, *await tab.middle(tab.card("AS"))))
    await tab.touch("Move", (0, 200, 250))
    await tab.settle()
    assert (await tab.middle(tab.card("AS")))[1] < 250 - 20
    await tab.touch("Cancel")
    await tab.settle()
    assert (await tab.card("AS").bounding_box(), tab.moves) == (home, [])


async def test_a_tap_that_slides_and_a_drop_that_lands_wide_still_count(tab, sit_down):
    await sit_down(tab, stacked(nerts="AS 8H", work="9S 2D 9C 2C"), RIVAL)
    x, y = await tab.middle(tab.pile("nerts"))
    await tab.drag((x, y), (x + 9, y + 8))
    await tab.expect_in("c0", "AS")
    await tab.expect_in("nerts", "8H")
    nine = await tab.pile("w2").bounding_box()
    await tab.drag((x, y), (nine["x"] + nine["width"] + 30, nine["y"] + 60))
    await tab.expect_in("w2", "8H")


async def test_a_drag_chooses_what_a_tap_would_not(tab, sit_down):
    await sit_down(
        tab,
        stacked(nerts="AS 2S", work="AH 3H", stock="4C 5C 6C"),
        RIVAL,
        moves=[(0, "AS>c"), (0, "AH>c"), (0, "flip")],
    )
    await tab.drag(await tab.middle(tab.card("2S")), await tab.middle(tab.pile("w1")))
    await tab.drag(await tab.middle(tab.card("6C")), await tab.middle(tab.pile("w0")))
    await tab.expect_in("w0", "6C")
    assert tab.moves == ["2S>w1", "6C>w0"]


async def test_a_flick_towards_the_centre_is_enough(tab, sit_down):
    await sit_down(tab, stacked(nerts="AS"), RIVAL)
    (x, y), start = await tab.middle(tab.pile("nerts")), time.time()
    await tab.touch("Start", (0, x, y), at=start)
    for step in (1, 2, 3):
        await tab.touch("Move", (0, x + 8 * step, y - 25 * step), at=start + 0.016 * step)
    await tab.touch("End", at=start + 0.06)
    await tab.expect_in("c0", "AS")


async def test_one_thumb_flips_while_the_other_drags(tab, sit_down):
    await sit_down(tab, stacked(nerts="AS"), RIVAL)
    stock = (1, *await tab.middle(tab.pile("stock")))
    await tab.touch("Start", (0, *await tab.middle(tab.pile("nerts"))))
    await tab.touch("Move", (0, 200, 200))
    await tab.touch("Start", (0, 200, 200), stock)
    await tab.touch("End")
    await tab.expect_in("c0", "AS")
    assert tab.moves == ["flip", "AS>c"]


async def test_a_flip_first_puts_down_the_waste_card_that_the_other_thumb_carries(tab, sit_down):
    await sit_down(tab, stacked(stock="4C 5C AH"), RIVAL, moves=[(0, "flip")])
    stock = (1, *await tab.middle(tab.pile("stock")))
    await tab.touch("Start", (0, *await tab.middle(tab.card("AH"))))
    await tab.touch("Move", (0, 200, 200))
    await tab.touch("Start", (0, 200, 200), stock)
    await tab.touch("End")
    await tab.expect_in("c0", "AH")
    assert tab.moves == ["AH>c", "flip"]


@pytest.mark.parametrize("size", [(667, 375), (667, 325), (360, 560)])
async def test_any_run_of_a_pile_from_king_to_ace_can_be_picked_up(new_tab, sit_down, size):
    run = "QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS"
    tab = await new_tab(size)
    moves = [(0, f"{card}>w0") for card in run.split()]
    await sit_down(tab, stacked(nerts=run, work="KS 9C"), RIVAL, moves=moves)
    ace = await tab.card("AS").bounding_box()
    assert ace["y"] + ace["height"] <= size[1]
    for card in ["KS", *run.split()]:
        await tab.touch("Start", (0, *await tab.spot(tab.card(card))))
        await tab.touch("Move", (0, 300, 20))
        await tab.settle()
        lifted = tab.page.locator('[data-card][style*="transform"]').first
        await expect(lifted).to_have_attribute("data-card", card)
        await tab.touch("Cancel")
        await tab.settle()
    await tab.tap(tab.card("8H"))
    await tab.expect_in("w1", "AS")


async def test_a_tap_just_after_a_rival_took_the_place_is_a_lost_race(tab, sit_down):
    (bea,) = await sit_down(
        tab, stacked(nerts="2S", work="3H"), stacked(nerts="AS 2S"), moves=[(1, "AS>c")]
    )
    point, landed = await tab.middle(tab.pile("nerts")), time.time()
    await bea.move("2S>c")
    await tab.expect_in("c0", "2S", owner=1)
    await tab.touch("Start", (0, *point), at=landed + 0.2)
    await tab.touch("End", at=landed + 0.2)
    await expect(tab.page.locator(".notice")).to_contain_text("Bea got there first, by ")
    assert await tab.cards_in("nerts") == ["2S"]
    await taps(tab, point, 0.45)
    await tab.expect_in("w0", "2S")


async def test_two_taps_can_stand_in_for_a_drag(new_tab, sit_down):
    tab = await new_tab(settings={"twoTaps": True})
    await sit_down(tab, stacked(nerts="8H", work="9S 9C"), RIVAL)
    await tab.tap(tab.card("8H"))
    await tab.tap(tab.card("9C"))
    await tab.expect_in("w1", "8H")
