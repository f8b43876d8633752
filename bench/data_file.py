"""Saving and loading a player's data: `python -m bench.data_file [MATCHES]`."""

import asyncio
import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any

from tests.support.browser import Tab, launch
from tests.support.engine import Device
from tests.support.server import serving

DIFFERENT_MATCHES = 5
PATIENCE_MS = 900_000
# The least that loading could cost: the browser parses the file, and stores each game as one row.
BARE_LOAD = """async (field) => {
    const began = performance.now();
    const { games } = JSON.parse(await field.files[0].text());
    const opening = indexedDB.open("bare");
    opening.onupgradeneeded = () => {
        const store = opening.result.createObjectStore("games");
        for (const game of games) store.put(game, game.id);
    };
    await new Promise((done) => { opening.onsuccess = done });
    return (performance.now() - began) / 1000;
}"""


def match(seed: int) -> dict[str, Any]:
    """A standard one, against three bots."""
    device = Device(seed=seed)
    device.start(4, 4, 4).play_hand()
    while device.view["phase"] != "finished":
        device.start().play_hand()
    return {"at": seed, "summary": device.summary, "token": device.token, "log": device.log}


def write_matches(file: Path, count: int) -> None:
    played = [match(seed) for seed in range(DIFFERENT_MATCHES)]
    games = [{"id": f"game{n}", **played[n % len(played)]} for n in range(count)]
    data = {"cheppalle_data": 1, "settings": {}, "bests": None, "seats": [], "games": games}
    file.write_text(json.dumps(data, separators=(",", ":")))
    print(f"{count} matches: {file.stat().st_size / 1e6:.1f} MB", flush=True)


async def bare_load(tab: Tab, file: Path) -> float:
    await tab.go("/healthz")
    await tab.page.set_content('<input type="file">')
    await tab.page.locator("input").set_input_files(file)
    return await tab.page.locator("input").evaluate(BARE_LOAD)


async def load(tab: Tab, file: Path) -> float:
    await tab.go("/")
    await tab.from_menu("data")
    began = perf_counter()
    await tab.page.locator('dialog [type="file"]').set_input_files(file)
    await tab.action("done").wait_for()
    return perf_counter() - began


async def measure(folder: Path, file: Path) -> None:
    async with serving(folder) as server, launch() as browser:

        async def new_tab() -> Tab:
            tab = await Tab.open(browser, server.port)
            tab.page.set_default_timeout(PATIENCE_MS)
            return tab

        def report(what: str, seconds: float) -> None:
            print(f"{what}: {seconds:.1f} s, {seconds / bare:.1f} times the bare load", flush=True)

        bare = await bare_load(tab := await new_tab(), file)
        await tab.page.context.close()
        report("load", await load(tab := await new_tab(), file))
        await tab.page.reload()
        await tab.from_menu("data")
        began = perf_counter()
        saved = await tab.download("save-data")
        report("save", perf_counter() - began)
        report("load what was saved", await load(await new_tab(), saved))


if __name__ == "__main__":
    with TemporaryDirectory() as name:
        write_matches(file := Path(name) / "data.json", int(sys.argv[1]) if sys.argv[1:] else 100)
        asyncio.run(measure(Path(name), file))
