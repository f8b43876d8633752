"""Films a real hand on a laptop and on a phone, for the README."""

import asyncio
from base64 import b64decode
from bisect import bisect
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from time import time
from typing import Any

from PIL import Image, ImageDraw
from playwright.async_api import Browser, Error

from tests.support.autoplay import play_hand
from tests.support.browser import Tab
from tests.support.decks import random_decks
from tests.support.server import Server

FRAMES_A_SECOND = 20
# In seconds from the countdown's start: the deal, and then the middle of the hand.
SCENES = (0.2, 2.2), (20, 28)
LAPTOP, PHONE = (1100, 720), (350, 720)
MARGIN, RIM = 22, 7


class Camera:
    """Keeps every frame that a tab shows, with its time."""

    def __init__(self) -> None:
        self._times: list[float] = []
        self._frames: list[str] = []

    async def start(self, tab: Tab) -> None:
        cdp = await tab.page.context.new_cdp_session(tab.page)

        async def keep(frame: dict[str, Any]) -> None:
            self._times.append(frame["metadata"]["timestamp"])
            self._frames.append(frame["data"])
            # The tab may have closed since.
            with suppress(Error):
                await cdp.send("Page.screencastFrameAck", {"sessionId": frame["sessionId"]})

        cdp.on("Page.screencastFrame", keep)
        await cdp.send("Page.startScreencast", {"format": "jpeg", "quality": 95})

    def at(self, moment: float) -> Image.Image:
        frame = self._frames[max(0, bisect(self._times, moment) - 1)]
        return Image.open(BytesIO(b64decode(frame)))


def side_by_side(screens: list[Image.Image]) -> Image.Image:
    width = sum(each.width + MARGIN for each in screens) + MARGIN
    picture = Image.new("RGB", (width, screens[0].height + 2 * MARGIN), "#fff8e8")
    x = MARGIN
    for screen in screens:
        picture.paste(screen, (x, MARGIN))
        box = x - RIM, MARGIN - RIM, x + screen.width + RIM, MARGIN + screen.height + RIM
        ImageDraw.Draw(picture).rounded_rectangle(box, 20, outline="#16204a", width=RIM + 1)
        x += screen.width + MARGIN
    return picture


async def film_a_hand(server: Server, browser: Browser, path: Path) -> None:
    server.chance.decks = random_decks(4, 8)
    code, tabs, cameras = await server.create(), [], [Camera(), Camera()]
    for name, size in (("Ada", LAPTOP), ("Nonna", PHONE)):
        tabs.append(
            tab := await Tab.open(
                browser, server.port, size, {"matchesPlayed": 1, "highlight": True}
            )
        )
        await tab.join(code, name)
        tab.seat = len(tabs) - 1
    for bot in range(2):
        await tabs[0].activate("add-bot")
        await tabs[0].action("seat").nth(len(tabs) - 1 + bot).press("Enter")
        for _ in range(3):
            await tabs[0].action("faster").press("Enter")
        await tabs[0].activate("close")
    for tab, camera in zip(tabs, cameras, strict=True):
        await tab.page.get_by_text("Nonna").first.wait_for()
        await camera.start(tab)
        await tab.activate("ready")
    await tabs[0].pile("stock").wait_for()
    start = time()
    players = [asyncio.create_task(play_hand(tab, "mouse", 0.7)) for tab in tabs]
    await asyncio.sleep(SCENES[-1][1])
    for tab, player in zip(tabs, players, strict=True):
        player.cancel()
        await tab.page.context.close()
    moments = (
        start + first + n / FRAMES_A_SECOND
        for first, last in SCENES
        for n in range(round((last - first) * FRAMES_A_SECOND))
    )
    first, *rest = (side_by_side([each.at(moment) for each in cameras]) for moment in moments)
    options = {"duration": 1000 // FRAMES_A_SECOND, "quality": 62, "minimize_size": True}
    await asyncio.to_thread(first.save, path, save_all=True, append_images=rest, **options)
