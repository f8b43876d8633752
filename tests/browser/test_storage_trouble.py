"""A browser whose storage is full, slow or damaged says so, and loses nothing that it can keep."""

import json

import pytest
from playwright.async_api import expect

from tests.support.autoplay import totals_shown
from tests.support.player_data import FILL_INDEXED_DB, load, load_whole, sample_of, saved
from tests.support.tour import key_in

FILL_UP = """() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
        try { localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size) } catch {}
    }
}"""
MAKE_ROOM = "() => localStorage.removeItem('filler')"


async def add_hand(tab):
    await tab.activate("enter-hand")
    await key_in(tab, 9, 0, 4, 1)
    await tab.activate("save-hand")


async def test_a_pad_with_no_room_says_so_and_is_written_once_there_is(new_tab):
    tab = await new_tab(reduced_motion="reduce")
    await tab.go("/#/pad")
    await tab.activate("start-pad")
    await tab.page.evaluate(FILL_UP)
    for _ in range(3):
        await add_hand(tab)
    await expect(tab.page.get_by_role("alert")).to_contain_text("storage is full")
    await tab.page.get_by_role("link", name="Cheppalle").dispatch_event("click")
    assert [len(each["hands"]) for each in (await saved(tab))["pads"]] == [3]
    await tab.page.evaluate(MAKE_ROOM)
    await tab.from_home("score-pad")
    await add_hand(tab)
    await expect(tab.page.get_by_role("alert")).to_have_count(0)
    await tab.page.reload()
    await expect(tab.action("enter-hand")).to_be_visible()
    assert await totals_shown(tab) == [36, 8]


async def test_a_file_that_does_not_fit_is_not_called_loaded(tab):
    data = sample_of("v1-alone.data")
    await tab.go("/")
    await tab.page.evaluate(FILL_UP)
    await tab.from_menu("data")
    await load(tab, json.dumps(data))
    await expect(tab.page.get_by_role("dialog")).to_contain_text("not loaded whole")
    await tab.page.evaluate(MAKE_ROOM)
    await tab.activate("close")
    await load_whole(tab, data)
    again = await saved(tab)
    assert (again["pads"], again["bests"]["wins"]) == (data["pads"], data["bests"]["wins"])


async def test_what_cannot_be_read_is_told_and_not_written_over(tab):
    await tab.go("/healthz")
    await tab.page.evaluate("""() => { localStorage["cheppalle:pads"] = '[{"id":' }""")
    await tab.go("/#/pad")
    await expect(tab.page.get_by_role("alert")).to_contain_text("was damaged")
    await tab.activate("start-pad")
    await expect(tab.action("enter-hand")).to_be_visible()
    assert await tab.page.evaluate("() => localStorage['cheppalle:pads:damaged']") == '[{"id":'


@pytest.fixture
async def let_go(tab):
    """Until this is called, another tab holds an older database open, and `tab` must wait."""
    other = await tab.twin()
    await other.go("/healthz")
    await other.page.evaluate(FILL_INDEXED_DB, sample_of("v1-player.indexeddb"))
    await tab.page.clock.install()
    return lambda: other.page.evaluate("() => connection.close()")


async def begin_to_save(tab):
    await tab.go("/")
    await tab.from_menu("data")
    await tab.activate("save-data")
    await expect(tab.page.get_by_role("dialog")).to_contain_text("Saving")


async def test_saving_waits_for_a_database_that_is_slow_to_open(tab, let_go):
    await begin_to_save(tab)
    await tab.page.clock.fast_forward(6000)
    async with tab.page.expect_download() as download:
        await let_go()
    assert len(json.loads((await (await download.value).path()).read_text())["games"]) == 1


async def test_a_database_that_does_not_open_is_told_and_can_be_tried_again(tab, let_go):
    await begin_to_save(tab)
    await tab.page.clock.fast_forward(30_000)
    await expect(tab.page.get_by_role("dialog")).to_contain_text("no file was saved")
    assert json.loads((await tab.download("save-rest")).read_text())["games"] == []
    await tab.activate("close")
    await expect(tab.page.get_by_text("Nothing has been deleted")).to_be_visible()
    await let_go()
    await tab.activate("read-again")
    await expect(tab.action("resume")).to_contain_text("Zoë")


@pytest.mark.parametrize("path", ["/#/progress", "/#/game/mliboe13cidk"])
async def test_a_read_that_fails_is_not_shown_as_an_empty_device(tab, path):
    await tab.go("/healthz")
    await tab.page.evaluate(FILL_INDEXED_DB, sample_of("v1-player.indexeddb"))
    await tab.page.add_init_script("IDBFactory.prototype.open = () => { throw new Error('no') }")
    await tab.go(path)
    await expect(tab.page.get_by_text("Nothing has been deleted")).to_be_visible()
    await expect(tab.page.get_by_role("button", name="Try again")).to_be_visible()


async def test_a_database_that_the_browser_has_closed_is_opened_again(site, new_tab):
    tab = await new_tab(origin=site.url, settings={"bots": [1]})
    await tab.page.add_init_script("""{
        const begin = IDBDatabase.prototype.transaction;
        IDBDatabase.prototype.transaction = function (...given) {
            window.opened = this;
            return begin.apply(this, given);
        };
    }""")
    await tab.go("/")
    await tab.activate("play-bots")
    await tab.in_play()
    # As Safari does to a tab in the background: with no event.
    await tab.page.evaluate("() => opened.close()")
    await tab.page.keyboard.press("Space")
    waste = await tab.cards_in("waste")
    await tab.page.keyboard.press("p")
    await expect(tab.action("ready")).to_be_visible()
    await tab.page.reload()
    await tab.activate("ready")
    await tab.in_play()
    assert await tab.cards_in("waste") == waste != []
