"""This checkout's server beside others': `python -m bench.versus CHECKOUT...`.

Each other checkout needs its page built. It runs on this checkout's libraries.
"""

import asyncio
import gc
import sys
from pathlib import Path

import uvloop

from bench.speed import SETTLING_SECONDS
from bench.subject import subject
from cheppalle.server.process.running import prepare_for_many_sockets

SHARED_TABLES, BUSY_TABLES, READING_SECONDS = 200, 600, 30


async def read_together(tables, *servers):
    await asyncio.gather(*(server.load.grow_to(tables) for server in servers))
    await asyncio.sleep(SETTLING_SECONDS)
    return await asyncio.gather(*(server.read(READING_SECONDS) for server in servers))


async def alone(checkout):
    async with subject("sqlite", checkout=checkout) as server:
        (reading,) = await read_together(BUSY_TABLES, server)
    gc.collect()
    return reading


def report(setting, ours, theirs):
    ours_us, theirs_us = ours.microseconds_per_move, theirs.microseconds_per_move
    print(
        f"  {setting}: {ours_us:.0f} µs a move to their {theirs_us:.0f} "
        f"({ours_us / theirs_us:.2f}×), p99 {ours.p99_ms:.1f} ms to {theirs.p99_ms:.1f}",
        flush=True,
    )


async def main(checkouts):
    prepare_for_many_sockets()
    # A collection here would be counted as the server's delay.
    gc.disable()
    for checkout in checkouts:
        print(checkout, flush=True)
        async with subject("sqlite") as ours, subject("sqlite", checkout=checkout) as theirs:
            readings = await read_together(SHARED_TABLES, ours, theirs)
        report(f"{SHARED_TABLES} tables each, at once on one core", *readings)
        report(f"{BUSY_TABLES} tables, in turn", await alone(None), await alone(checkout))


if __name__ == "__main__":
    uvloop.run(main([Path(each).resolve() for each in sys.argv[1:]]))
