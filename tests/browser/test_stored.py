"""What a browser stored with any version opens whole."""

import json
import shutil

import pytest
from playwright.async_api import expect

from cheppalle.store.sqlite_file import FILE_NAME
from tests.support.server import serving
from tests.support.stored import SAMPLES

FILL = """(stored) => {
    for (const [name, items] of Object.entries(stored)) Object.assign(window[name], items);
}"""


@pytest.mark.parametrize(
    "sample", sorted(SAMPLES[0].parent.glob("*.storage")), ids=lambda p: p.stem
)
async def test_settings_seats_and_bests_come_back_and_no_win_counts_again(
    sample, new_tab, tmp_path
):
    shutil.copy(sample.with_suffix(".sqlite3"), tmp_path / FILE_NAME)
    async with serving(tmp_path) as server:
        tab = await new_tab(port=server.port)
        await tab.go("/healthz")
        await tab.page.evaluate(FILL, json.loads(sample.read_text()))
        await tab.go("/")
        await tab.page.locator(".recent-tables_recent a").tap()
        await expect(tab.page.get_by_role("heading", level=1)).to_have_text("Hai vinto!")
        await tab.from_menu("settings")
        await expect(tab.page.locator('[name="leftHanded"]')).to_be_checked()
        await tab.go("/")
        await expect(tab.page.locator(".figures b")).to_have_text(["+1", "1", "2"])
