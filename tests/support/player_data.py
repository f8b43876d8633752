"""Saves and loads a player's data through the page."""

import json
from typing import Any

from playwright.async_api import expect

from tests.support.browser import Tab
from tests.support.stored import SAMPLES

FIXTURES = SAMPLES[0].parent
FILL_INDEXED_DB = """async ({ version, stores }) => {
    const opening = indexedDB.open("cheppalle", version);
    opening.onupgradeneeded = () => {
        for (const [name, { keyPath, rows }] of Object.entries(stores)) {
            const store = opening.result.createObjectStore(name, { keyPath });
            for (const [key, value] of rows) {
                const stored = value.bytes ? Uint8Array.from(value.bytes).buffer : value;
                store.put(stored, keyPath ? undefined : key);
            }
        }
    };
    await new Promise((done) => { opening.onsuccess = done });
    window.connection = opening.result;
}"""

Data = dict[str, Any]


def sample_of(name: str) -> Data:
    return json.loads((FIXTURES / name).read_text())


async def load(tab: Tab, content: str | bytes) -> None:
    buffer = content.encode() if isinstance(content, str) else content
    file = {"name": "data.json", "mimeType": "application/json", "buffer": buffer}
    await tab.page.get_by_role("dialog").locator('[type="file"]').set_input_files(file)


async def load_whole(tab: Tab, data: Data | bytes) -> None:
    await tab.from_menu("data")
    await load(tab, data if isinstance(data, bytes) else json.dumps(data))
    async with tab.page.expect_navigation():
        await tab.activate("done")


async def saved(tab: Tab) -> Data:
    await tab.from_menu("data")
    await expect(tab.page.locator("dialog .callout")).to_be_visible()
    data = json.loads((await tab.download("save-data")).read_text())
    await tab.activate("close")
    return data
