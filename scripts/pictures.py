"""Makes the README's picture, the link preview and the icons: `python -m scripts.pictures`."""

import asyncio
from base64 import b64encode
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.async_api import Browser

from scripts.film import film_a_hand
from tests.support.browser import Tab, launch
from tests.support.server import serving

ROOT = Path(__file__).parents[1]
STATIC = ROOT / "web" / "static"


async def icons(browser: Browser) -> None:
    source = f"data:image/svg+xml;base64,{b64encode((STATIC / 'icon.svg').read_bytes()).decode()}"
    style = "display:block;width:100%;background:#1b3c8f"
    for side in (180, 512):
        page = await browser.new_page(viewport={"width": side, "height": side})
        await page.set_content(f'<body style="margin:0"><img style="{style}" src="{source}">')
        await page.screenshot(path=STATIC / f"icon-{side}.png")


async def main() -> None:
    with TemporaryDirectory() as data:
        async with serving(Path(data)) as server, launch() as browser:
            await film_a_hand(server, browser, ROOT / "docs" / "images" / "table.webp")

            tab = await Tab.open(browser, server.port, (1200, 630))
            await tab.go("/")
            await tab.page.locator(".home_home").evaluate("""(home) => {
                home.style.display = "block";
                home.querySelector(".home_hero p").remove();
                home.querySelector(".home_hero .row").remove();
                home.querySelector(".home_fan").style.fontSize = "46px";
                home.querySelector("h1").style.fontSize = "150px";
                return document.fonts.ready;
            }""")
            await tab.page.screenshot(path=STATIC / "preview.jpg", quality=80)
            await icons(browser)


if __name__ == "__main__":
    asyncio.run(main())
