"""Saving and loading a player's data with many matches: `python -m bench.data_file`."""

import asyncio
import json
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from tests.support.browser import Tab, launch
from tests.support.engine import Device
from tests.support.server import serving

MATCHES = 100
PATIENCE_MS = 900_000


def match(seed):
    """A standard one, against three bots."""
    device = Device(seed=seed)
    device.start(4, 4, 4).play_hand()
    while device.view["phase"] != "finished":
        device.start().play_hand()
    summary = device.outcome["summary"]
    return {"id": f"game{seed}", "at": seed, "summary": summary, "log": device.log}


async def load(server, browser, file):
    tab = await Tab.open(browser, server.port)
    tab.page.set_default_timeout(PATIENCE_MS)
    await tab.go("/")
    await tab.activate("data")
    began = perf_counter()
    await tab.page.locator('dialog [type="file"]').set_input_files(file)
    await tab.action("done").wait_for()
    print(f"load {file.stat().st_size / 1e6:.1f} MB: {perf_counter() - began:.1f} s", flush=True)
    async with tab.page.expect_navigation():
        await tab.activate("done")
    return tab


async def measure(folder, first_version):
    async with serving(folder) as server, launch() as browser:
        tab = await load(server, browser, first_version)
        await tab.activate("data")
        began = perf_counter()
        saved = await tab.download("save-data")
        print(f"save: {perf_counter() - began:.1f} s", flush=True)
        await load(server, browser, saved)


def write_matches(file):
    games = [match(seed) for seed in range(MATCHES)]
    print(f"{MATCHES} matches, of {sum(len(each['log']) for each in games):,} entries")
    data = {"cheppalle_data": 1, "settings": {}, "bests": None, "seats": [], "games": games}
    file.write_text(json.dumps(data, separators=(",", ":")))


if __name__ == "__main__":
    with TemporaryDirectory() as name:
        write_matches(file := Path(name) / "data.json")
        asyncio.run(measure(Path(name), file))
