"""A player's own data, in IndexedDB and in its file. Never remake their fixtures: add new ones."""

import json

import pytest
from playwright.async_api import expect

from tests.support.records import RECORD
from tests.support.stored import SAMPLES

FIXTURES = SAMPLES[0].parent
FILL = """async ({ version, stores }) => {
    const opening = indexedDB.open("cheppalle", version);
    opening.onupgradeneeded = () => {
        for (const [name, { keyPath, rows }] of Object.entries(stores)) {
            const store = opening.result.createObjectStore(name, { keyPath });
            for (const [key, value] of rows) store.put(value, keyPath ? undefined : key);
        }
    };
    await new Promise((done) => { opening.onsuccess = done });
    opening.result.close();
}"""


def each_sample(pattern):
    return pytest.mark.parametrize("sample", sorted(FIXTURES.glob(pattern)), ids=lambda p: p.stem)


async def load(tab, content):
    file = {"name": "data.json", "mimeType": "application/json", "buffer": content.encode()}
    await tab.page.get_by_role("dialog").locator('[type="file"]').set_input_files(file)


async def load_whole(tab, data):
    await tab.activate("data")
    await load(tab, json.dumps(data))
    async with tab.page.expect_navigation():
        await tab.activate("done")


async def saved(tab):
    await tab.activate("data")
    await expect(tab.page.locator("dialog .waiting")).to_be_visible()
    data = json.loads((await tab.download("save-data")).read_text())
    await tab.activate("close")
    return data


async def assert_game_goes_on(tab):
    await expect(tab.action("resume")).to_contain_text("Zoë")
    await tab.action("resume").tap()
    await expect(tab.page.locator(".plaque")).to_be_visible()
    await tab.from_menu("standings")
    await expect(tab.page.locator(".standings tbody tr")).to_have_count(3)


@each_sample("*.indexeddb")
async def test_a_stored_game_goes_on(sample, site, new_tab):
    tab = await new_tab(origin=site.url)
    await tab.go("/assets/licences.txt")
    await tab.page.evaluate(FILL, json.loads(sample.read_text()))
    await tab.go("/")
    await assert_game_goes_on(tab)


@each_sample("*.data")
async def test_a_file_loads_whole_and_twice_adds_nothing(sample, site, new_tab):
    tab, data = await new_tab(origin=site.url), json.loads(sample.read_text())
    await tab.go("/")
    for _ in range(2):
        await load_whole(tab, data)
    again = await saved(tab)
    for part in ("settings", "journal"):
        assert again.pop(part).items() >= data.pop(part, {}).items()
    assert again.items() >= data.items()
    await expect(tab.page.locator("html")).to_have_attribute("lang", "it")
    await assert_game_goes_on(tab)


async def test_loading_loses_no_game_whichever_went_further(tab):
    data = json.loads((FIXTURES / "v1-player.data").read_text())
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
    await tab.activate("data")
    for content, words in [
        ("hello", "not a file saved from"),
        (RECORD, "record of a match"),
        ("null", "not a file saved from"),
        (text[:500], "cut short"),
        (json.dumps(data | {"cheppalle_data": 99}), "newer Cheppalle"),
        (json.dumps(data | {"settings": {"bots": "many"}}), "at settings.bots"),
    ]:
        await load(tab, content)
        await expect(tab.page.get_by_role("dialog").get_by_role("alert")).to_contain_text(words)
    await tab.activate("close")
    assert await saved(tab) == before


async def test_a_stored_pad_and_a_stored_challenges_link_still_open(tab):
    data = json.loads((FIXTURES / "v1-alone.data").read_text())
    await tab.go("/")
    await load_whole(tab, data)
    await tab.go("/#/pad")
    await tab.activate("cancel-hand")
    await expect(tab.page.locator(".lane .total")).to_have_text(["11", "4"])
    await tab.go(f"/#/challenge/{data['journal']['challenges'][0]}")
    await expect(tab.page.get_by_role("heading", level=1)).to_contain_text("Nonna Giuseppina")
