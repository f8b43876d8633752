"""A table that a phone hosts: an evening, and everything that a server's table has."""

import asyncio
import gzip
import json

import pytest
from playwright.async_api import expect

from cheppalle import replay
from tests.support.autoplay import play_hand, totals_shown
from tests.support.axe import faults_of
from tests.support.cloudflared import eventually
from tests.support.firefox import launch_firefox
from tests.support.phones import QUICK_RULES, deal, flip_seen, give_name
from tests.support.player_data import FILL_INDEXED_DB, FIXTURES, load, load_whole, saved

ONE_HAND = QUICK_RULES | {"hands": 1}
ANSWERS_KEPT = """() => new Promise((done) => {
    indexedDB.open("cheppalle").onsuccess = ({ target: { result } }) => {
        const counting = result.transaction("answers").objectStore("answers").count();
        counting.onsuccess = () => done(result.close() ?? counting.result);
    };
})"""


async def standings_of(tab):
    await expect(tab.action("csv")).to_be_visible()
    return await tab.page.locator(".standings_sheet tbody tr").all_inner_texts()


async def has_kept_the_match(tab):
    return await tab.page.evaluate(ANSWERS_KEPT) >= 4


async def test_three_phones_play_a_match_through_a_reload_and_find_it_the_next_day(phones):
    ada = await phones.host()
    bea, carlo = await phones.guest("Bea", locale="it"), await phones.guest("Carlo")
    await deal(ada, bea, carlo)
    card = await flip_seen(bea, carlo)
    await ada.page.reload()
    await expect(carlo.page.get_by_text("Ada’s device was away")).to_be_visible()
    await deal(ada, bea, carlo)
    assert (await bea.cards_in("waste"))[-1] == card
    await asyncio.gather(*(play_hand(each, "keyboard") for each in (ada, bea, carlo)))
    await deal(ada, bea, carlo)
    await asyncio.gather(*(play_hand(each, "keyboard") for each in (ada, bea, carlo)))
    await expect(bea.page.locator(".podium_podium")).to_be_visible()
    totals = await totals_shown(ada)
    assert totals == await totals_shown(bea) == await totals_shown(carlo)
    await eventually(lambda: has_kept_the_match(carlo))
    await ada.from_menu("standings")
    standings = await standings_of(ada)
    assert len(standings) == 3

    tomorrow = [await each.twin() for each in (ada, carlo)]
    for each in (ada, bea, carlo):
        await each.page.close()
    ada, carlo = tomorrow
    await carlo.page.goto(phones.link)
    await expect(carlo.page.locator("h1")).to_have_text("Waiting for Ada…")
    await carlo.activate("standings")
    assert await standings_of(carlo) == standings
    record = (await carlo.download("match-record")).read_text()
    assert replay(record.splitlines()).match.totals == totals
    await carlo.activate("replay-match")
    await expect(carlo.page.get_by_role("slider")).to_have_value("0")
    await carlo.page.go_back()
    await carlo.activate("close")

    await ada.go("/")
    await ada.page.get_by_role("link", name="Ada, Bea, Carlo").click()
    await expect(carlo.page.locator(".podium_podium")).to_be_visible()
    await ada.from_menu("standings")
    assert (await standings_of(ada), ada.page.url) == (standings, phones.link)


async def test_a_guest_has_bots_the_television_the_coach_and_links_within_200_kb(phones):
    ada = await phones.host(rules=ONE_HAND | {"hands": 2})
    await ada.activate("add-bot")
    bea, fetched = await phones.new(), []
    bea.page.context.on("request", lambda request: fetched.append(request.url))
    await bea.page.goto(f"{phones.link}.")
    await give_name(bea, "Bea")
    await expect(bea.page.locator("[data-link]")).to_have_attribute("data-link", phones.link)
    television = await ada.twin()
    await television.page.goto(f"{phones.link}/tv")
    await expect(television.page.locator("html.television")).to_be_attached()
    bea.seat = 2
    for each in (ada, bea):
        await each.activate("ready")
    await bea.in_play()
    await expect(television.page.locator(".television_scoreboard")).to_contain_text("Pesto")
    names = {url.partition("/assets/")[2] for url in fetched} - {""}
    files = [phones.site.folder / "index.html", *(phones.site.folder / "assets" / n for n in names)]
    # With 400 bytes of headers each. A six-player hand has some 600 moves, of about 65 bytes.
    size = sum(len(gzip.compress(each.read_bytes())) + 400 for each in files)
    assert 100_000 < size <= 200_000 - 600 * 65
    await asyncio.gather(play_hand(ada, "keyboard"), play_hand(bea, "keyboard"))
    await bea.from_review("coach")
    await expect(bea.page.get_by_role("dialog")).to_contain_text("the expert averages")
    await bea.activate("close")
    await bea.from_review("replay")
    await bea.activate("link")
    moment = await bea.page.locator(".link").text_content()
    assert len(moment) < 250
    reader = await phones.new()
    await reader.page.goto(moment)
    await expect(reader.page.get_by_role("slider")).to_be_visible()
    assert not [url for url in fetched if "engine-" in url]


async def test_a_guest_moves_to_another_device_and_a_locked_table_keeps_its_past(phones):
    ada = await phones.host()
    bea = await phones.guest("Bea")
    await expect(ada.page.locator('[name="listed"]')).to_have_count(0)
    await bea.from_menu("devices")
    await bea.activate("link-device")
    link = await bea.page.locator("dialog .link").text_content()
    await ada.switch("locked")
    tablet = await phones.new()
    await tablet.page.goto(link)
    await expect(tablet.action("ready")).to_be_visible()
    assert tablet.page.url == phones.link
    await expect(ada.page.locator(".who bdi")).to_have_text(["Ada", "Bea"])
    stranger = await phones.new()
    await stranger.page.goto(f"{phones.link}/replay?match=1")
    await expect(stranger.page.locator("h1")).to_contain_text("is locked")
    await stranger.page.goto(phones.link[:-1])
    await expect(stranger.page.locator("h1")).to_contain_text("cut short")


async def test_your_data_carries_the_table_to_a_new_phone_and_the_old_one_gives_way(phones):
    old = await phones.host()
    bea = await phones.guest("Bea")
    home = await old.twin()
    await home.go("/")
    await home.from_menu("data")
    file = await home.download("save-data")
    assert json.loads(file.read_text())["games"][0]["hosting"]["code"] in phones.link
    new = await phones.new()
    await new.go("/")
    await load_whole(new, file.read_bytes())
    await new.activate("invite")
    await new.activate("own-table")
    await expect(new.page.locator("[data-link]")).to_have_attribute("data-link", phones.link)
    await expect(old.page.locator("h1")).to_contain_text("moved to another")
    await new.activate("add-bot")
    await expect(bea.page.locator(".who bdi")).to_have_text(["Ada", "Bea", "Pesto"])
    await old.activate("again")
    await expect(old.page.locator("h1")).to_contain_text("moved to another")
    await expect(new.action("ready")).to_be_visible()


async def test_safari_is_offered_the_home_screen_after_a_match_with_the_table_in_its_file(phones):
    ada = await phones.host("navigator.standalone = false", rules=ONE_HAND)
    await ada.activate("add-bot")
    await deal(ada)
    await play_hand(ada, "keyboard")
    await expect(ada.action("home-screen")).to_be_visible()
    assert await faults_of(ada) == []
    await ada.activate("home-screen")
    assert await faults_of(ada) == []
    file = await ada.download("save-data")
    app = await phones.new("navigator.standalone = true")
    await app.go("/")
    await app.activate("from-safari")
    await load(app, file.read_bytes())
    async with app.page.expect_navigation():
        await app.activate("done")
    await ada.page.close()
    await app.page.get_by_role("textbox").fill(f"Come and play! {phones.link}")
    await app.page.keyboard.press("Enter")
    await expect(app.page.locator(".podium_podium")).to_be_visible()
    await expect(app.action("home-screen")).to_have_count(0)


async def test_firefox_hosts_chromium_and_is_its_guest(phones, server, tmp_path):
    async with asyncio.timeout(240), launch_firefox(server.http, tmp_path) as fox:
        ada = await phones.host(rules=ONE_HAND)
        await fox.go(phones.link)
        await fox.drag("#name")
        await fox.type("Fox\ue007")
        await fox.drag('[data-action="ready"]')
        await deal(ada)
        await asyncio.gather(fox.play_hand(seat=1), play_hand(ada, "keyboard"))
        await ada.page.close()

        await fox.go(f"{phones.site.url}/#/invite")
        await fox.find("#name")
        await fox.type("Fox\ue007")
        await fox.find("[data-link]")
        phones.link = await fox.value_of("document.querySelector('[data-link]').dataset.link")
        bea = await phones.guest("Bea")
        await bea.from_menu("standings")
        await expect(bea.page.get_by_role("dialog")).to_contain_text("No ")
        await bea.activate("close")
        await fox.drag('[data-action="ready"]')
        await bea.activate("ready")
        await bea.in_play()
        await fox.find('[data-action="stuck"]')
        await fox.type(" ")
        await expect(bea.pile("waste", 0).locator("[data-card]")).to_have_count(1)


@pytest.mark.parametrize("sample", sorted(FIXTURES.glob("*.phones")), ids=lambda p: p.stem)
async def test_what_a_host_and_a_guest_stored_still_opens(phones, sample):
    stored = json.loads(sample.read_text())
    ada, bea = await phones.new(), await phones.new()
    for tab, who in ((bea, "guest"), (ada, "host")):
        await tab.go("/assets/licences.txt")
        await tab.page.evaluate(FILL_INDEXED_DB, stored[who])
        await tab.go(f"/#/t/{stored['code']}")
        if who == "guest":
            await give_name(tab, "Carlo")
        await (tab.from_menu if tab is ada else tab.activate)("standings")
        rows = [row.rpartition("\t")[0] for row in await standings_of(tab)]
        assert rows == stored["standings"], "all but the rating, which came later"
    await ada.go("/")
    (game,) = (await saved(ada))["games"]
    assert game["hosting"] == stored["data"]["games"][0]["hosting"]
    new = await phones.new()
    await new.go("/")
    await load_whole(new, stored["data"])
    await new.page.get_by_role("link", name="Ada, Bea").click()
    await expect(new.page.locator(".podium_podium")).to_be_visible()
