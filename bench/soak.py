"""Memory and bytes while tables come and go: `python -m bench.soak [MINUTES]`."""

import asyncio
import sys

import uvloop

from bench.load import Tally
from bench.subject import subject
from cheppalle.server.process.running import prepare_for_many_sockets

TABLES = 150
LIFETIME_SECONDS = 100


async def main(minutes):
    prepare_for_many_sockets()
    loop = asyncio.get_running_loop()
    async with subject("sqlite") as server:
        await server.load.grow_to(TABLES)
        began_at, tables, tally = loop.time(), TABLES, Tally()
        for minute in range(1, minutes + 1):
            while loop.time() < began_at + 60 * minute:
                server.load.close_oldest()
                await asyncio.gather(
                    server.load.observe(LIFETIME_SECONDS / TABLES, tally),
                    server.load.grow_to(TABLES),
                )
                tables += 1
            print(
                f"minute {minute:2}: {server.resident_kb() / 1000:.1f} MB, {tables} tables so far, "
                f"{tally.bytes_per_move:.0f} + {tally.ping_bytes_per_move:.0f} B/move",
                flush=True,
            )


if __name__ == "__main__":
    uvloop.run(main(int(sys.argv[1]) if len(sys.argv) > 1 else 15))
