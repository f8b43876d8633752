"""Makes the README's picture, link preview, icons and tiles: `python -m scripts.pictures`."""

import asyncio
from base64 import b64encode
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.async_api import Browser

from cheppalle.table import phases
from tests.support.browser import Tab, launch
from tests.support.server import Server, serving
from tests.support.tour import hand_until, play_staged, whole_hands

ROOT = Path(__file__).parents[1]
STATIC = ROOT / "web" / "static"
TILES = dict.fromkeys(("petals", "dots", "zigzag", "scales", "harlequin", "stripes"), 60) | {
    "cloth": 120
}


def image(data: bytes, style: str, kind: str = "png") -> str:
    return f'<img style="{style}" src="data:image/{kind};base64,{b64encode(data).decode()}">'


async def render(browser: Browser, html: str, size: tuple[int, int], path: Path) -> None:
    page = await browser.new_page(viewport={"width": size[0], "height": size[1]})
    await page.set_content(f'<body style="margin:0">{html}')
    await page.screenshot(
        path=path, omit_background=True, quality=88 if path.suffix == ".jpg" else None
    )


async def table(server: Server, browser: Browser, size: tuple[int, int], seat: int) -> bytes:
    tab = await Tab.open(browser, server.port, size, {"highlight": False}, device_scale_factor=2)
    await play_staged(server, tab, [*whole_hands(4, 3), hand_until(4, 8, 3)], seat)
    return await tab.page.screenshot()


async def tiles(browser: Browser) -> None:
    """The table's patterns as bitmaps, which a slow phone paints much faster than SVG."""
    for name, side in TILES.items():
        source = ROOT / "web" / "src" / "ui" / "tiles" / f"{name}.svg"
        html = image(source.read_bytes(), "display:block;width:100%", "svg+xml")
        await render(browser, html, (side, side), source.with_suffix(".png"))


async def main() -> None:
    phases.COUNTDOWN_SECONDS = 0.1
    with TemporaryDirectory() as data:
        async with serving(Path(data)) as server, launch() as browser:
            await tiles(browser)
            frame = "height:100%;border:7px solid #16204a;box-sizing:border-box;border-radius:"
            screens = image(await table(server, browser, (1280, 800), 0), f"{frame}16px")
            screens += image(await table(server, browser, (390, 780), 2), f"{frame}28px")
            row = "display:flex;gap:20px;height:660px;padding:20px;background:#fff8e8"
            readme = ROOT / "docs" / "images" / "table.jpg"
            await render(browser, f'<div style="{row}">{screens}</div>', (1446, 700), readme)

            tab = await Tab.open(browser, server.port, (1200, 630))
            await tab.go("/")
            await tab.page.locator(".home").evaluate("""(home) => {
                home.style.display = "block";
                home.querySelector(".hero p").remove();
                home.querySelector(".fan").style.fontSize = "46px";
                home.querySelector("h1").style.fontSize = "150px";
                return document.fonts.ready;
            }""")
            await tab.page.screenshot(path=STATIC / "preview.jpg", quality=80)

            icon = (STATIC / "icon.svg").read_bytes()
            html = image(icon, "display:block;width:100%;background:#1b3c8f", "svg+xml")
            for side in (180, 512):
                await render(browser, html, (side, side), STATIC / f"icon-{side}.png")


if __name__ == "__main__":
    asyncio.run(main())
