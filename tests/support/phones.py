"""Browsers that share only a file server and a relay, with coturn for those that need it."""

import asyncio
import json
import shutil
import signal
import socket
import subprocess
from contextlib import asynccontextmanager, suppress
from tempfile import TemporaryDirectory

from nostr_sdk import LocalRelayBuilder, RateLimit
from playwright.async_api import expect

from scripts.cluster import free_ports
from tests.support.cloudflared import eventually

# It has room for the rivals' wastes.
LAPTOP = (1024, 768)
QUICK_RULES = {"nerts_size": 2, "work_piles": 6, "flip": 1, "hands": 2}

# As behind a carrier's NAT: only TURN gets through.
ONLY_BY_TURN = """{
    const Real = RTCPeerConnection;
    window.RTCPeerConnection = function (options) {
        return new Real({ ...options, iceTransportPolicy: "relay" });
    };
}"""
SET_HIDDEN = """(hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
}"""


def clock_ahead(minutes):
    return f"{{ const now = Date.now; Date.now = () => now() + {minutes} * 60000 }}"


class Relay:
    def __init__(self, relay, host, port):
        self.port, self.url = port, f"ws://{host}:{port}"
        self.events = []
        """All that it has passed on."""
        self.stop = relay.shutdown


@asynccontextmanager
async def running_relay(http=None, *, refuses=False, host="127.0.0.1"):
    """With `http`, its events are collected."""
    (port,) = free_ports(1)
    builder = LocalRelayBuilder().addr(host).port(port)
    builder = builder.rate_limit(RateLimit(max_reqs=500, notes_per_minute=600))
    running = (builder.min_pow(40) if refuses else builder).build()
    await running.run()
    relay = Relay(running, host, port)

    async def collect():
        async with http.ws_connect(relay.url) as listening:
            await listening.send_json(["REQ", "all", {}])
            async for message in listening:
                relay.events += json.loads(message.data)[2:]

    collecting = asyncio.create_task(collect()) if http else None
    try:
        yield relay
    finally:
        if collecting:
            collecting.cancel()
        running.shutdown()


class Turn:
    def __init__(self, process, host, port):
        self.port = port
        self.stun, self.turn = f"stun:{host}:{port}", f"turn:family:secret@{host}:{port}"
        self._process = process

    def silence(self, is_silent=True):
        """Whatever passes through it is cut off, with no sign."""
        self._process.send_signal(signal.SIGSTOP if is_silent else signal.SIGCONT)


@asynccontextmanager
async def running_coturn(host="127.0.0.1"):
    assert shutil.which("turnserver"), "coturn is not installed: run `make browser`"
    (port,) = free_ports(1)

    def is_listening():
        with suppress(OSError), socket.create_connection((host, port)):
            return True
        return False

    with TemporaryDirectory() as folder:
        flags = f"""-n --no-cli --no-tls --no-dtls --listening-ip={host} --relay-ip={host}
            --listening-port={port} --lt-cred-mech --user=family:secret --realm=test
            --relay-threads=0 --allow-loopback-peers --log-file=stdout
            --pidfile={folder}/pid --db={folder}/db"""
        process = await asyncio.create_subprocess_exec(
            "turnserver", *flags.split(), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        )
        try:
            await eventually(is_listening)
            yield Turn(process, host, port)
        finally:
            process.kill()
            await process.wait()


class Phones:
    def __init__(self, site, new_tab):
        self.site, self._new_tab = site, new_tab
        self.link = None

    async def new(self, *scripts, size=LAPTOP, **options):
        tab = await self._new_tab(size, origin=self.site.url, reduced_motion="reduce", **options)
        for script in scripts:
            await tab.page.context.add_init_script(script)
        tab.page.on("dialog", lambda dialog: dialog.accept())
        return tab

    async def host(self, *scripts, name="Ada", rules=QUICK_RULES, **options):
        """By the steps that other programs are promised."""
        tab = await self.new(*scripts, settings={"houseRules": rules}, **options)
        await tab.go("/")
        await tab.action("invite").click()
        await expect(tab.action("invite")).to_be_hidden()
        await give_name(tab, name)
        self.link = await tab.page.locator("[data-link]").get_attribute("data-link")
        return tab

    async def arrive(self, name, *scripts, **options):
        tab = await self.new(*scripts, **options)
        await tab.page.goto(self.link)
        await give_name(tab, name)
        return tab

    async def guest(self, name, *scripts, **options):
        tab = await self.arrive(name, *scripts, **options)
        await expect(tab.action("menu")).to_be_visible()
        return tab


async def give_name(tab, name):
    await tab.page.get_by_role("textbox").fill(name)
    await tab.page.keyboard.press("Enter")


async def deal(*tabs):
    """They are in the order of their seats."""
    for seat, tab in enumerate(tabs):
        tab.seat = seat
        await tab.activate("ready")
    for tab in tabs:
        await tab.in_play()


async def flip_seen(tab, witness):
    """Flips, and returns the waste's top card once the table has told the witness of it."""
    before = await tab.cards_in("waste")
    await tab.page.keyboard.press("Space")
    (card,) = (await tab.cards_in("waste"))[-1:]
    assert [card] != before[-1:]
    await expect(
        witness.pile("waste", tab.seat).locator(witness.card(card, tab.seat))
    ).to_be_attached()
    return card
