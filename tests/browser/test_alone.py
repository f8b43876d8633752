"""The daily deal, challenges, puzzles and progress."""

import json
import re
from datetime import UTC, datetime

import pytest
from playwright.async_api import expect

from cheppalle import Rules
from cheppalle.bots.pace import Pace
from cheppalle.review.puzzles import mining
from cheppalle.rules.cards import names
from cheppalle.rules.named_deals import NamedDeal
from tests.support.autoplay import play_hand
from tests.support.decks import cards, stacked
from tests.support.tour import ATTEMPT, challenge_path, some_weeks_of_play

LATE = datetime(2026, 12, 25, 23, 58, tzinfo=UTC)
QUICK = {"houseRules": {"nerts_size": 2, "work_piles": 6, "flip": 1}, "bots": [7]}


@pytest.fixture
def hurried_bots(monkeypatch):
    seconds = Pace.seconds
    monkeypatch.setattr(Pace, "seconds", lambda *given, **named: seconds(*given, **named) / 25)


async def expect_deal(tab, name, hand=1):
    await tab.in_play()
    deck = names(NamedDeal(name).deck(hand - 1, 0))
    await tab.expect_in("w0", deck[13])
    await tab.expect_in("w3", deck[16])


async def saved_journal(tab):
    await tab.go("/")
    await tab.from_menu("data")
    return json.loads((await tab.download("save-data")).read_text())["journal"]


@pytest.mark.usefixtures("hurried_bots")
async def test_a_daily_deal_across_midnight_counts_for_its_own_day_and_only_once(new_tab):
    tab = await new_tab(reduced_motion="reduce", timezone_id="UTC")
    await tab.page.clock.set_fixed_time(LATE)
    await tab.go("/")
    await tab.action("daily").tap()
    for hand in (1, 2, 3):
        await tab.activate("ready")
        await expect_deal(tab, "2026-12-25", hand)
        await play_hand(tab, "keyboard")
        await tab.page.clock.set_fixed_time(LATE.replace(day=26, hour=0))
    shared = tab.page.locator(".daily_dayResult .link")
    await expect(shared).to_have_text(
        re.compile(r"^Cheppalle 2026-12-25\s\S{3,6} \S+ \(par \S+\)$")
    )
    await tab.activate("ready")
    await expect(tab.page.locator(".solo_ghost")).to_have_text(
        "Daily deal, Dec 25: try 2, for practice"
    )
    await play_hand(tab, "keyboard")
    await expect(tab.page.get_by_text("Your first try is the one that counts")).to_be_visible()
    await tab.go("/#/daily")
    await expect(tab.page.locator(".daily_played")).to_have_attribute("data-date", "2026-12-25")
    await tab.activate("ready")
    await expect_deal(tab, "2026-12-26")
    journal = await saved_journal(tab)
    first_try = [hand["lead"] for hand in journal["hands"][:3]]
    assert (journal["days"]["2026-12-25"]["leads"], len(journal["hands"])) == (first_try, 4)
    await tab.go("/#/progress")
    await expect(tab.page.get_by_role("heading", level=1)).to_contain_text("You play like level")
    await expect(tab.page.locator("[data-part]")).to_have_count(5)


async def test_a_challenge_opens_in_a_fresh_browser_on_the_static_site_and_is_sent_back(
    site, new_tab
):
    ada = await new_tab(reduced_motion="reduce", settings=QUICK)
    await ada.go("/")
    await ada.action("play-bots").tap()
    await play_hand(ada, "keyboard")
    await ada.activate("challenge")
    await ada.page.get_by_role("textbox").fill("<b>Ada</b>")
    await ada.page.keyboard.press("Tab")
    link = await ada.page.locator(".link").text_content()
    deck = NamedDeal(
        json.loads(await ada.page.evaluate("() => localStorage['cheppalle:ownDeal']"))
    ).deck(0, 0)
    bea = await new_tab(reduced_motion="reduce", origin=site.url)
    await bea.go(link[link.index("/#") :] + ".")
    await expect(bea.page.get_by_role("heading", level=1)).to_contain_text("<b>Ada</b> scored")
    await bea.page.get_by_role("textbox").fill("Bea")
    await bea.activate("ready")
    await bea.in_play()
    assert [await bea.cards_in(f"w{n}") for n in range(6)] == [[c] for c in names(deck[2:8])]
    await expect(bea.page.locator(".solo_ghost bdi")).to_have_text("<b>Ada</b>")
    await play_hand(bea, "keyboard")
    await expect(bea.page.get_by_role("heading", level=1)).to_have_text("Beat my hand")
    await expect(bea.page.locator("[data-finale]")).to_have_count(0)
    result = await bea.page.locator(".challenge_sideBySide").text_content()
    reply = await bea.page.locator(".link").text_content()
    assert max(len(link), len(reply)) < 250
    await ada.go("/")
    await ada.page.get_by_role("textbox").fill(f"Beat that! ({reply})")
    await ada.page.keyboard.press("Enter")
    await expect(ada.page.locator(".challenge_sideBySide")).to_have_text(result)
    await expect(ada.page.locator(".challenge_sideBySide thead th")).to_have_text(
        ["<b>Ada</b>", "Bea"]
    )
    await bea.go(link[link.index("/#") :])
    await expect(bea.page.get_by_text("your result will say “try 2”")).to_be_visible()
    await bea.activate("ready")
    await play_hand(bea, "keyboard")
    await expect(bea.page.locator(".challenge_sideBySide tr").last).to_have_text("1Try2")
    await bea.from_menu("to-lobby")
    await bea.page.locator('[name="handicap"]').select_option("2")
    await bea.activate("ready")
    await play_hand(bea, "keyboard")
    await expect(bea.page.get_by_text("the hands cannot be compared")).to_be_visible()
    await expect(bea.page.locator(".challenge_sideBySide")).to_have_count(0)


async def test_the_ghost_follows_the_senders_hand_and_a_damaged_link_starts_nothing(tab):
    damaged = [
        {"version": 2},
        {"deal": "../x"},
        {"bots": [1] * 6},
        {"rules": {"nerts_size": 99}},
        {"rules": {"teams": [0, 1, 0, 1]}},
        {"from": ATTEMPT | {"name": "a\u202eb"}},
    ]
    for path in [challenge_path()[:-9], *(challenge_path(**change) for change in damaged)]:
        await tab.go("/healthz")
        await tab.go(path)
        await expect(tab.page.get_by_text("cut short, damaged")).to_be_visible()
    await tab.go(challenge_path())
    await tab.activate("ready")
    await expect_deal(tab, "a-1", hand=2)
    await expect(tab.page.locator(".solo_ghost b")).to_have_text("−23")


async def test_a_run_of_puzzles_offline_and_its_best_is_kept(site, new_tab):
    tab = await new_tab(origin=site.url, reduced_motion="reduce", timezone_id="UTC")
    await tab.page.clock.install(time=LATE.replace(hour=12))
    await tab.go("/")
    await expect(tab.page.locator(".home_kept")).to_be_visible()
    site.stop()
    await tab.from_home("puzzles")
    await tab.activate("ready")
    puzzles = next(filter(None, mining(16 * int(LATE.timestamp() // 86_400))))
    for count, puzzle in enumerate(puzzles[:6], 1):
        tab.seat = puzzle.seat
        await tab.expect_in("nerts", puzzle.moves[-1][:2])
        for card, place in (move.split(">") for move in puzzle.moves):
            await tab.settle()
            target = (
                tab.page.get_by_role("group", name="Centre") if place == "c" else tab.pile(place)
            )
            await tab.drag(await tab.spot(tab.card(card)), await tab.middle(target))
        await expect(tab.page.locator(".puzzles_puzzleClock b")).to_have_text(str(count))
        await tab.page.clock.run_for(500)
    kept = await tab.page.evaluate("() => JSON.parse(localStorage['cheppalle:journal']).runs")
    assert kept == {"2026-12-25": 6}, "a reload would lose nothing"
    await tab.stop_clock()
    minutes, seconds = map(int, (await tab.page.get_by_role("timer").text_content()).split(":"))
    await tab.page.clock.run_for(1000 * (60 * minutes + seconds - 8))
    await tab.action("skip-puzzle").dispatch_event("click")
    tab.seat = puzzles[6].seat
    await tab.page.clock.run_for(20_000)
    await tab.page.clock.resume()
    for _ in range(2):
        assert await tab.cards_in("nerts") == [puzzles[6].moves[-1][:2]]
        for _ in puzzles[6].moves:
            await tab.activate("next-move")
        assert await tab.cards_in("nerts") == [], "the answer is shown"
        await tab.activate("next-move")
    await tab.activate("next-puzzle")
    await expect(tab.page.get_by_role("heading", level=1)).to_have_text("6 solved")
    await tab.activate("ready")
    await tab.activate("leave-puzzles")
    await expect(tab.page.locator(".figures b")).to_have_text(["6", "6"])
    assert (await saved_journal(tab))["runs"] == {"2026-12-25": 6}


async def test_progress_goes_to_another_device_twice_and_suggests_opponents(new_tab):
    old = await new_tab(settings={"journal": some_weeks_of_play(), "rivalsBeaten": 4})
    new = await new_tab()
    await old.go("/")
    await old.from_menu("data")
    file = await old.download("save-data")
    for _ in range(2):
        await new.go("/healthz")
        await new.go("/")
        await new.from_menu("data")
        await new.page.locator('dialog [type="file"]').set_input_files(file)
        await expect(new.page.get_by_role("dialog")).to_contain_text("Loaded")
    await new.go("/healthz")
    assert await saved_journal(new) == some_weeks_of_play()
    await new.go("/#/progress")
    await expect(new.page.get_by_role("heading", level=1)).to_have_text(
        re.compile(r"level\s5\.[23]")
    )
    await expect(new.page.get_by_text("Choices are holding you back")).to_be_visible()
    await expect(new.action("next-opponents")).to_have_text("Play Gnocco")


async def test_games_against_bots_do_not_push_out_the_familys_table(new_tab):
    seat = {"token": "t", "name": "Ada", "players": ["Ada", "Moka"]}
    solo = [seat | {"code": f"SOLO{n}", "deal": "a-1", "at": 99 - n} for n in range(10, 45)]
    family = seat | {"code": "FAMILY", "title": "Friday", "at": 1}
    tab = await new_tab(settings={"seats": [*solo, family]})
    await tab.go("/#/daily")
    await tab.activate("ready")
    await tab.in_play()
    await tab.go("/")
    await expect(tab.page.locator(".recent-tables_recent li")).to_have_count(5)
    await expect(tab.page.locator(".recent-tables_recent li").first).to_contain_text("Daily deal")
    await expect(tab.page.locator(".recent-tables_recent li").last).to_contain_text("Friday")


async def test_leaving_a_daily_deal_keeps_the_try_and_its_bots_cannot_be_changed(new_tab):
    tab = await new_tab(timezone_id="UTC")
    await tab.page.clock.set_fixed_time(LATE)
    await tab.go("/#/daily")
    await tab.activate("ready")
    await tab.in_play()
    await tab.activate("menu")
    await expect(tab.action("standings")).to_be_visible()
    await expect(tab.action("players")).to_have_count(0)
    await tab.activate("leave")
    await tab.activate("daily")
    await expect(tab.action("ready")).to_have_text("Go on with your game")
    await tab.activate("ready")
    await expect(tab.page.get_by_text("Paused").first).to_be_visible()
    await tab.activate("ready")
    await expect_deal(tab, "2026-12-25")


async def test_a_missed_day_is_played_late_at_ones_own_rung_and_home_follows_midnight(new_tab):
    done = {"path": "/t/GONE", "match": 1, "leads": [1, 2, 3], "pars": {}}
    settings = {"journal": {"days": {"2026-12-25": done}}, "rivalsBeaten": 1}
    tab = await new_tab(timezone_id="UTC", settings=settings)
    await tab.page.clock.install(time=LATE)
    await tab.go("/")
    await expect(tab.action("daily")).not_to_have_class(re.compile("isNew"))
    await tab.page.clock.fast_forward(180_000)
    await expect(tab.action("daily")).to_have_class(re.compile("isNew"))
    await tab.activate("daily")
    await tab.page.locator('[data-date="2026-12-20"] button').click()
    await expect(tab.action("ready")).to_have_text("Play it late")
    await tab.activate("own-rung")
    await expect_deal(tab, "2026-12-20")
    await expect(tab.page.get_by_role("group", name="Pesto Jr")).to_be_visible()
    await expect(tab.page.locator(".solo_ghost")).to_have_text("Daily deal, Dec 20: first try")
    await tab.go("/#/daily")
    await expect(tab.page.locator(".daily_late")).to_have_attribute("data-date", "2026-12-20")
    journal = await saved_journal(tab)
    assert (journal["rungDays"]["2026-12-20"]["level"], [*journal["days"]]) == (2, ["2026-12-25"])


async def test_beating_a_rival_brings_the_next_one_to_the_result_and_to_home(new_tab, monkeypatch):
    easy = stacked(nerts="AS 2S 3S 4S 5S 6S 7S", rules=Rules(nerts_size=7))
    decks = [cards(" ".join(each)) for each in (easy, stacked())]
    monkeypatch.setattr(NamedDeal, "deck", lambda _deal, _hand, seat: decks[seat])
    tab = await new_tab(
        reduced_motion="reduce",
        settings={"matchesPlayed": 1, "highlight": True, "comfort": "child"},
    )
    await tab.go("/")
    await expect(tab.action("next-rival")).to_contain_text("Next rival: Moka")
    await tab.activate("next-rival")
    for hand in range(3):
        if hand:
            await tab.activate("ready")
        await play_hand(tab, "keyboard")
    await expect(tab.page.locator("[data-ladder]")).to_contain_text("You have beaten Moka!")
    await expect(tab.action("new-deal")).to_have_text("Play Pesto")
    await tab.go("/")
    await expect(tab.action("next-rival")).to_contain_text("Pesto1 of 10 beaten")
