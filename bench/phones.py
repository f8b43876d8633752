"""A phone as host: `python -m bench.phones [joining] [races] [taps] [size]`."""

import asyncio
import gzip
import json
import sys
from contextlib import asynccontextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from playwright.async_api import expect

from bench.page import THROTTLE, WATCH, throttle
from cheppalle import Rules
from tests.support.autoplay import play_hand
from tests.support.browser import PHONE, Tab, launch
from tests.support.decks import stacked
from tests.support.phones import (
    ONLY_BY_TURN,
    Phones,
    deal,
    give_name,
    running_coturn,
    running_relay,
)
from tests.support.player_data import load_whole, saved
from tests.support.proxy import Proxy
from tests.support.server import staged_log
from tests.support.site import static_site
from tests.support.typescript import bundled

TIMES, ROUND_TRIP = 10, 0.06
LAG, LEAD_MS, REACTION_MS, HANDS_OF_RACES = 0.2, 40, 300, 5
TAPS, ROUNDS, GUESTS_MOVE_MS = 60, 3, 400

RACE_RULES = Rules(nerts_size=1, work_piles=1, flip=1)
OPENINGS = [rank + suit for suit in "SHDC" for rank in "A3579J"]
RACED = [rank + suit for suit in "SHDC" for rank in "2468TQ"]
# Plays the waste's card a set time after the opener's card is drawn.
REACT = """([card, ms]) => new Promise((armed) => {
    new MutationObserver((_, observer) => {
        if (!document.querySelector(`[data-pile^="c"] [data-card="${card}"]`)) return;
        observer.disconnect();
        const key = { key: "w", code: "KeyW", bubbles: true };
        setTimeout(() => document.body.dispatchEvent(new KeyboardEvent("keydown", key)), ms);
    }).observe(document.body, { subtree: true, childList: true, attributes: true });
    armed();
})"""
NOTE_LINE = """{
    const create = RTCPeerConnection.prototype.createDataChannel;
    RTCPeerConnection.prototype.createDataChannel = function (...given) {
        window.line = this;
        return create.apply(this, given);
    };
}"""
BYTES_RECEIVED = """async () => [...(await line.getStats()).values()]
    .reduce((sum, each) => sum + (each.type === "data-channel" ? each.bytesReceived : 0), 0)"""


@asynccontextmanager
async def group(browser, site):
    tabs = []

    async def new_tab(size, origin, **options):
        tabs.append(await Tab.open(browser, 0, size, **options))
        tabs[-1].origin = origin
        return tabs[-1]

    try:
        yield Phones(site, new_tab)
    finally:
        for each in tabs:
            await each.page.context.close()


def report(name, seconds):
    print(f"{name}: median {median(seconds):.2f} s, worst {max(seconds):.2f} s", flush=True)


async def joining(browser, site, relay):
    async with Proxy(relay.port, ROUND_TRIP) as far, Proxy(site.port, ROUND_TRIP) as files:
        site.publish(relays=[f"ws://127.0.0.1:{far.port}"])
        async with group(browser, site) as phones:
            ada, times = await phones.host(rules={}), []
            link = phones.link.replace(str(site.port), str(files.port), 1)
            for n in range(TIMES):
                async with group(browser, site) as others:
                    bea, began = await others.new(), perf_counter()
                    await bea.page.goto(link)
                    await give_name(bea, f"Guest {n}")
                    await bea.action("ready").wait_for()
                    times.append(perf_counter() - began)
                    await bea.from_menu("leave")
                    await expect(ada.page.locator(".who bdi")).to_have_count(1)
            report("from opening the link to the lobby", times)
            guests, times = [await phones.guest(name) for name in ("Bea", "Carlo")], []
            for _ in range(TIMES):
                await deal(ada, *guests)
                await ada.page.reload()
                await ada.action("ready").wait_for()
                began = perf_counter()
                for each in guests:
                    await each.action("ready").wait_for()
                    await expect(each.page.locator("[data-outage]")).to_have_count(0)
                times.append(perf_counter() - began)
            report("from the host's page being back to both guests' being back", times)


async def staged_for_races(phones):
    """A host, a guest at a distance, and a guest who opens each place."""
    founder = await phones.host()
    await founder.go("/")
    data = await saved(founder)
    stocks = [RACED, RACED, OPENINGS]
    decks = [stacked(nerts="KS", work="KH", stock=" ".join(s), rules=RACE_RULES) for s in stocks]
    log = [{"at": 0, "body": body.decode()} for body in staged_log([(decks, [])], RACE_RULES)]
    data["games"][0] |= {"log": log, "token": "token-0"}
    await founder.page.close()
    host = await phones.new(size=PHONE)
    await host.go("/")
    await load_whole(host, data | {"seats": []})
    tabs, key = [host], f"cheppalle:token:{phones.link.rpartition('/')[2]}"
    for seat, script in ((1, ONLY_BY_TURN), (2, "")):
        token = f"sessionStorage['{key}'] = '\"token-{seat}\"'"
        tabs.append(await phones.new(token, script or "0", size=PHONE))
    for each in tabs:
        await each.page.goto(phones.link)
        await each.action("ready").wait_for()
    await deal(*tabs)
    return tabs


async def races(browser, site, relay):
    async with running_coturn() as coturn, Proxy(coturn.port, LAG, 0.01) as far:
        turn = f"turn:family:secret@127.0.0.1:{far.port}?transport=tcp"
        site.publish(relays=[relay.url], ice=[turn])
        for sooner, who in enumerate(("the host", "a guest")):
            wins = 0
            for _ in range(HANDS_OF_RACES):
                async with group(browser, site) as phones:
                    *racers, opener = tabs = await staged_for_races(phones)
                    for opening, card in zip(OPENINGS, RACED, strict=True):
                        for each in tabs:
                            await each.page.keyboard.press("Space")
                        for seat, each in enumerate(racers):
                            ms = REACTION_MS - LEAD_MS * (seat == sooner)
                            await each.page.evaluate(REACT, [opening, ms])
                        await asyncio.sleep(LAG)
                        await opener.page.keyboard.press("w")
                        played = opener.page.locator(f'[data-pile^="c"] [data-card="{card}"]')
                        wins += await played.get_attribute("data-owner") == str(sooner)
                        await asyncio.sleep(2 * LAG)
            count = HANDS_OF_RACES * len(RACED)
            print(f"{who}, {LEAD_MS} ms sooner, won {wins} of {count} races", flush=True)


async def taps(browser, site, relay):
    site.publish(relays=[relay.url])
    script, seen = bundled("tests/support/light-guest.ts", "guest"), {"bots": [], "guests": []}
    for rivals in [*seen] * ROUNDS:
        async with group(browser, site) as phones:
            ada = await phones.host(WATCH, rules={"nerts_size": 26}, size=PHONE)
            await ada.page.emulate_media(reduced_motion="no-preference")
            if rivals == "bots":
                await ada.page.evaluate(
                    "() => { localStorage['cheppalle:bots'] = '[10,10,10,10,10]' }"
                )
                await ada.go("/")
                await ada.page.reload()
                await ada.activate("play-bots")
            else:
                await seat_light_guests(phones, script)
                await expect(ada.page.locator(".who bdi")).to_have_count(6)
                await ada.activate("ready")
            await ada.in_play()
            await throttle(ada)
            stock = await ada.middle(ada.pile("stock"))
            for _ in range(TAPS):
                await ada.thumb(*stock)
                await asyncio.sleep(0.15)
            seen[rivals] += await ada.page.evaluate("() => seen.taps")
    for name, share in (("median", 0.5), ("p95", 0.95)):
        bots, guests = (sorted(each)[int(share * len(each))] for each in seen.values())
        print(
            f"the host's tap to drawn card at {THROTTLE}×, {name}: "
            f"{guests:.0f} ms with five guests, {bots:.0f} with five bots ({guests / bots:.2f}×)",
            flush=True,
        )


async def seat_light_guests(phones, script, count=5, every_ms=GUESTS_MOVE_MS):
    shell = (phones.site.folder / "index.html").read_text()
    relays = shell.partition('data-relays="')[2].partition('"')[0]
    tab, code = await phones.new(), phones.link.rpartition("/")[2]
    await tab.go("/assets/licences.txt")
    await tab.page.evaluate(f"() => {{ document.documentElement.dataset.relays = '{relays}' }}")
    for n in range(count):
        given = json.dumps([code, f"Guest {n}", every_ms])
        await tab.page.evaluate(f"() => {{ {script}; guest.play(...{given}) }}")


async def size(browser, site, relay):
    site.publish(relays=[relay.url])
    async with group(browser, site) as phones:
        ada, bea = await phones.host(rules={}), await phones.new(NOTE_LINE, size=PHONE)
        urls, frames = set(), []
        bea.page.context.on("request", lambda request: urls.add(request.url))
        bea.page.on("websocket", lambda s: s.on("framereceived", lambda f: frames.append(len(f))))
        await bea.page.goto(phones.link)
        await give_name(bea, "Bea")
        await bea.action("ready").wait_for()
        for _ in range(4):
            await ada.activate("add-bot")
        await expect(bea.page.locator(".who bdi")).to_have_count(6)
        await deal(ada, bea)
        await asyncio.gather(*(play_hand(each, "keyboard", 0.7) for each in (ada, bea)))
        names = {url.partition("/assets/")[2] for url in urls} - {""}
        files = [site.folder / "index.html", *(site.folder / "assets" / name for name in names)]
        page = sum(len(gzip.compress(each.read_bytes())) + 400 for each in files)
        messages = await bea.page.evaluate(BYTES_RECEIVED) + sum(frames)
        print(f"a guest's hand: {page // 1000} kB of files, {messages // 1000} of messages")


async def main(names):
    parts = {each.__name__: each for each in (joining, races, taps, size)}
    with TemporaryDirectory() as folder, static_site(Path(folder)) as site:
        async with launch() as browser, running_relay() as relay:
            for name in names or parts:
                await parts[name](browser, site, relay)


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1:]))
