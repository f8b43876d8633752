"""The coach, the replay and the standings."""

from playwright.async_api import expect

from cheppalle import Rules
from tests.support.decks import stacked
from tests.support.quick_hands import LOSES, WINS
from tests.support.records import RECORD
from tests.support.server import all_ready

RULES = Rules(nerts_size=2, target=1)
DECKS = stacked(nerts="2S", rules=RULES), stacked(nerts="AS 2S", rules=RULES)
# A staged move comes every 250 ms: Ada's 2S fits from 0.5 s, and Bea takes its place at 3 s.
MOVES = [(1, "flip"), (1, "AS>c0"), *[(1, "flip")] * 9, (1, "2S>c0")]


async def test_from_the_end_of_a_hand_through_the_coach_to_the_moment_and_its_link(
    new_tab, sit_down
):
    tab, friend = await new_tab(), await new_tab((1024, 768))
    (bea,) = await sit_down(tab, *DECKS, moves=MOVES, rules=RULES)
    await bea.move("call")
    await tab.action("skip").tap()
    await tab.from_review("coach")
    await expect(tab.action("miss")).to_contain_text("2 of spades could be played at once")
    await expect(tab.page.locator("[data-par]")).to_contain_text("the expert averages")
    await tab.action("miss").tap()
    await tab.activate("next-move")
    await tab.expect_in("c0", "2S", owner=0)
    await tab.activate("leave-line")
    await expect(tab.page.get_by_role("slider")).to_have_value("500")
    await expect(tab.page.locator(".board_card[data-glow=marked]")).to_have_attribute(
        "data-card", "2S"
    )
    assert await tab.cards_in("c0") == ["AS"]
    await tab.action("link").tap()
    await friend.page.goto(await tab.page.locator(".link").inner_text())
    await expect(friend.page.get_by_role("slider")).to_have_value("500")
    await expect(friend.page.locator(".board_card[data-glow=marked]")).to_have_attribute(
        "data-card", "2S"
    )
    await expect(tab.page.get_by_role("dialog")).to_contain_text("same Wi-Fi only")
    await friend.action("speed").tap()
    await friend.action("play").tap()
    await friend.expect_in("c0", "2S", owner=1)
    await friend.page.get_by_role("slider").fill("0")
    await expect(friend.pile("c0")).to_have_count(0)
    await tab.action("close").tap()
    await tab.action("leave-replay").tap()
    await expect(tab.action("ready")).to_be_visible()


async def test_standings_and_personal_bests(server, tab):
    code = await server.stage((DECKS, [*MOVES, (1, "call")]), rules=RULES)
    await tab.return_to(code, seat=1)
    await tab.page.reload()
    await tab.from_menu("standings")
    await expect(tab.page.locator(".standings_sheet tbody tr")).to_have_text(
        ["Bea12.0+21105", "Ada0−4.0−4895"]
    )
    await tab.action("replay-match").tap()
    await expect(tab.page.get_by_role("slider")).to_have_value("0")
    await tab.go("/")
    await expect(tab.page.locator(".figures b")).to_have_text(["+2", "2", "1"])


async def test_a_record_file_opens_and_a_bad_one_names_its_line(tab):
    await tab.go("/")
    await tab.activate("menu")
    field = tab.page.get_by_label("Replay a match")
    file = {"name": "match.jsonl", "mimeType": "text/plain"}
    await field.set_input_files(file | {"buffer": RECORD.replace("AS>c7", "2S>c").encode()})
    await expect(tab.page.locator(".home_withDetail")).to_contain_text("line 4")
    await field.set_input_files(file | {"buffer": RECORD.encode("utf-16")})
    await tab.action("play").tap()
    await tab.expect_in("c0", "AS")


async def test_a_replay_is_the_whole_match_with_the_backs_that_were_played(server, tab):
    server.chance.decks = [WINS, LOSES] * 4
    code = await server.create(nerts_size=1, hands=2)
    first, ada, bea = [await server.join(code, name=name) for name in ("Ugo", "Ada", "Bea")]
    await first.send("leave")
    await ada.until(lambda message: len(message.get("seats", ())) == 2)
    for _ in range(4):
        await all_ready([ada, bea])
        await ada.move("AS>c")
        await ada.move("call")
    await tab.go(f"/t/{code}/replay?match=1")
    backs = tab.page.locator(".replay_replayTotals [data-back]")
    await expect(backs.last).to_have_attribute("data-back", "2")
    await tab.action("play").tap()
    await expect(tab.action("match-scores")).to_have_text("Ada wins! Ada 2 Bea −4")
    await tab.activate("match-scores")
    await expect(tab.action("watch-hand")).to_have_count(2)
    await tab.go(f"/t/{code}/tv")
    await tab.from_menu("standings")
    names = []
    for match in range(2):
        async with tab.page.expect_download() as download:
            await tab.action("match-record").nth(match).press("Enter")
        names.append((await download.value).suggested_filename)
    assert names == [f"cheppalle-{code}-{match}.jsonl" for match in (2, 1)]


async def test_a_match_that_is_taken_up_again_has_its_earlier_hands(server, tab):
    won = [WINS, LOSES], [(0, "AS>c0"), (0, "call")]
    code = await server.stage(won, won, rules=Rules(nerts_size=1))
    bea = await server.join(code, token="token-1")
    await bea.send("end_match")
    await bea.next("view", phase="lobby")
    await tab.return_to(code)
    await tab.activate("resume-match")
    await tab.from_review("coach")
    await expect(tab.page.get_by_role("dialog")).to_contain_text("Hand 2")
    await expect(tab.page.locator("[data-par]")).to_contain_text("The score was +1.")
    await tab.activate("close")
    await tab.from_review("replay")
    await tab.activate("match-scores")
    await expect(tab.action("watch-hand")).to_have_count(2)
