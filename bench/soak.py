"""Memory and bytes while tables come and go: `python -m bench.soak [MINUTES]`."""

import asyncio
import sys

import uvloop

from bench.load import SEATS
from bench.subject import subject
from cheppalle.server.running import prepare_for_many_sockets

TABLES = 150
LIFETIME_SECONDS = 100


async def main(minutes):
    prepare_for_many_sockets()
    loop = asyncio.get_running_loop()
    async with subject("sqlite") as server:
        await server.load.grow_to(TABLES)
        began_at, tables = loop.time(), TABLES
        deliveries = received = pings = 0
        for minute in range(1, minutes + 1):
            while loop.time() < began_at + 60 * minute:
                server.load.close_oldest()
                tally, _ = await asyncio.gather(
                    server.load.observe(LIFETIME_SECONDS / TABLES), server.load.grow_to(TABLES)
                )
                tables += 1
                deliveries += len(tally.waits) * SEATS
                received += tally.bytes_in - tally.ping_bytes
                pings += tally.ping_bytes
            print(
                f"minute {minute:2}: {server.resident_kb() / 1000:.1f} MB, {tables} tables so far, "
                f"{received / deliveries:.0f} + {pings / deliveries:.0f} B/move",
                flush=True,
            )


if __name__ == "__main__":
    uvloop.run(main(int(sys.argv[1]) if len(sys.argv) > 1 else 15))
