"""A game on the device's engine, beside one on a server: `python -m bench.device`."""

import asyncio
import gzip
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from bench.page import THROTTLE, WATCH, report, throttle
from cheppalle.server.http.assets import PAGE_FOLDER
from tests.support.autoplay import play_hand
from tests.support.browser import Tab, launch
from tests.support.server import serving

STARTS, HANDS = 3, 2
SETTINGS = {"bots": [10] * 5, "houseRules": {"hands": HANDS}}
# At once, so that the engine has had no time to start.
TIME_TO_PLAY = """async () => {
    const shown = async (action) => {
        for (;;) {
            const found = document.querySelector(`[data-action="${action}"]`);
            if (found) return found;
            await new Promise(requestAnimationFrame);
        }
    };
    const [button, tappedAt] = [await shown("play-bots"), performance.now()];
    button.click();
    await shown("stuck");
    return performance.now() - tappedAt;
}"""


async def measure(server, browser, where):
    tab = await Tab.open(browser, server.port, settings=SETTINGS)
    tab.origin = server.url
    await tab.go("/")
    if where == "the device":
        await tab.from_menu("keep-offline")
        await tab.page.locator(".home_kept").first.wait_for()
    await tab.page.add_init_script(WATCH)
    for rate in (1, THROTTLE):
        await throttle(tab, rate)
        times = []
        for _ in range(STARTS):
            await tab.go("/")
            times.append(await tab.page.evaluate(TIME_TO_PLAY))
        print(f"on {where} at {rate}×: {median(times):.0f} ms from the tap to play", flush=True)
    for hand in range(HANDS):
        if hand:
            await tab.activate("ready")
        await play_hand(tab, "thumb", seconds_per_move=0.15)
    report(f"on {where} at {THROTTLE}×", await tab.page.evaluate("() => seen"))
    await throttle(tab, 1)
    await tab.page.locator(".podium_podium").wait_for()
    began = perf_counter()
    await tab.from_review("coach")
    await tab.page.locator(".coach_focus").wait_for()
    print(f"on {where}: the coach took {perf_counter() - began:.2f} s", flush=True)
    began = perf_counter()
    await tab.page.get_by_role("dialog").get_by_role("combobox").select_option("1")
    await tab.page.locator(".coach_focus").wait_for(state="detached")
    await tab.page.locator(".coach_focus").wait_for()
    print(f"on {where}: another seat's review took {perf_counter() - began:.2f} s", flush=True)
    await tab.page.context.close()


async def main():
    files = [each.read_bytes() for each in PAGE_FOLDER.glob("engine-*")]
    size, packed = sum(map(len, files)), sum(len(gzip.compress(each)) for each in files)
    print(f"the engine: {packed / 1e6:.2f} MB, or {size / 1e6:.2f} if the host compresses nothing")
    with TemporaryDirectory() as data:
        async with serving(Path(data)) as server, launch() as browser:
            for where in ("a server", "the device"):
                await measure(server, browser, where)


if __name__ == "__main__":
    asyncio.run(main())
