"""The page on a slow phone: `python -m bench.page`."""

import asyncio
import json
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from cheppalle import Rules
from cheppalle.table import phases
from tests.support.autoplay import play_hand
from tests.support.browser import Tab, launch
from tests.support.decks import stacked
from tests.support.proxy import Proxy
from tests.support.server import serving

THROTTLE, ROUND_TRIP, HANDS, LONG_EVENING = 4, 0.3, 8, 50
RATIOS = 1, 2, 3

# A tap counts as drawn when the frame after the move that it sent has been produced.
WATCH = """
window.seen = { taps: [], frames: [] };
let touchedAt = 0, frameAt = 0;
for (const type of ["pointerdown", "pointerup"]) {
    addEventListener(type, (event) => { touchedAt = event.timeStamp }, true);
}
for (const [{ prototype }, name] of [[WebSocket, "send"], [Worker, "postMessage"]]) {
    const send = prototype[name];
    prototype[name] = function (sent) {
        const since = touchedAt, channel = new MessageChannel();
        channel.port1.onmessage = () => seen.taps.push(performance.now() - since);
        if (/^pointer/.test(window.event?.type) && /flip|>/.test(sent.call ?? sent)) {
            requestAnimationFrame(() => channel.port2.postMessage(0));
        }
        send.call(this, sent);
    };
}
const stuck = () => document.querySelector('[data-action="stuck"]');
requestAnimationFrame(function frame(now) {
    if (frameAt) seen.frames.push(now - frameAt);
    frameAt = stuck() ? now : 0;
    requestAnimationFrame(frame);
});
"""
BLANK = """
addEventListener("pointerdown", (event) => {
    stuck().textContent = event.timeStamp;
    WebSocket.prototype.send("flip");
});
"""


async def responsiveness(server, browser, ratio, rate=THROTTLE):
    async with Proxy(server.port, ROUND_TRIP) as proxy:
        tab = await Tab.open(browser, proxy.port, device_scale_factor=ratio)
        await tab.page.add_init_script(WATCH)
        code = await server.create(hands=HANDS)
        host = await server.join(code, name="Host")
        for _ in range(4):
            await host.send("add_bot", level=10)
        await tab.join(code, "Ada")
        await host.send("leave")
        await tab.activate("add-bot")
        await tab.action("seat").nth(4).wait_for()
        tab.seat = 4
        await throttle(tab, rate)
        for _ in range(HANDS):
            await tab.activate("ready")
            await play_hand(tab, "thumb", seconds_per_move=0.4)
        seen = await tab.page.evaluate("() => seen")
        await tab.page.context.close()
    report(f"the table at {rate}×, pixel ratio {ratio}", seen)


async def floor(browser, ratio):
    """The same taps on a page that only writes a number: what this machine adds by itself."""
    tab = await Tab.open(browser, 0, device_scale_factor=ratio)
    await tab.page.set_content('<div data-action="stuck" style="height:800px;touch-action:none">')
    await tab.page.evaluate("() => { WebSocket.prototype.send = () => {};" + WATCH + BLANK + "}")
    await throttle(tab)
    for _ in range(100):
        await tab.thumb(100, 100)
        await asyncio.sleep(0.3)
    report(
        f"a blank page at {THROTTLE}×, pixel ratio {ratio}", await tab.page.evaluate("() => seen")
    )
    await tab.page.context.close()


async def throttle(tab, rate=THROTTLE):
    cdp = await tab.page.context.new_cdp_session(tab.page)
    await cdp.send("Emulation.setCPUThrottlingRate", {"rate": rate})


def report(name, seen):
    taps = sorted(seen["taps"])
    due = sum(max(1, round(gap * 60 / 1000)) for gap in seen["frames"])
    print(
        f"{name}: tap to drawn, median {taps[len(taps) // 2]:.0f} ms and "
        f"p95 {taps[int(0.95 * len(taps))]:.0f} ms of {len(taps)}; "
        f"frames dropped, {1 - len(seen['frames']) / due:.1%} of {due}",
        flush=True,
    )


async def long_evening(server, browser):
    rules = Rules(nerts_size=1, hands=LONG_EVENING + 1)
    deck = stacked(nerts="AS", work="AH 2S 2H", rules=rules)
    server.chance.decks = [deck] * 2 * LONG_EVENING
    code, tab = await server.create(**rules.to_dict()), await Tab.open(browser, server.port)
    await tab.join(code, "Ada")
    bea, cdp = await server.join(code, name="Bea"), await tab.page.context.new_cdp_session(tab.page)
    for hand in range(1, LONG_EVENING + 1):
        await bea.send("ready")
        await tab.activate("ready")
        await tab.in_play()
        for key in ("q", "Space", "Digit1", "Space"):
            await tab.page.keyboard.press(key)
        for move in ("AS>c", "AH>c", "2S>c", "flip", "2H>c", "call"):
            await bea.move(move)
        await tab.action("ready").wait_for()
        if hand % 10 == 0:
            sizes, dom = await heap_by_kind(cdp), await cdp.send("Memory.getDOMCounters")
            compiled, native = sizes.pop("code"), sizes.pop("native")
            print(
                f"hand {hand}: {sizes.total() // 1000} kB of data, {compiled // 1000} compiled, "
                f"{native // 1000} native; {dom['nodes']} nodes, "
                f"{dom['jsEventListeners']} listeners",
                flush=True,
            )


async def heap_by_kind(cdp):
    """Bytes that outlive a collection. "native" is the browser's own, outside the script's heap."""
    chunks = []
    cdp.on("HeapProfiler.addHeapSnapshotChunk", keep := lambda event: chunks.append(event["chunk"]))
    await cdp.send("HeapProfiler.takeHeapSnapshot")
    cdp.remove_listener("HeapProfiler.addHeapSnapshotChunk", keep)
    snapshot = json.loads("".join(chunks))
    meta, nodes, sizes = snapshot["snapshot"]["meta"], snapshot["nodes"], Counter()
    fields, kinds = meta["node_fields"], meta["node_types"][0]
    for start in range(0, len(nodes), len(fields)):
        sizes[kinds[nodes[start]]] += nodes[start + fields.index("self_size")]
    return sizes


async def main():
    phases.COUNTDOWN_SECONDS = 0.3
    with TemporaryDirectory() as data:
        async with serving(Path(data)) as server, launch() as browser:
            for ratio in RATIOS:
                await floor(browser, ratio)
                await responsiveness(server, browser, ratio)
            await responsiveness(server, browser, 1, rate=1)
            await long_evening(server, browser)


if __name__ == "__main__":
    asyncio.run(main())
