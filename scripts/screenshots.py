"""Photographs every screen into screenshots/: `python -m scripts.screenshots [it] [dark] [WxH] …`.

There can be several window sizes. `200%` is a size of text, and `suits=italian` a setting.
"""

import asyncio
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from cheppalle.table import phases
from tests.support.browser import SIZES, Tab, launch
from tests.support.server import serving
from tests.support.tour import tour

FOLDER = Path(__file__).parents[1] / "screenshots"


async def main(arguments: list[str]) -> None:
    language = "it" if "it" in arguments else "en"
    sizes = [
        tuple(map(int, each.split("x"))) for each in arguments if each[0].isdigit() and "x" in each
    ] or SIZES
    pairs = (each.split("=") for each in arguments if "=" in each)
    settings = {name: value == "true" or value for name, value in pairs}
    phases.COUNTDOWN_SECONDS = 0.1
    with TemporaryDirectory() as data:
        async with serving(Path(data)) as server, launch() as browser:
            look = {"locale": language, "color_scheme": "dark" if "dark" in arguments else "light"}
            tab = await Tab.open(browser, server.port, sizes[0], settings, is_new=True, **look)
            for each in arguments:
                if each.endswith("%"):
                    await tab.set_text_size(int(each[:-1]))
            async for screen in tour(server, tab):
                for width, height in sizes:
                    await tab.resize((width, height))
                    path = FOLDER / f"{screen}-{language}-{width}x{height}.png"
                    await tab.page.screenshot(path=path)
            print("\n".join(tab.errors) or f"The pictures are in {FOLDER}.")


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1:]))
