"""A host and a guest in two homes, each behind its own NAT: `python -m bench.two_homes`.

The homes, their routers and the internet are network namespaces, so nothing leaves the machine.
It needs root, iproute2, nftables and coturn.
"""

import asyncio
import shutil
import subprocess
import sys
from contextlib import AsyncExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from playwright.async_api import async_playwright

from scripts.browsers import chromium
from tests.support.browser import Tab
from tests.support.phones import Phones, deal, flip_seen, running_coturn, running_relay
from tests.support.site import static_site

INTERNET, SERVER = "cheppalle-net", "198.51.100.1"
HOMES = 1, 2
# A router that answered an early packet itself would use up the port that the home needs.
ROUTER_RULES = """flush ruleset
table ip router {
    chain leaving { type nat hook postrouting priority srcnat; oifname wan masquerade %s; }
    chain arriving { type filter hook input priority filter; iifname wan drop; }
}"""


def run(*commands, text=None):
    for each in commands:
        subprocess.run(each.split(), check=True, input=text, text=True)


def names_in(n):
    return f"cheppalle-home{n}", f"cheppalle-router{n}"


def set_router(n, *, is_carrier):
    """A carrier's gives each flow a random port, which STUN cannot foretell."""
    ports = "fully-random" if is_carrier else ""
    run(f"ip netns exec {names_in(n)[1]} nft -f -", text=ROUTER_RULES % ports)


def give_address(n, last):
    home = names_in(n)[0]
    run(
        f"ip -n {home} addr flush dev wifi",
        f"ip -n {home} addr add 192.168.{n}.{last}/24 dev wifi",
        f"ip -n {home} route replace default via 192.168.{n}.1",
    )


@contextmanager
def networks():
    names = [INTERNET, *(name for n in HOMES for name in names_in(n))]
    try:
        for name in names:
            run(f"ip netns add {name}", f"ip -n {name} link set lo up")
        run(
            f"ip -n {INTERNET} link add wires up type bridge",
            f"ip -n {INTERNET} addr add {SERVER}/24 dev wires",
        )
        for n in HOMES:
            home, router = names_in(n)
            run(
                f"ip -n {INTERNET} link add to{n} up type veth peer wan netns {router}",
                f"ip -n {INTERNET} link set to{n} master wires",
                f"ip -n {router} link add lan up type veth peer wifi netns {home}",
                f"ip -n {router} addr add {SERVER}{n}/24 dev wan",
                f"ip -n {router} addr add 192.168.{n}.1/24 dev lan",
                f"ip -n {router} link set wan up",
                f"ip -n {home} link set wifi up",
            )
            run(f"ip netns exec {router} dd status=none of=/proc/sys/net/ipv4/ip_forward", text="1")
            give_address(n, 2)
            set_router(n, is_carrier=False)
        yield
    finally:
        for name in names:
            subprocess.run(["ip", "netns", "del", name], check=False)


async def phones_at(n, site, playwright, stack):
    program = site.folder.parent / f"chromium-{n}"
    real = chromium() or playwright.chromium.executable_path
    program.write_text(
        f'#!/bin/sh\nexec {shutil.which("ip")} netns exec {names_in(n)[0]} {real} "$@"\n'
    )
    program.chmod(0o755)
    browser = await playwright.chromium.launch(executable_path=program, args=["--no-proxy-server"])
    stack.push_async_callback(browser.close)

    async def new_tab(size, origin, **options):
        tab = await Tab.open(browser, 0, size, **options)
        tab.origin = origin
        return tab

    return Phones(site, new_tab)


async def timed(name, step):
    began = perf_counter()
    result = await step
    print(f"  {name}: {perf_counter() - began:.1f} s", flush=True)
    return result


async def trial(site, playwright, *, gets_through):
    async with AsyncExitStack() as stack:
        first, second = [await phones_at(n, site, playwright, stack) for n in HOMES]
        ada = await first.host(rules={})
        second.link = first.link
        if not gets_through:
            began, bea = perf_counter(), await second.arrive("Bea")
            await bea.page.locator('[data-absence="no_route"]').wait_for()
            await ada.page.locator("[data-link]").get_by_text("Someone tried").wait_for()
            print(f"  no route, and both are told: {perf_counter() - began:.1f} s", flush=True)
            return
        bea = await timed("from the link to the lobby", second.guest("Bea"))
        await deal(ada, bea)
        card = await flip_seen(bea, ada)
        give_address(1, 3)
        outage = bea.page.locator("[data-outage]")

        async def comes_back():
            await outage.wait_for()
            await outage.wait_for(state="detached", timeout=90_000)

        await timed("back after the host's address changes", comes_back())
        await deal(ada, bea)
        assert (await bea.cards_in("waste"))[-1] == card
        give_address(1, 2)


async def on_the_internet():
    with TemporaryDirectory() as folder, static_site(Path(folder), SERVER) as site:
        async with (
            async_playwright() as playwright,
            running_relay(host=SERVER) as relay,
            running_coturn(SERVER) as coturn,
        ):
            for name, is_carrier, ice in (
                ("two homes, with STUN", False, [coturn.stun]),
                ("a carrier's NAT, with STUN", True, [coturn.stun]),
                ("a carrier's NAT, with TURN", True, [coturn.stun, coturn.turn]),
            ):
                print(name, flush=True)
                set_router(2, is_carrier=is_carrier)
                site.publish(relays=[relay.url], ice=ice)
                await trial(site, playwright, gets_through=not is_carrier or coturn.turn in ice)


if __name__ == "__main__":
    if sys.argv[1:] == ["inside"]:
        asyncio.run(on_the_internet())
    else:
        with networks():
            run(f"ip netns exec {INTERNET} {sys.executable} -m bench.two_homes inside")
