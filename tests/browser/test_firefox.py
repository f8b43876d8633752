"""Smoke tests in Firefox."""

import asyncio

from tests.support.autoplay import QUICK_GAME
from tests.support.browser import HOST
from tests.support.decks import stacked
from tests.support.firefox import launch_firefox


async def test_firefox_joins_clicks_drags_and_flips(server, tmp_path):
    server.chance.decks = [stacked(), stacked(nerts="AS", work="8H 9S 9C")]
    code = await server.create()
    bea = await server.join(code, name="Bea")
    async with asyncio.timeout(120), launch_firefox(server.http, tmp_path) as browser:
        await browser.go(f"http://{HOST}:{server.port}/t/{code}")
        await browser.drag("#name")
        await browser.type("Ada\ue007")
        await browser.drag('[data-action="ready"]')
        await bea.send("ready")
        await browser.drag('[data-seat="1"] [data-card="AS"]')
        await browser.drag('[data-seat="1"] [data-card="8H"]', '[data-seat="1"] [data-pile="w2"]')
        await browser.type(" ")
        await bea.next("moved", id=3)
        await browser.find('[data-pile="c0"] [data-card="AS"][data-owner="1"]')
    assert [moved["move"] for moved in bea.received("moved")] == ["AS>c0", "8H>w2", "flip"]


async def test_firefox_plays_a_hand_on_its_own_engine_with_the_site_gone(server, site, tmp_path):
    async with asyncio.timeout(240), launch_firefox(server.http, tmp_path) as browser:
        await browser.go(f"{site.url}/")
        await browser.value_of(f"(() => {{ {QUICK_GAME} }})()")
        await browser.find(".home_kept")
        site.stop()
        await browser.go(f"{site.url}/index.html")
        await browser.drag('[data-action="play-bots"]')
        await browser.play_hand()
        assert await browser.value_of("document.querySelectorAll('.track_lane').length") == 2
