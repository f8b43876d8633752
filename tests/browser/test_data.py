"""A player's own data, in IndexedDB and in its file. Never remake their fixtures: add new ones."""

import json

import pytest
from playwright.async_api import expect

from tests.support.player_data import (
    FILL_INDEXED_DB,
    FIXTURES,
    load,
    load_whole,
    sample_of,
    saved,
)
from tests.support.records import RECORD

WATCH_PROGRESS = """() => {
    window.shares = [];
    const note = () => shares.push(document.querySelector("dialog progress")?.position);
    new MutationObserver(note).observe(document.body, { subtree: true, attributes: true });
}"""


def each_sample(pattern):
    return pytest.mark.parametrize("sample", sorted(FIXTURES.glob(pattern)), ids=lambda p: p.stem)


async def assert_game_goes_on(tab):
    await expect(tab.action("resume")).to_contain_text("Zoë")
    await tab.action("resume").tap()
    await expect(tab.page.locator(".overlays_plaque")).to_be_visible()
    await tab.from_menu("standings")
    await expect(tab.page.locator(".standings_sheet tbody tr")).to_have_count(3)


@each_sample("*.indexeddb")
async def test_a_stored_game_goes_on(sample, site, new_tab):
    tab = await new_tab(origin=site.url)
    await tab.go("/assets/licences.txt")
    await tab.page.evaluate(FILL_INDEXED_DB, stored := json.loads(sample.read_text()))
    await tab.go("/")
    await assert_game_goes_on(tab)
    await tab.go("/assets/licences.txt")
    await tab.go("/")
    rows = [
        row if isinstance(row, list) else [row] for _, row in stored["stores"]["entries"]["rows"]
    ]
    data, log = await saved(tab), [entry for row in rows for entry in row]
    assert data["games"][0]["log"][: len(log)] == log
    for part in ("hands", "puzzles"):
        kept = stored["stores"].get(part, {"rows": []})["rows"]
        assert all(each in data["journal"][part] for _, each in kept)


@each_sample("*.data")
async def test_a_file_loads_whole_and_twice_adds_nothing(sample, site, new_tab):
    tab, data = await new_tab(origin=site.url), json.loads(sample.read_text())
    await tab.go("/")
    for _ in range(2):
        await load_whole(tab, data)
    again = await saved(tab)
    for part in ("settings", "bests", "journal"):
        assert again.pop(part).items() >= data.pop(part, {}).items()
    assert again.items() >= data.items()
    await expect(tab.page.locator("html")).to_have_attribute("lang", "it")
    await assert_game_goes_on(tab)


async def test_loading_loses_no_game_whichever_went_further(tab):
    data = sample_of("v1-player.data")
    (game,) = data["games"]
    log = game["log"]
    other_way = [*log[:-1], {"at": 1, "body": '["resumed"]'}]
    await tab.go("/")
    for each in (log[:-5], log, log[:-9], other_way, other_way):
        await load_whole(tab, data | {"games": [game | {"log": each}]})
    assert sorted((each["log"] for each in (await saved(tab))["games"]), key=str) == sorted(
        [log, other_way], key=str
    )


async def test_a_wrong_file_is_named_and_changes_nothing(tab):
    text = (FIXTURES / "v1-player.data").read_text()
    data = json.loads(text)
    await tab.go("/")
    before = await saved(tab)
    await tab.from_menu("data")
    for content, words in [
        ("hello", "not a file saved from"),
        (RECORD, "record of a match"),
        ("null", "not a file saved from"),
        (text[:500], "cut short"),
        (text.rstrip()[:-1], "cut short"),
        (text + text, "cut short or damaged"),
        (json.dumps(data, ensure_ascii=False).encode("cp1252"), "other than UTF-8"),
        (text.encode("utf-16"), "other than UTF-8"),
        (json.dumps(data | {"games": [*data["games"], {"id": "x"}]}), "at games.1.at"),
        (json.dumps(data | {"cheppalle_data": 99}), "newer Cheppalle"),
        (json.dumps(data | {"settings": {"bots": "many"}}), "at settings.bots"),
    ]:
        await load(tab, content)
        await expect(tab.page.get_by_role("dialog").get_by_role("alert")).to_contain_text(words)
    await tab.activate("close")
    assert await saved(tab) == before


async def test_a_stored_pad_and_a_stored_challenges_link_still_open(tab):
    data = sample_of("v1-alone.data")
    await tab.go("/")
    await load_whole(tab, data)
    await tab.go("/#/pad")
    await tab.activate("cancel-hand")
    await expect(tab.page.locator(".track_lane .track_total")).to_have_text(["11", "4"])
    await tab.go(f"/#/challenge/{data['journal']['challenges'][0]}")
    await expect(tab.page.get_by_role("heading", level=1)).to_contain_text("Nonna Giuseppina")


async def test_a_file_that_an_editor_has_laid_out_again_loads(tab):
    data = sample_of("v1-player.data")
    text = json.dumps(data, indent=2, sort_keys=True, ensure_ascii=False).replace("\n", "\r\n")
    await tab.go("/")
    await load_whole(tab, text.encode("utf-8-sig"))
    assert (await saved(tab))["games"] == data["games"]


async def test_a_large_file_comes_back_whole_and_shows_how_far_it_has_got(new_tab):
    data, old, new = sample_of("v1-player.data"), await new_tab(), await new_tab()
    # Letters of several bytes fall across the pieces that are read. The last is half an emoji.
    log = [{"at": n, "body": f'"{n}"{"ë🍋" * 50}\ud83c'} for n in range(250)]
    games = [data["games"][0] | {"id": f"g{n}", "at": 30 - n, "log": log} for n in range(30)]
    await old.go("/")
    await load_whole(old, data | {"games": games, "settings": {}})
    await old.from_menu("data")
    file = await old.download("save-data")
    await new.go("/")
    await new.from_menu("data")
    await new.page.evaluate(WATCH_PROGRESS)
    await load(new, file.read_bytes())
    await expect(new.page.get_by_role("dialog")).to_contain_text("30 games")
    shares = [each for each in await new.page.evaluate("() => shares") if each is not None]
    assert (shares == sorted(shares), len(set(shares)) > 10) == (True, True)
    await new.page.reload()
    assert (await saved(new))["games"] == games


async def test_every_game_can_be_opened_or_deleted(site, new_tab):
    tab, data = await new_tab(origin=site.url), sample_of("v1-player.data")
    games = [data["games"][0] | {"id": f"g{n}", "at": 9 - n} for n in range(9)]
    await tab.go("/")
    await load_whole(tab, data | {"games": games, "settings": {}})
    await expect(tab.page.locator(".recent-tables_recent a")).to_have_count(4)
    await tab.activate("all-tables")
    await tab.action("delete-game").nth(6).dispatch_event("click")
    await tab.activate("confirm")
    await expect(tab.page.locator(".recent-tables_recent a")).to_have_count(8)
    assert (await saved(tab))["games"] == games[:6] + games[7:]
    await tab.page.locator(".recent-tables_recent a").last.dispatch_event("click")
    await expect(tab.page.locator(".overlays_plaque")).to_be_visible()
    assert tab.page.url.endswith("/game/g8")


async def test_years_of_hands_puzzles_challenges_and_tries_are_all_kept(tab):
    data = sample_of("v1-alone.data")
    puzzle = data["journal"]["puzzles"][0]
    many = {
        "hands": [{"id": f"/game/g/1/{n}", "at": n, "lead": n % 9} for n in range(1200)],
        "puzzles": [puzzle | {"moves": [f"2H>w{n}", "AS>c"]} for n in range(60)],
        "challenges": [f"link{n}" for n in range(60)],
        "tries": [f"deal/1 /game/g{n}/1" for n in range(300)],
    }
    await tab.go("/")
    await load_whole(tab, data | {"journal": data["journal"] | many})
    journal = (await saved(tab))["journal"]
    journal["puzzles"].sort(key=many["puzzles"].index)
    assert journal.items() >= many.items()


async def test_a_token_outlasts_any_number_of_later_tables(server, tab):
    code = await server.create()
    await tab.join(code, "Ada")
    await tab.go("/")
    data = await saved(tab)
    (first,) = data["seats"]
    later = [first | {"code": f"GONE{n:02}", "at": first["at"] + n + 1} for n in range(40)]
    await load_whole(tab, data | {"seats": later})
    await tab.join(await server.create(), "Ada")
    other = await tab.twin()
    await other.go("/")
    await other.activate("all-tables")
    await expect(other.page.locator(".recent-tables_recent a")).to_have_count(42)
    await other.page.locator(".recent-tables_recent a", has_text=code).dispatch_event("click")
    await expect(other.action("menu")).to_be_visible()
    assert other.sent[0]["token"] == first["token"]


@each_sample("*.localstorage")
async def test_stored_pads_bests_and_days_come_back_whole(sample, tab):
    stored = json.loads(sample.read_text())
    await tab.go("/healthz")
    await tab.page.evaluate("(items) => { Object.assign(localStorage, items) }", stored)
    await tab.go("/")
    data = await saved(tab)
    for part in ("pads", "bests", "seats"):
        assert data[part] == json.loads(stored[f"cheppalle:{part}"])
    assert data["journal"].items() >= json.loads(stored["cheppalle:journal"]).items()
    await tab.from_home("score-pad")
    await expect(tab.action("enter-hand")).to_have_text("Continua la mano 3")
