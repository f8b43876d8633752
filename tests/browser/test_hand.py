"""Around a hand: the pause, being stuck, the call, watching."""

import pytest
from playwright.async_api import expect

from cheppalle import Rules, replay
from tests.support.autoplay import play_hand
from tests.support.decks import random_decks, stacked
from tests.support.quick_hands import LOSES, QUICK, WINS

ALL_CARDS = "(all) => all.map((each) => each.parentNode.dataset.pile + each.dataset.card).sort()"


@pytest.mark.parametrize("by", ["touch", "keyboard"])
async def test_a_whole_hand(server, new_tab, by):
    code = await server.stage((random_decks(2, 373), []), bots=[1])
    tab = await new_tab(has_touch=by == "touch")
    await tab.return_to(code)
    await (tab.action("ready").tap() if by == "touch" else tab.action("ready").press("Enter"))
    await play_hand(tab, by)
    (hand,) = replay((await server.record(code)).splitlines()).hands
    assert (hand.ended, hand.caller) == ("called", 0)


async def test_a_pause_hides_the_cards_and_a_reload_loses_none(new_tab, sit_down):
    tab = await new_tab((1024, 768))
    (bea,) = await sit_down(tab, stacked(nerts="AS"), stacked(), moves=[(0, "AS>c"), (0, "flip")])
    cards = tab.page.locator("[data-card]")
    before = await cards.evaluate_all(ALL_CARDS)
    await tab.page.keyboard.press("p")
    await expect(tab.page.get_by_role("heading", name="Paused")).to_be_visible()
    await tab.page.reload()
    await tab.action("ready").click()
    assert await cards.count() == 0
    await bea.send("ready")
    await bea.next("view", phase="paused")
    await bea.next("view", phase="countdown")
    await tab.in_play()
    assert await cards.evaluate_all(ALL_CARDS) == before


async def test_stuck_offers_itself_then_is_declared_and_the_rotation_is_explained(tab, sit_down):
    rules = Rules(nerts_size=26)
    (bea,) = await sit_down(tab, stacked(rules=rules), stacked(rules=rules), rules=rules)
    for flip in range(1, 27):
        await tab.page.keyboard.press("Space")
        if flip in (7, 8):
            await expect(tab.page.locator(".play_stuck.play_offered")).to_have_count(flip - 7)
    await bea.next("moved", move="stuck", id=27)
    await expect(tab.page.get_by_text("waiting for Bea")).to_be_visible()
    await bea.move("stuck")
    await expect(tab.page.get_by_role("main")).to_contain_text("each stock moved on")


async def test_alone_against_bots_a_missed_play_earns_a_hint(server, new_tab):
    tab = await new_tab(settings={"highlight": False})
    await tab.resume(await server.stage(([stacked(work="AD"), stacked()], []), bots=[1]))
    await expect(tab.page.locator("[data-glow=marked]")).to_have_count(0)
    for _ in range(12):
        await tab.page.keyboard.press("Space")
    await expect(tab.page.locator(".notice").first).to_contain_text("Try the ")
    await expect(tab.page.locator("[data-glow=marked]")).to_have_count(1)
    await expect(tab.page.locator(".play_stuck.play_offered")).to_have_count(0)


async def test_the_call_says_the_scores_and_the_track_shows_them(tab, sit_down):
    rules = Rules(nerts_size=1)
    await sit_down(tab, stacked(nerts="AS", rules=rules), stacked(rules=rules), rules=rules)
    nerts = await tab.middle(tab.pile("nerts"))
    for _ in range(3):
        await tab.page.touchscreen.tap(*nerts)
    await expect(tab.action("call")).to_have_text("Nerts!you +1Bea −2")
    assert tab.moves == ["AS>c"]
    await tab.action("call").tap()
    await expect(tab.page.locator(".play_verdict")).to_contain_text("You call")
    await expect(tab.page.locator(".track_lanes:not([data-counting]) .track_total")).to_have_text(
        ["1", "−2"]
    )


async def test_the_call_can_be_automatic_and_the_celebration_skipped(new_tab, sit_down):
    tab, rules = await new_tab(settings={"autoCall": True}), Rules(nerts_size=1, target=1)
    await sit_down(tab, stacked(nerts="AS", rules=rules), stacked(rules=rules), rules=rules)
    await tab.tap(tab.card("AS"))
    await tab.action("skip").tap()
    assert await tab.action("skip").count() == 0
    await expect(tab.page.get_by_role("heading", level=1)).to_have_text("You win!")


async def test_keys_pick_up_a_run_and_put_it_exactly(tab, sit_down):
    deck = stacked(nerts="8H 7S", work="9S 9C 8D")
    await sit_down(tab, deck, stacked(), moves=[(0, "8H>w0"), (0, "7S>w0")])
    for key in ("?", "Shift+Digit1", "Shift+Digit1", "Digit2"):
        await tab.page.keyboard.press(key)
    assert await tab.cards_in("w1") == ["9C", "8H", "7S"]
    await expect(tab.page.locator(".play_keyCap").first).to_have_text("Q")


async def test_a_latecomer_watches_and_takes_a_bots_seat(server, tab):
    rules = Rules(nerts_size=1)
    decks = [stacked(nerts="AS", rules=rules), stacked(rules=rules)]
    code = await server.stage((decks, [(0, "AS>c")]), rules=rules, bots=[1])
    ada = await server.join(code, token="token-0")
    await tab.join(code, "Ugo")
    await tab.action("sit-for-bot").tap()
    await expect(tab.page.get_by_text("You take Bea’s seat")).to_be_visible()
    await tab.page.reload()
    await expect(tab.page.get_by_text("You take Bea’s seat")).to_be_visible()
    await ada.send("ready")
    await ada.next("view", phase="playing")
    await ada.move("call")
    await ada.send("ready")
    tab.seat = 1
    await tab.in_play()
    await tab.page.reload()
    await tab.in_play()
    await tab.tap(tab.pile("stock"))
    await ada.next("moved", seat=1, id=1)


async def test_the_television_shows_everyone_and_the_way_in_and_takes_no_seat(server, new_tab):
    code = await server.create()
    tv = await new_tab((1920, 1080))
    await tv.go(f"/t/{code}/tv")
    ada, *_ = await server.start(code, 3)
    await expect(tv.page.locator('[data-pile="w3"] [data-card]')).to_have_count(3)
    await expect(tv.page.locator(".television_scoreboard")).to_contain_text(code)
    await ada.send("react", emoji="🍋")
    await expect(tv.page.locator("[data-reaction]")).to_have_text("🍋")


async def test_alone_against_bots_the_rules_pause_the_game_and_back_only_closes_them(server, tab):
    code = await server.stage(([stacked(), stacked()], []), bots=[1])
    await tab.resume(code)
    await tab.from_menu("rules")
    await tab.page.go_back()
    await expect(tab.page.get_by_role("dialog")).to_have_count(0)
    await expect(tab.page.get_by_role("heading", name="Paused")).to_be_visible()
    await tab.go("/")
    await tab.page.get_by_role("link", name=code).tap()
    await expect(tab.action("ready")).to_be_visible()


async def test_a_call_that_crosses_a_rotation_is_named_and_can_be_made_again(tab, sit_down):
    calls = []

    def lose_first_call(socket):
        table = socket.connect_to_server()

        def pass_on(frame):
            calls.extend([frame] * ('"call"' in frame))
            if len(calls) != 1 or '"call"' not in frame:
                table.send(frame)

        socket.on_message(pass_on)

    await tab.page.route_web_socket("**/socket", lose_first_call)
    moves = [(0, "AS>c0"), (0, "stuck")]
    (bea,) = await sit_down(tab, WINS, LOSES, moves=moves, rules=QUICK)
    await tab.action("call").click()
    await bea.move("stuck")
    await expect(tab.page.locator(".notice")).to_contain_text("Your call did not count")
    await tab.action("call").press("Enter")
    await bea.next("view", caller=0)
