"""Every screen shows the table's own figures, under the right names."""

from dataclasses import replace

from playwright.async_api import expect

from tests.support.quick_hands import LOSES, QUICK, WINS
from tests.support.server import all_ready

CALL = [(0, "AS>c0"), (0, "call")]


async def test_the_television_and_the_replay_show_team_totals_and_count_a_hand_once(
    server, new_tab
):
    decks = [WINS, LOSES, LOSES, LOSES]
    code = await server.stage((decks, CALL), (decks, []), rules=replace(QUICK, teams=(0, 1, 0, 1)))
    people = [await server.join(code, token=f"token-{n}") for n in range(4)]
    television, phone = await new_tab((1280, 720)), await new_tab()
    await television.go(f"/t/{code}/tv")
    await all_ready(people)
    await people[0].move("AS>c")
    board, seats = (
        television.page.locator(".television_scoreboard"),
        television.page.locator(".board_seat .board_points"),
    )
    await expect(board.locator("li small")).to_have_text(["−1", "−4"])
    await expect(board.locator("b")).to_have_text(["−1", "−4"])
    await expect(seats).to_have_text(["−1 pt", "−4 pts"] * 2)
    await people[0].move("call")
    await expect(seats).to_have_text(["−2 pts", "−8 pts"] * 2)
    await expect(television.page.locator(".track_lane .track_total")).to_have_text(["−2", "−8"])
    await phone.go(f"/t/{code}/replay?match=1&hand=2&ms=999999")
    await expect(phone.page.locator(".replay_runningTotal")).to_have_text(
        ["Ada + Carlo −2", "Bea + Dino −8"]
    )


async def test_the_replay_opens_on_ones_own_seat_after_names_have_been_swapped(server, tab):
    code = await server.stage(*[([WINS, LOSES], CALL)] * 2, rules=replace(QUICK, hands=2))
    for seat, name in ((0, "Mamma"), (1, "Ada")):
        client = await server.join(code, token=f"token-{seat}")
        await client.send("rename", name=name)
        await client.next("view")
    await tab.return_to(code, 1)
    await tab.from_menu("standings")
    await tab.activate("replay-match")
    await expect(tab.page.locator(".board_seat.board_own")).to_have_attribute("aria-label", "Bea")


async def test_a_draw_is_called_a_draw_in_head_to_head(server, tab):
    stuck = [(seat, "stuck") for seat in (0, 1)] * 3
    server.chance.decks = [LOSES] * 6
    code = await server.create(nerts_size=1, hands=3)
    people = [await server.join(code, name=name) for name in ("Ada", "Bea")]
    for _ in range(3):
        await all_ready(people)
        for seat, move in stuck:
            await people[seat].move(move)
    await tab.join(code, "Carlo")
    await tab.from_menu("standings")
    await expect(tab.page.locator(".standings_headToHead td").nth(1)).to_have_text("1 draw")
