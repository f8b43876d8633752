"""The worst case, where the others measure the usual one: `python -m bench.worst`."""

import asyncio
import gc
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

import uvloop

from bench.load import Tally
from bench.subject import subject
from cheppalle.server.process.garbage import YOUNG_SECONDS
from cheppalle.server.process.running import prepare_for_many_sockets
from scripts.cluster import postgres
from tests.support.large import repeat_log, stage_long_match, write_long_record
from tests.support.process import COMMAND
from tests.support.server import serving

# Enough that some table moves every few milliseconds.
OTHER_TABLES, DOWNLOADS, MANY_TABLES = 50, 8, 1000


async def beside(server, name, work):
    server.load.tally = tally = Tally()
    before_kb, began_at = server.peak_kb(reset=True), perf_counter()
    outcome = await work
    seconds = perf_counter() - began_at
    await asyncio.sleep(0.3)
    print(
        f"{name}: {seconds:.1f} s; longest wait of {len(tally.waits)} other moves, "
        f"{1000 * max(tally.waits):.0f} ms; {(server.peak_kb() - before_kb) / 1000:.0f} MB more"
        + (f"; statuses {outcome}" if isinstance(outcome, list) else ""),
        flush=True,
    )


async def download(site, path):
    async with site.http.get(site.url + path, auto_decompress=False) as response:
        async for _ in response.content.iter_any():
            pass
        return response.status


async def largest_match(folder, code):
    async with subject("relay") as relay:
        await relay.load.grow_to(OTHER_TABLES)
        await beside(relay, "the relay, left alone", asyncio.sleep(10))
    async with subject("sqlite", folder=folder) as server:
        await server.load.grow_to(OTHER_TABLES)
        await beside(server, "the server, left alone", asyncio.sleep(10))
        site = server.load.site
        await beside(server, "the largest match joined", site.join(code, token="token-0"))
        for route in ("record", "standings"):
            jobs = (download(site, f"/api/tables/{code}/{route}") for _ in range(DOWNLOADS))
            await beside(server, f"its {route}, {DOWNLOADS} at once", asyncio.gather(*jobs))


async def collections():
    for kind in ("relay", "sqlite"):
        async with subject(kind) as server:
            await server.load.grow_to(MANY_TABLES)
            await asyncio.sleep(5)
            reading = await server.read(12 * YOUNG_SECONDS)
            print(
                f"{kind}, {MANY_TABLES} tables, through twelve collections or more: "
                f"slowest {reading.slowest_ms:.0f} ms, p99 {reading.p99_ms:.0f} ms",
                flush=True,
            )


def peak_mb(*arguments):
    """Read while it runs: the kernel's figure at its end includes the parent that forked it."""
    process = subprocess.Popen([*COMMAND, *map(str, arguments)], stdout=subprocess.DEVNULL)
    status, peak = Path(f"/proc/{process.pid}/status"), 0
    while True:
        if "VmHWM" in (text := status.read_text()):
            peak = int(text.partition("VmHWM:")[2].split()[0])
        try:
            assert process.wait(0.02) == 0
        except subprocess.TimeoutExpired:
            continue
        return round(peak / 1000)


def commands(folder, code):
    for times in (1, 10):
        write_long_record(record := folder / "record", 16 * times)
        sheet, as_json = peak_mb("replay", record), peak_mb("replay", record, "--json")
        print(f"replay of {16 * times} MB: {sheet} MB, and {as_json} MB with --json", flush=True)
        repeat_log(folder, code, times)
        with postgres() as database:
            used = peak_mb("copy", "--data", folder, "--database", database.url)
        print(f"copy of {200_000 * times:,} entries: {used} MB", flush=True)


async def main():
    prepare_for_many_sockets()
    with TemporaryDirectory() as name:
        async with serving(folder := Path(name)) as server:
            code = await stage_long_match(server)
        # A collection here would be counted as the server's delay.
        gc.disable()
        await largest_match(folder, code)
        await collections()
        commands(folder, code)


if __name__ == "__main__":
    uvloop.run(main())
