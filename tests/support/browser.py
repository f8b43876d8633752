"""Chromium, and a player's page as the tests handle it."""

import asyncio
import json
import time
from contextlib import asynccontextmanager

from playwright.async_api import async_playwright, expect

from scripts.browsers import chromium
from tests.support.server import PATIENCE

# Not localhost, so the page is outside a secure context, as it is at a LAN address.
HOST = "table.test"
PHONE = (390, 844)
SIZES = [
    (360, 640),
    (390, 844),
    (667, 375),
    (820, 1180),
    (1366, 768),
    (1920, 1080),
    (360, 560),
    (667, 325),
    (412, 380),
]

_FLAGS = [
    f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--disable-gpu",
    # Or WebRTC would announce names to the local network, and find no route on a machine with none.
    "--disable-features=WebRtcHideLocalIpsWithMdns",
    "--allow-loopback-in-peer-connection",
]

expect.set_options(timeout=PATIENCE * 1000)


@asynccontextmanager
async def launch(*flags):
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=chromium(), args=[*_FLAGS, *flags]
        )
        yield browser
        await browser.close()


class Tab:
    """One person's browser."""

    def __init__(self, page, port):
        self.page = page
        self.origin = f"http://{HOST}:{port}"
        self.seat = 0
        self.errors = []
        self.sent = []
        self._cdp = None
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", self._note_policy_violation)
        page.on("websocket", lambda socket: socket.on("framesent", self._note_frame))

    @classmethod
    async def open(cls, browser, port, size=PHONE, settings=None, *, is_new=False, **options):
        options = {"has_touch": True, "locale": "en-GB", **options}
        context = await browser.new_context(viewport=_viewport(size), **options)
        context.set_default_timeout(PATIENCE * 1000)
        for name, value in (({} if is_new else {"hadLesson": True}) | (settings or {})).items():
            key, text = json.dumps(f"cheppalle:{name}"), json.dumps(json.dumps(value))
            await context.add_init_script(f"try {{ localStorage[{key}] ??= {text} }} catch {{}}")
        return cls(await context.new_page(), port)

    def _note_policy_violation(self, message):
        if "Content Security Policy" in message.text:
            self.errors.append(message.text)

    def _note_frame(self, text):
        self.sent.append(json.loads(text))

    @property
    def moves(self):
        return [message["move"] for message in self.sent if message["type"] == "move"]

    async def go(self, path):
        await self.page.goto(self.origin + path)

    async def twin(self):
        """Another tab of the same browser."""
        other = Tab(await self.page.context.new_page(), 0)
        other.origin, other.errors = self.origin, self.errors
        return other

    async def download(self, action):
        async with self.page.expect_download() as download:
            await self.activate(action)
        return await (await download.value).path()

    async def resize(self, size):
        await self.page.set_viewport_size(_viewport(size))
        await self.settle()

    async def set_text_size(self, percent):
        """As the browser's own setting does."""
        sizes = {"standard": 16 * percent // 100, "fixed": 13 * percent // 100}
        await self.devtools("Page.enable", {})
        await self.devtools("Page.setFontSizes", {"fontSizes": sizes})

    async def settle(self):
        """Wait until the canvas asks for no more frames, and for every animation that will end."""
        await self.page.evaluate("""async () => {
            const frame = () => new Promise(requestAnimationFrame);
            await frame();
            // The ids of callbacks rise by one, so a gap means that the page has asked for one too.
            for (let last = 0, tries = 0; tries < 120; tries++) {
                let id;
                await new Promise((done) => { id = requestAnimationFrame(done) });
                if (id === last + 1) break;
                last = id;
            }
            const ends = (each) => each.effect.getComputedTiming().endTime < 1500;
            await Promise.allSettled(document.getAnimations().filter(ends).map((a) => a.finished));
        }""")

    async def stop_clock(self):
        """From here the page's time moves only by `page.clock.run_for`. Install the clock first."""
        await self.page.clock.pause_at(await self.page.evaluate("() => Date.now() / 1000 + 0.5"))

    async def join(self, code, name):
        await self.go(f"/t/{code}")
        await self.page.get_by_role("textbox").fill(name)
        await self.page.keyboard.press("Enter")
        await expect(self.action("menu")).to_be_visible()

    async def claim(self, code, name, fragment=""):
        """Pick a member's name on the invitation."""
        await self.go(f"/t/{code}{fragment}")
        await self.action("member").filter(has_text=name).click()

    async def activate(self, action, nth=None):
        """As a screen reader does. Two clicks in a row could land on one spot, as a double tap."""
        control = self.action(action) if nth is None else self.action(action).nth(nth)
        await control.scroll_into_view_if_needed()
        await control.dispatch_event("click")

    async def switch(self, name):
        """One of the table's settings."""
        await self.page.locator(".lobby_tableSettings").evaluate(
            "(folded) => { folded.open = true }"
        )
        await self.page.locator(f'[name="{name}"]').dispatch_event("click")

    async def from_menu(self, action):
        await self.activate("menu")
        await self.page.get_by_role("dialog").locator(self.action(action)).dispatch_event("click")

    async def from_home(self, action):
        """What a first visitor finds in the menu, and anyone else on the page."""
        await expect(self.action("daily")).to_be_visible()
        await (self.activate if await self.action(action).count() else self.from_menu)(action)

    async def download_record(self):
        await self.activate("review")
        path = await self.download("record")
        await self.activate("close")
        return path

    async def from_review(self, action):
        await self.activate("review")
        await self.activate(action)

    async def double_tap(self, locator, seconds_apart=0.15):
        x, y = await self.middle(locator)
        began_at = time.time()
        # The events carry their own times, so a slow machine cannot pull the taps apart.
        for at in (began_at, began_at + seconds_apart):
            await self.touch("Start", (0, x, y), at=at)
            await self.touch("End", at=at + 0.02)
            await asyncio.sleep(seconds_apart)

    async def return_to(self, code, seat=0):
        """Take a seat of a staged table."""
        self.seat = seat
        key = f"cheppalle:token:{code}"
        script = f"try {{ sessionStorage['{key}'] ??= '\"token-{seat}\"' }} catch {{}}"
        await self.page.add_init_script(script)
        await self.go(f"/t/{code}")

    async def resume(self, code, seat=0, rivals=()):
        await self.return_to(code, seat)
        await self.activate("ready")
        for rival in rivals:
            await rival.send("ready")
        await self.in_play()

    async def in_play(self):
        await expect(self.action("stuck")).to_be_visible()
        await self.settle()

    def action(self, name):
        return self.page.locator(f'[data-action="{name}"]')

    def pile(self, name, seat=None):
        within = "" if name[0] == "c" else f'[data-seat="{self.seat if seat is None else seat}"] '
        return self.page.locator(f'{within}[data-pile="{name}"]')

    def card(self, card, owner=None):
        return self.page.locator(
            f'[data-card="{card}"][data-owner="{self.seat if owner is None else owner}"]'
        )

    async def cards_in(self, name, seat=None):
        cards = self.pile(name, seat).locator("[data-card]")
        return await cards.evaluate_all("(all) => all.map((each) => each.dataset.card)")

    async def expect_in(self, pile, card, owner=None):
        await expect(self.pile(pile).locator(self.card(card, owner))).to_be_visible()

    async def spot(self, locator):
        """A point near the top of an element: the part of a card that always shows."""
        box = await locator.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + 7

    async def middle(self, locator):
        box = await locator.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    async def touch(self, kind, *points, at=None):
        """A real touch event. `points` are (finger, x, y); `at` is its time, in epoch seconds."""
        fingers = [{"id": finger, "x": x, "y": y} for finger, x, y in points]
        event = {"type": f"touch{kind}", "touchPoints": fingers}
        await self.devtools("Input.dispatchTouchEvent", event | ({"timestamp": at} if at else {}))

    async def tap(self, locator):
        await self.page.touchscreen.tap(*await self.spot(locator))

    async def thumb(self, x, y):
        """A tap to be timed. Any other is stamped, and then held back until the next frame ends."""
        tap = {"x": x, "y": y, "duration": 80, "gestureSourceType": "touch"}
        await self.devtools("Input.synthesizeTapGesture", tap)

    async def devtools(self, command, arguments):
        self._cdp = self._cdp or await self.page.context.new_cdp_session(self.page)
        await self._cdp.send(command, arguments)

    async def drag(self, start, end, *, pause=0.1):
        """With a pause before lifting, it is not a flick."""
        await self.touch("Start", (0, *start))
        for share in (0.3, 0.6, 1):
            point = (a + (b - a) * share for a, b in zip(start, end, strict=True))
            await self.touch("Move", (0, *point))
        await asyncio.sleep(pause)
        await self.touch("End")


def _viewport(size):
    return {"width": size[0], "height": size[1]}
