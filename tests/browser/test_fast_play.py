"""Keys, the mouse and two taps, and races lost by each of them."""

import time

import pytest
from playwright.async_api import expect

from cheppalle.table import phases
from tests.support.decks import stacked

OPENED = [(1, "AH>c")]
RACER = stacked(nerts="AH 2H")


async def press(tab, key, code, at=None, **fields):
    event = {"type": "rawKeyDown", "key": key, "code": code, "timestamp": at or time.time()}
    await tab.devtools("Input.dispatchKeyEvent", event | fields)


async def test_two_presses_are_two_plays_and_a_held_key_makes_none(tab, sit_down):
    (bea,) = await sit_down(tab, stacked(nerts="AS 2S 3S"), stacked())
    start = time.time()
    for card, after in (("2S", 0), ("3S", 0.2)):
        await press(tab, "q", "KeyQ", start + after)
        await tab.expect_in("nerts", card)
    await press(tab, "q", "KeyQ", autoRepeat=True)
    await press(tab, " ", "Space")
    await bea.next("moved", move="flip", id=3)


async def test_a_key_for_a_card_that_was_just_beaten_moves_nothing_else(tab, sit_down):
    deck = stacked(nerts="2H", work="3C 4D")
    (bea,) = await sit_down(tab, deck, RACER, moves=[*OPENED, (0, "2H>w0")])
    played_at = time.time()
    await bea.move("2H>c")
    await tab.expect_in("c0", "2H", owner=1)
    await press(tab, "1", "Digit1", played_at + 0.1)
    await expect(tab.page.locator(".notice")).to_contain_text("Bea got there first")
    assert await tab.cards_in("w0") == ["3C", "2H"]


@pytest.mark.parametrize("seconds", [0, 2.2])
@pytest.mark.parametrize("way", ["drag", "two taps", "keys"])
async def test_however_a_card_was_picked_up_the_player_learns_who_was_first(
    new_tab, sit_down, way, seconds
):
    tab = await new_tab(settings={"twoTaps": way == "two taps"})
    (bea,) = await sit_down(tab, stacked(nerts="2H", work="3S 3C"), RACER, moves=OPENED)
    x, y = await tab.middle(tab.pile("c0"))
    if way == "drag":
        await tab.touch("Start", (0, *await tab.middle(tab.card("2H"))))
        await tab.touch("Move", (0, x, y + 150))
    elif way == "keys":
        await tab.page.keyboard.press("Shift+Q")
    else:
        await tab.tap(tab.card("2H"))
    await bea.move("2H>c")
    await tab.expect_in("c0", "2H", owner=1)
    # An event carries its own time.
    at = time.time() + seconds
    if way == "keys":
        await press(tab, "c", "KeyC", at)
    else:
        if way == "two taps":
            await tab.touch("Start", (0, x, y), at=at)
        await tab.touch("End", at=at)
    await expect(tab.page.locator(".notice")).to_contain_text("Bea got there first")
    assert await tab.cards_in("nerts") == ["2H"]


async def test_with_a_card_held_a_tap_on_another_picks_that_up(new_tab, sit_down):
    tab = await new_tab(settings={"twoTaps": True})
    await sit_down(tab, stacked(nerts="8H", work="4S AC"), stacked())
    for card in ("8H", "4S", "8H", "AC"):
        await tab.tap(tab.card(card))
        await expect(tab.page.locator("[data-glow=held]")).to_have_attribute("data-card", card)
    await tab.page.touchscreen.tap(*await tab.middle(tab.page.locator(".mat_centre")))
    await tab.expect_in("c0", "AC")


async def test_a_rotation_does_not_swallow_the_next_tap(new_tab, sit_down):
    tab = await new_tab(settings={"twoTaps": True})
    deck = stacked(nerts="8H", stock="4C 5C 6D")
    (bea,) = await sit_down(tab, deck, stacked(), moves=[(0, "flip"), (0, "stuck")])
    await tab.tap(tab.card("6D"))
    await bea.move("stuck")
    await expect(tab.card("6D")).to_have_count(0)
    await tab.tap(tab.card("8H"))
    await expect(tab.page.locator("[data-glow=held]")).to_have_attribute("data-card", "8H")


async def test_the_lesson_teaches_two_taps_to_someone_who_chose_them(new_tab):
    tab = await new_tab(settings={"twoTaps": True})
    await tab.go("/")
    await tab.from_menu("lesson")
    await expect(tab.page.locator(".lesson_teacher")).to_contain_text("then the centre")
    await tab.tap(tab.card("AH"))
    await tab.page.touchscreen.tap(*await tab.middle(tab.page.locator(".mat_place").nth(2)))
    await expect(tab.page.locator(".lesson_teacher")).to_contain_text("Step 2")


async def test_space_just_before_go_does_not_open_the_menu(server, tab, monkeypatch):
    await tab.resume(await server.stage(([stacked(), stacked()], []), bots=[1]))
    await tab.action("menu").press("Enter")
    await tab.activate("settings")
    await expect(tab.page.get_by_role("heading", name="Paused")).to_be_attached()
    await tab.page.keyboard.press("Escape")
    await expect(tab.action("menu")).to_be_focused()
    monkeypatch.setattr(phases, "COUNTDOWN_SECONDS", 1.5)
    await tab.page.keyboard.press("r")
    await expect(tab.page.locator(".overlays_medallion")).to_be_visible()
    await tab.page.keyboard.press("Space")
    await tab.in_play()
    await tab.page.keyboard.press("Space")
    await expect(tab.pile("waste").locator(".board_card")).to_have_count(1)
    await expect(tab.page.get_by_role("dialog")).to_have_count(0)


async def test_a_right_click_flips_anywhere_even_in_the_middle_of_a_drag(new_tab, sit_down):
    tab = await new_tab((1280, 800), has_touch=False)
    (bea,) = await sit_down(tab, stacked(nerts="AS"), stacked())
    mouse = tab.page.mouse
    await mouse.click(40, 700, button="right")
    await mouse.move(*await tab.middle(tab.card("AS")))
    await mouse.down()
    await mouse.move(*await tab.middle(tab.page.locator(".mat_centre")), steps=3)
    await mouse.down(button="right")
    await mouse.up(button="right")
    await mouse.up()
    await bea.next("moved", id=3)
    assert [each["move"] for each in bea.received("moved")] == ["flip", "flip", "AS>c0"]


async def test_a_click_picks_a_card_up_and_it_follows_the_mouse(new_tab, sit_down):
    tab = await new_tab((1280, 800), has_touch=False, settings={"twoTaps": True})
    await sit_down(tab, stacked(nerts="8H", work="9S 9C"), stacked())
    await tab.page.mouse.click(*await tab.middle(tab.card("8H")))
    await tab.page.mouse.move(*(nine := await tab.middle(tab.card("9C"))), steps=3)
    await tab.settle()
    assert await tab.middle(tab.card("8H")) == pytest.approx(nine, abs=1)
    await tab.page.mouse.click(*nine)
    await tab.expect_in("w1", "8H")


@pytest.mark.parametrize(("key", "stock"), [("Space", "q"), ("Comma", "Space"), ("Slash", "Space")])
async def test_a_changed_key_is_remembered_and_picks_up_with_shift(new_tab, sit_down, key, stock):
    tab = await new_tab((1280, 800), has_touch=False)
    (bea,) = await sit_down(tab, stacked(nerts="AS 8H", work="9S 9C"), stacked())
    await tab.from_menu("settings")
    await tab.page.get_by_text("Keys", exact=True).click()
    await tab.page.locator('[data-key-for="nerts"]').click()
    await tab.page.keyboard.press(key)
    await tab.page.reload()
    await tab.in_play()
    for each in (stock, key):
        await tab.page.keyboard.press(each)
    await tab.expect_in("nerts", "8H")
    for each in (f"Shift+{key}", "Digit2"):
        await tab.page.keyboard.press(each)
    await bea.next("moved", id=3)
    assert [each["move"] for each in bea.received("moved")] == ["flip", "AS>c0", "8H>w1"]


@pytest.mark.parametrize("way", ["two taps", "keys", "drag"])
async def test_each_way_of_playing_says_why_a_work_pile_refuses(new_tab, sit_down, way):
    tab = await new_tab(settings={"twoTaps": True})
    await sit_down(tab, stacked(nerts="8H", work="KS KC 3S 3C"), stacked())
    if way == "two taps":
        for card in ("8H", "KC"):
            await tab.tap(tab.card(card))
    elif way == "keys":
        for key in ("Shift+q", "Digit2"):
            await tab.page.keyboard.press(key)
    else:
        await tab.drag(await tab.middle(tab.card("8H")), await tab.middle(tab.card("KC")))
    await expect(tab.page.locator(".notice")).to_contain_text("Work piles run down")


async def test_a_reaction_is_one_tap_and_covers_no_card(tab, sit_down):
    bea, _ = await sit_down(tab, stacked(), stacked(), stacked())
    await tab.page.get_by_role("button", name="🍋").tap()
    await bea.next("reacted", seat=0, emoji="🍋")
    await bea.send("react", emoji="🔥")
    await expect(tab.page.locator("[data-reaction]")).to_have_count(2)
    await tab.settle()
    assert not await tab.page.evaluate("""() => {
        const boxes = (selector) =>
            [...document.querySelectorAll(selector)].map((each) => each.getBoundingClientRect());
        return boxes("[data-reaction]").some((a) => boxes("[data-pile]").some((b) =>
            a.left < b.right && b.left < a.right && a.top < b.bottom - 1 && b.top < a.bottom - 1));
    }""")
