import pytest
from playwright.async_api import expect

from tests.support.cloudflared import eventually
from tests.support.decks import stacked
from tests.support.pixels import difference, picture_of, share_of

RED, BEAS_INK = (207, 29, 44), (138, 98, 0)


async def centre_of(tab):
    return await picture_of(tab, await tab.page.locator(".mat_centre").bounding_box())


async def test_a_rivals_hand_carries_the_card_that_they_drag_and_takes_it_back(server, new_tab):
    code = await server.stage(([stacked(), stacked(nerts="9D")], []))
    laptop, phone = await new_tab((1280, 800)), await new_tab()
    await laptop.return_to(code, 0)
    await laptop.action("ready").click()
    await phone.resume(code, 1)
    await laptop.in_play()

    async def has_hand():
        seen = await centre_of(laptop)
        return share_of(seen, RED) > 0.001

    async def shows(wanted):
        return await has_hand() == wanted

    await phone.touch("Start", (0, *await phone.middle(phone.card("9D"))))
    x, y = await phone.middle(phone.page.locator(".mat_centre"))
    await phone.touch("Move", (0, x, y))
    await eventually(lambda: shows(True))
    await phone.touch("Cancel")
    await eventually(lambda: {"type": "reach", "card": None} in phone.sent)
    await eventually(lambda: shows(False))
    reaches = [each for each in phone.sent if each["type"] == "reach"]
    assert reaches[0] == {"type": "reach", "card": "9D", "to": "c", "way": 100}
    assert reaches[-1] == {"type": "reach", "card": None}


async def test_a_drag_sends_ten_places_a_second_at_most_and_one_while_still(tab, sit_down):
    async def places_sent():
        # A request that is sent behind them shows that all have been seen.
        tab.sent[:] = [each for each in tab.sent if each["type"] != "move"]
        await tab.page.keyboard.press("Space")
        await eventually(lambda: tab.moves)
        return sum(each["type"] == "reach" for each in tab.sent)

    await tab.page.clock.install()
    await sit_down(tab, stacked(nerts="9D"), stacked())
    await tab.stop_clock()
    x, y = await tab.middle(tab.card("9D"))
    await tab.touch("Start", (0, x, y))
    for step in range(40):
        await tab.touch("Move", (0, x + 20 + 2 * step, y + 60 - 4 * step))
        await tab.page.clock.run_for(25)
    await tab.page.clock.run_for(200)
    assert 5 <= (sent := await places_sent()) <= 11
    await tab.page.clock.run_for(2200)
    assert await places_sent() == sent + 2


@pytest.mark.parametrize("wanted", [True, False])
async def test_hands_are_asked_for_only_with_the_setting_also_after_a_reload(
    new_tab, sit_down, wanted
):
    tab = await new_tab(settings={"hands": wanted})
    await sit_down(tab, stacked(), stacked())
    tab.sent.clear()
    await tab.page.reload()
    await eventually(lambda: {"type": "follow", "races": True, "hands": wanted} in tab.sent)


async def test_a_lost_race_is_a_collision_with_the_winners_name_on_the_pile(tab, sit_down):
    bea, carlo = await sit_down(
        tab, stacked(), stacked(nerts="AS 2S"), stacked(nerts="2S"), moves=[(1, "AS>c")]
    )
    await tab.page.clock.install()
    await tab.stop_clock()
    await bea.move("2S>c")
    assert (await carlo.move("2S>c"))["code"] == "beaten"
    await carlo.move("stuck")
    await expect(tab.page.locator('[data-seat="2"] .board_status')).to_have_text("stuck")
    tags = []
    for _ in range(2):
        await tab.page.clock.run_for(800)
        tags.append(share_of(await centre_of(tab), BEAS_INK, within=8))
    assert tags[0] > 0.005 > tags[1]


async def test_a_held_card_never_hides_the_rank_of_the_pile_under_it(tab, sit_down):
    (bea,) = await sit_down(tab, stacked(), stacked(nerts="AS 4H"), moves=[(1, "AS>c")])
    pile = await tab.pile("c0").bounding_box()
    index = pile | {"x": pile["x"] + 4, "width": pile["width"] - 8, "height": pile["height"] / 4}
    before = await picture_of(tab, index)

    async def is_held():
        await bea.send("reach", card="4H", to="c0", way=way)
        await tab.settle()
        return share_of(await centre_of(tab), RED) > 0.001

    for way in (70, 100):  # noqa: B007
        await eventually(is_held)
        assert difference(await picture_of(tab, index), before) < 1
