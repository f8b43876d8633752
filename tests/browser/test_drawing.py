import pytest
from playwright.async_api import expect

from cheppalle.table import phases
from tests.support.cloudflared import eventually
from tests.support.decks import stacked
from tests.support.pixels import difference, picture_of, share_of
from tests.support.tour import hand_until

RED, BLACK, PAPER = (207, 29, 44), (21, 26, 48), (255, 253, 246)
COUNT_FRAMES = """
    window.drawn = 0;
    const ask = requestAnimationFrame;
    window.requestAnimationFrame = (then) => ask((now) => { window.drawn++; then(now) });
"""


async def shown_at(tab, locator):
    return await picture_of(tab, await locator.bounding_box())


async def test_each_element_lies_where_its_card_is_drawn(tab, sit_down):
    await sit_down(tab, stacked(nerts="AS 9H", work="5H 6S"), stacked())
    await tab.tap(tab.card("AS"))
    await tab.expect_in("nerts", "9H")
    await tab.settle()
    for card, ink, other in (("AS", BLACK, RED), ("9H", RED, BLACK), ("6S", BLACK, RED)):
        seen = await shown_at(tab, tab.card(card))
        assert share_of(seen, PAPER) > 0.4, card
        assert share_of(seen, ink) > 0.05 > 0.005 > share_of(seen, other), card


async def test_repainting_only_what_changed_leaves_what_a_fresh_board_draws(new_tab, sit_down):
    tab = await new_tab((1024, 768), settings={"highlight": False})
    decks, moves = hand_until(3, 5, 8)
    rivals = await sit_down(tab, *decks)
    for seat, move in moves:
        if seat:
            await rivals[seat - 1].move(move)
    await tab.drag(await tab.middle(tab.pile("nerts")), (900, 60))
    for _ in range(5):
        await tab.tap(tab.pile("stock"))
    canvas = "() => document.querySelector('.board_surface').toDataURL()"
    await tab.settle()
    played = await tab.page.evaluate(canvas)
    await tab.resize((1000, 768))
    await tab.resize((1024, 768))
    assert await tab.page.evaluate(canvas) == played


async def test_an_idle_table_draws_no_frames(tab, sit_down):
    await tab.page.add_init_script(COUNT_FRAMES)
    (bea,) = await sit_down(tab, stacked(nerts="AS"), stacked(nerts="2S"))
    await tab.tap(tab.card("AS"))
    await bea.next("moved")
    await bea.move("2S>c")
    await tab.expect_in("c0", "2S", owner=1)
    await tab.settle()
    await tab.settle()
    before, pings = await tab.page.evaluate("() => drawn"), len(bea.received("ping"))
    await eventually(lambda: len(bea.received("ping")) > pings + 1)
    assert await tab.page.evaluate("() => [drawn, document.getAnimations().length]") == [before, 0]


@pytest.mark.parametrize("ratio", [1, 2.625, 3])
async def test_the_canvas_has_the_screens_own_pixels_also_after_rotation_and_zoom(
    new_tab, sit_down, ratio
):
    tab = await new_tab(device_scale_factor=ratio)
    await sit_down(tab, stacked(), stacked())

    async def has_pixels(wanted):
        await tab.page.wait_for_function(
            """(wanted) => {
                const canvas = document.querySelector(".board_surface");
                const { width } = canvas.getBoundingClientRect();
                return Math.abs(canvas.width / width - wanted) < 0.001 && width >= innerWidth;
            }""",
            arg=wanted,
        )

    await has_pixels(ratio)
    await tab.resize((844, 390))
    await has_pixels(ratio)
    await tab.devtools("Emulation.setPageScaleFactor", {"pageScaleFactor": 2})
    await has_pixels(2 * ratio)


async def test_a_carried_card_passes_over_other_piles_and_leaves_no_trace(tab, sit_down):
    await sit_down(tab, stacked(nerts="9D", work="KS KC 8S 8C"), stacked())
    before = await shown_at(tab, tab.card("8S"))
    await tab.page.mouse.move(*await tab.middle(tab.card("9D")))
    await tab.page.mouse.down()
    await tab.page.mouse.move(*await tab.middle(tab.card("8S")), steps=4)
    await tab.settle()
    covered = await shown_at(tab, tab.card("8S"))
    assert share_of(covered, RED) > 0.05 > 0.005 > share_of(covered, BLACK)
    await tab.page.mouse.up()
    await tab.settle()
    assert difference(await shown_at(tab, tab.card("8S")), before) == 0


async def test_the_nerts_pile_shrinks_as_it_is_played(new_tab, sit_down):
    tab, run = await new_tab(settings={"highlight": False}), "AS 2S 3S 4S 5S 6S 7S 8S"
    await sit_down(tab, stacked(nerts=f"{run} 9H"), stacked())
    card = await tab.pile("nerts").bounding_box()
    under = card | {"y": card["y"] + card["height"], "height": card["height"] / 5}
    tray = share_of(await picture_of(tab, under), (255, 210, 63))
    for each in run.split():
        await tab.expect_in("nerts", each)
        await tab.page.keyboard.press("q")
    await expect(tab.page.locator(".board_own .board_left")).to_have_text("5")
    await tab.settle()
    assert share_of(await picture_of(tab, under), (255, 210, 63)) > tray + 0.2


async def test_the_cards_are_dealt_during_the_countdown(server, tab, monkeypatch):
    monkeypatch.setattr(phases, "COUNTDOWN_SECONDS", 60)
    await tab.page.clock.install()
    await tab.join(await server.create(), "Ada")
    await tab.activate("add-bot")
    await expect(tab.action("seat")).to_be_visible()
    await tab.page.clock.pause_at(await tab.page.evaluate("() => Date.now() / 1000 + 0.5"))
    await tab.action("ready").dispatch_event("click")
    await expect(tab.pile("w3")).to_be_attached()
    cream = []
    for ms in (100, 2400):
        await tab.page.clock.run_for(ms)
        cream.append(share_of(await shown_at(tab, tab.pile("w3")), PAPER))
    assert cream[0] == 0 < 0.15 < cream[1]


async def test_a_pause_takes_the_centre_away(tab, sit_down):
    (bea,) = await sit_down(tab, stacked(), stacked(nerts="AS 2S"), moves=[(1, "AS>c")])
    await bea.move("2S>c")
    await tab.expect_in("c0", "2S", owner=1)
    await expect(tab.pile("c0").locator(".board_card")).to_have_count(1)
    place = await tab.pile("c0").bounding_box()
    await bea.send("pause")
    await expect(tab.pile("c0")).to_have_count(0)
    await tab.page.locator(".overlays_overlay").evaluate(
        "(overlay) => { overlay.style.display = 'none' }"
    )
    await tab.settle()
    assert share_of(await picture_of(tab, place), PAPER) == 0


@pytest.mark.parametrize("size", [(360, 640), (667, 375)])
async def test_a_message_hides_the_end_of_no_work_pile(new_tab, sit_down, size):
    run, tab = "QH JS TH 9S 8D 7C 6H 5S 4H", await new_tab(size)
    moves = [(0, f"{card}>w1") for card in run.split()]
    await sit_down(tab, stacked(nerts=f"{run} 8H", work="KD KS JC TC"), stacked(), moves=moves)
    await tab.tap(tab.card("8H"))
    message = await tab.page.locator(".notice").bounding_box()
    for end in ("KD", "4H", "JC", "TC"):
        top = (await tab.card(end).bounding_box())["y"]
        assert top + 3 >= message["y"] + message["height"] or top + 24 <= message["y"]


async def test_a_device_whose_frames_run_long_draws_less_finely_and_loses_no_drag(
    new_tab, sit_down
):
    tab = await new_tab(device_scale_factor=3)
    await sit_down(tab, stacked(nerts="AS"), stacked())
    # Each reading of the clock is 20 ms after the last, so every frame is long.
    await tab.page.evaluate(
        "() => { let ms = performance.now(); performance.now = () => ms += 20 }"
    )
    ratio = "() => document.querySelector('.board_surface').width / innerWidth"
    assert await tab.page.evaluate(ratio) == 3
    x, y = await tab.middle(tab.card("AS"))
    await tab.touch("Start", (0, x, y))
    for step in range(32):
        await tab.touch("Move", (0, x + 30, y - 60 - step))
    await eventually(lambda: tab.page.evaluate(f"() => ({ratio})() <= 2"))
    await tab.touch("End")
    await tab.expect_in("c0", "AS")


@pytest.mark.parametrize("look", [{"suits": "italian"}, {"largeIndex": True}])
async def test_in_every_deck_red_and_black_are_plain(new_tab, sit_down, look):
    tab = await new_tab(settings=look | {"highlight": False})
    await sit_down(tab, stacked(work="9H 9D 9S 9C"), stacked())
    for card in ("9H", "9D", "9S", "9C"):
        ink, other = (RED, BLACK) if card[1] in "HD" else (BLACK, RED)
        seen = await shown_at(tab, tab.card(card))
        assert share_of(seen, ink) > 0.05 > 0.005 > share_of(seen, other), card
    suit = "cups" if "suits" in look else "hearts"
    await expect(tab.pile("w0")).to_have_attribute("aria-label", f"Work pile 1: 9 of {suit}")
