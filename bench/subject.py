"""A server under measurement: in its own process, on its own core. Linux only."""

import os
import sys
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time

from bench.load import SEATS, Load
from tests.support.process import COMMAND, running, serve_arguments
from tests.support.server import Site, http_session

CORES = sorted(os.sched_getaffinity(0))


@dataclass
class Reading:
    tables: int
    microseconds_per_move: float
    p99_ms: float
    bytes_per_move: float
    ping_bytes_per_move: float
    server_busy: float
    load_busy: float
    lost_sockets: int
    kb_per_table: float = 0


class Subject:
    def __init__(self, process, load):
        self.pid, self.load = process.pid, load

    def cpu_seconds(self):
        """Of all its threads, in the kernel too."""
        fields = Path(f"/proc/{self.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def resident_kb(self):
        pages = int(Path(f"/proc/{self.pid}/statm").read_text().split()[1])
        return pages * os.sysconf("SC_PAGE_SIZE") / 1000

    async def read(self, seconds):
        server_before, load_before = self.cpu_seconds(), process_time()
        tally = await self.load.observe(seconds)
        used, moves = self.cpu_seconds() - server_before, len(tally.waits)
        return Reading(
            tables=len(self.load.tables),
            microseconds_per_move=1e6 * used / moves,
            p99_ms=1000 * sorted(tally.waits)[int(0.99 * moves)],
            bytes_per_move=(tally.bytes_in - tally.ping_bytes) / moves / SEATS,
            ping_bytes_per_move=tally.ping_bytes / moves / SEATS,
            server_busy=used / seconds,
            load_busy=(process_time() - load_before) / seconds,
            lost_sockets=tally.lost_sockets,
        )


@asynccontextmanager
async def subject(kind, *flags):
    """`kind` is "relay", or anything else for the real server with these flags."""
    with TemporaryDirectory() as data:
        is_relay = kind == "relay"
        command = [sys.executable, "-m", "bench.relay"] if is_relay else COMMAND
        arguments = () if is_relay else (*serve_arguments(data), *flags)
        os.sched_setaffinity(0, CORES[:1])
        with running(*arguments, command=command) as process:
            os.sched_setaffinity(0, CORES[1:] or CORES)
            async with http_session() as http:
                load = Load(Site(process.url, http), is_relay)
                try:
                    yield Subject(process, load)
                finally:
                    while load.tables:
                        load.close_oldest()
                    os.sched_setaffinity(0, CORES)
