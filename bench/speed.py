"""CPU, memory, bytes and capacity, beside the relay: `python -m bench.speed [TABLES ...]`."""

import asyncio
import gc
import os
import sys

import uvloop

from bench.load import DraggingSeat, PageSeat
from bench.subject import CORES, subject
from cheppalle.server.process.running import prepare_for_many_sockets
from scripts.cluster import postgres

STEPS = (100, 500, 750, 1000, 1125, 1250, 1500, 1750, 2000, 2250, 2500)
SHARED_STEPS = (50, 100, 500)
SETTLING_SECONDS = 5
READING_SECONDS = 20
SLOWEST_P99_MS = 50


async def climb(kind, steps, database=None):
    """Readings at each step up to 1,000 tables, and on from there while the p99 holds."""
    readings = {}
    async with subject(kind, database) as server:
        empty_kb = server.resident_kb()
        for tables in steps:
            await server.load.grow_to(tables)
            await asyncio.sleep(SETTLING_SECONDS)
            reading = readings[tables] = await server.read(READING_SECONDS)
            reading.kb_per_table = (server.resident_kb() - empty_kb) / tables
            print(
                f"{kind:10} {tables:5} tables  {reading.microseconds_per_move:4.0f} µs/move  "
                f"p99 {reading.p99_ms:5.1f} ms  {reading.kb_per_table:3.0f} kB/table  "
                f"{reading.bytes_per_move:3.0f} + {reading.ping_bytes_per_move:.0f} B/move  "
                f"busy {reading.server_busy:4.0%}, load {reading.load_busy:4.0%}"
                + (f", database {reading.database_microseconds:.0f} µs/move" if database else ""),
                flush=True,
            )
            if tables >= 1000 and not holds(reading):
                break
    gc.collect()
    return readings


async def side_by_side():
    """Both at once on one core, so that the machine's drift between two climbs cancels out."""
    print("\nSQLite and the relay at the same time")
    async with subject("relay") as relay, subject("sqlite") as sqlite:
        for tables in SHARED_STEPS:
            await asyncio.gather(relay.load.grow_to(tables), sqlite.load.grow_to(tables))
            await asyncio.sleep(SETTLING_SECONDS)
            readings = await asyncio.gather(*(s.read(READING_SECONDS) for s in (sqlite, relay)))
            ours, baseline = (each.microseconds_per_move for each in readings)
            print(f"  {tables:5} tables: CPU {ours:.0f} to {baseline:.0f}, {ours / baseline:.2f}×")


async def with_hands(tables=200):
    print(f"\nWith every card dragged and its hand shown, and without: {tables} tables each")
    async with subject("sqlite") as shown, subject("sqlite") as plain:
        shown.load.kind_of_seat = DraggingSeat
        await asyncio.gather(shown.load.grow_to(tables), plain.load.grow_to(tables))
        await asyncio.sleep(SETTLING_SECONDS)
        for each in await asyncio.gather(*(s.read(READING_SECONDS) for s in (shown, plain))):
            print(
                f"  {each.microseconds_per_move:4.0f} µs/move  p99 {each.p99_ms:5.1f} ms  "
                f"{each.bytes_per_move:3.0f} B/move"
            )


async def with_bots(tables=200):
    print(f"\nOne person and three bots, beside four people: {tables} tables each")
    for level in (4, 8):
        async with subject("sqlite") as mixed, subject("sqlite") as people:
            mixed.load.kind_of_seat, mixed.load.bots, mixed.load.bot_level = PageSeat, 3, level
            await asyncio.gather(mixed.load.grow_to(tables), people.load.grow_to(tables))
            await asyncio.sleep(SETTLING_SECONDS)
            readings = await asyncio.gather(*(s.read(READING_SECONDS) for s in (mixed, people)))
            ours, baseline = (each.microseconds_per_move for each in readings)
            print(f"  level {level}: CPU {ours:.0f} to {baseline:.0f}, {ours / baseline:.2f}×")


def holds(reading):
    return reading.p99_ms < SLOWEST_P99_MS and not reading.lost_sockets


def capacity(readings):
    return max((tables for tables, reading in readings.items() if holds(reading)), default=0)


def compare(name, ours, baseline):
    print(f"\n{name}")
    for tables in sorted(ours.keys() & baseline.keys()):
        one, other = ours[tables], baseline[tables]
        print(
            f"  {tables:5} tables:"
            f" CPU {one.microseconds_per_move / other.microseconds_per_move:.2f}×,"
            f" memory {one.kb_per_table / other.kb_per_table:.2f}×"
        )
    print(f"  tables with p99 under {SLOWEST_P99_MS} ms: {capacity(ours)} to {capacity(baseline)}")


async def main(steps):
    prepare_for_many_sockets()
    # A collection here would be counted as the server's delay.
    gc.disable()
    relay, sqlite = await climb("relay", steps), await climb("sqlite", steps)
    # The database shares the load's core, and its own CPU is read apart from the node's.
    os.sched_setaffinity(0, CORES[1:] or CORES)
    with postgres() as database:
        os.sched_setaffinity(0, CORES)
        shared = await climb("postgresql", [n for n in steps if n <= 1000], database)
    compare("SQLite beside the relay", sqlite, relay)
    compare("PostgreSQL beside SQLite", shared, sqlite)
    await side_by_side()
    await with_hands()
    await with_bots()


if __name__ == "__main__":
    uvloop.run(main([int(each) for each in sys.argv[1:]] or STEPS))
