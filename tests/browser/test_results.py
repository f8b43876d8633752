"""Matches begin and end on purpose, and what happened stays as it happened."""

from dataclasses import replace

from playwright.async_api import expect

from tests.support.quick_hands import LOSES, QUICK, WINS

ONE_HAND = replace(QUICK, hands=1)


def hand_won_by(winner, players):
    decks = [WINS if seat == winner else LOSES for seat in range(players)]
    return decks, [(winner, "AS>c0"), (winner, "call")]


async def test_the_host_ends_yesterdays_match_after_a_question(server, tab):
    await tab.return_to(await server.stage(hand_won_by(0, 2), rules=QUICK))
    await tab.from_menu("end-match")
    await tab.action("cancel").tap()
    await expect(tab.page.locator(".track_lanes")).to_be_visible()
    await tab.from_menu("end-match")
    await tab.action("confirm").tap()
    await expect(tab.action("house-rules")).to_be_visible()
    await tab.from_menu("standings")
    await expect(tab.page.get_by_text("Ended early")).to_be_visible()


async def test_the_button_says_who_would_be_left_out_of_the_rematch(server, tab):
    code = await server.stage(hand_won_by(0, 3), rules=ONE_HAND)
    await (await server.join(code, token="token-1")).send("ready")
    await tab.return_to(code)
    await expect(tab.action("ready")).to_contain_text("without Carlo")
    await tab.action("ready").tap()
    await expect(tab.page.locator("[data-seat] .board_name")).to_have_text(["Ada", "Bea"])


async def test_the_final_sheet_is_the_same_after_the_winner_leaves_and_a_newcomer_sits(server, tab):
    code = await server.stage(hand_won_by(1, 2), rules=ONE_HAND)
    await tab.return_to(code)
    await expect(tab.page.get_by_role("heading", level=1)).to_have_text("Bea wins!")
    await expect(tab.page.locator(".podium_podium")).to_be_visible()
    drawn = tab.page.locator(".track_lanes, .podium_podium, .finale_awards, h1")
    before = await drawn.all_text_contents()
    await (await server.join(code, token="token-1")).send("leave")
    await server.join(code, name="Ugo")
    await expect(tab.page.get_by_text("Joining: Ugo")).to_be_visible()
    assert await drawn.all_text_contents() == before
    await tab.from_menu("standings")
    await expect(tab.page.locator(".standings_headToHead td")).to_have_text(["Ada", "0 – 1", "Bea"])


async def test_taking_the_winning_bots_seat_brings_no_win_and_no_bests(server, tab):
    rules = replace(ONE_HAND, teams=(0, 1, 0, 1))
    code = await server.stage(hand_won_by(1, 4), rules=rules, bots=[1, 3])
    others = [await server.join(code, token=f"token-{n}") for n in (0, 2)]
    await tab.join(code, "Ugo")
    await tab.action("sit-for-bot").first.tap()
    await expect(tab.action("ready")).to_be_visible()
    await expect(tab.page.get_by_role("heading", level=1)).to_have_text("Bea and Dino win!")
    await tab.go("/")
    await expect(tab.page.locator(".recent-tables_recent")).to_contain_text(
        others[0].view["seats"][0]["name"]
    )
    await expect(tab.page.locator(".figures")).to_have_count(0)


async def test_each_win_counts_once_and_bests_outlast_the_last_table(server, tab):
    codes = [await server.stage(hand_won_by(0, 2), rules=ONE_HAND) for _ in range(2)]
    for code in codes * 2:
        await tab.return_to(code)
        await expect(tab.page.get_by_text("You win!")).to_be_visible()
    await tab.page.evaluate("() => localStorage.removeItem('cheppalle:seats')")
    await tab.go("/")
    await expect(tab.page.locator(".figures b")).to_have_text(["+1", "1", "2"])


async def test_the_standings_are_asked_for_again_when_the_server_is_busy(server, tab):
    await tab.return_to(await server.stage(hand_won_by(1, 2), rules=ONE_HAND))
    busy = {"status": 503, "headers": {"Retry-After": "1"}}
    await tab.page.route("**/standings", lambda route: route.fulfill(**busy), times=1)
    await tab.from_menu("standings")
    await expect(tab.page.locator(".standings_headToHead td")).to_have_text(["Ada", "0 – 1", "Bea"])


async def test_a_download_that_the_server_refuses_says_so_and_can_be_tried_again(server, tab):
    await tab.return_to(code := await server.stage(hand_won_by(1, 2), rules=ONE_HAND))
    await tab.page.route("**/api/**/record*", lambda route: route.fulfill(status=500), times=1)
    await tab.from_review("record")
    await expect(tab.page.get_by_role("alert")).to_contain_text("could not be saved")
    async with tab.page.expect_download() as download:
        await tab.activate("record")
    assert (await (await download.value).path()).read_text() == await server.record(code)


async def test_the_score_sheet_names_someone_who_waits_for_a_bots_seat(server, tab):
    code = await server.stage(([WINS, LOSES], [(0, "AS>c0")]), rules=QUICK, bots=[1])
    await tab.resume(code)
    ugo = await server.join(code, name="Ugo")
    await ugo.send("sit", player=1)
    await tab.activate("call")
    await expect(tab.page.get_by_text("Joining: Ugo")).to_be_visible()


async def test_a_match_that_was_ended_can_go_on_until_the_next_deal(server, tab):
    code = await server.stage(hand_won_by(0, 2), rules=QUICK)
    bea = await server.join(code, token="token-1")
    await bea.send("end_match")
    await bea.next("view", phase="lobby")
    await tab.return_to(code)
    await expect(tab.page.get_by_text("It can go on until the next deal")).to_be_visible()
    await tab.activate("resume-match")
    await expect(tab.page.get_by_role("heading", level=1)).to_have_text("The match goes on")
