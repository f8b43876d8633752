"""A server under measurement: in its own process, on its own core. Linux only."""

import os
import re
import sys
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time

from bench.load import Load, Tally
from tests.support.process import COMMAND, running, serve_arguments
from tests.support.server import Site, http_session

CORES = sorted(os.sched_getaffinity(0))


@dataclass
class Reading:
    tables: int
    microseconds_per_move: float
    p99_ms: float
    slowest_ms: float
    bytes_per_move: float
    ping_bytes_per_move: float
    server_busy: float
    load_busy: float
    lost_sockets: int
    database_microseconds: float
    """Per move, in PostgreSQL's own processes."""
    kb_per_table: float = 0


def _cpu_seconds(pid):
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


class Subject:
    def __init__(self, process, load, database_pid):
        self.pid, self.load, self.database_pid = process.pid, load, database_pid

    def cpu_seconds(self):
        """Of all its threads, in the kernel too."""
        return _cpu_seconds(self.pid)

    def database_seconds(self):
        if self.database_pid is None:
            return 0
        children = Path(f"/proc/{self.database_pid}/task/{self.database_pid}/children").read_text()
        return sum(map(_cpu_seconds, children.split()))

    def resident_kb(self):
        pages = int(Path(f"/proc/{self.pid}/statm").read_text().split()[1])
        return pages * os.sysconf("SC_PAGE_SIZE") / 1000

    def peak_kb(self, *, reset=False):
        if reset:
            Path(f"/proc/{self.pid}/clear_refs").write_text("5")
        return int(re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{self.pid}/status").read_text())[1])

    async def read(self, seconds):
        server_before, load_before = self.cpu_seconds(), process_time()
        database_before = self.database_seconds()
        tally = Tally()
        await self.load.observe(seconds, tally)
        used, moves = self.cpu_seconds() - server_before, len(tally.waits)
        return Reading(
            tables=len(self.load.tables),
            microseconds_per_move=1e6 * used / tally.moves,
            p99_ms=1000 * sorted(tally.waits)[int(0.99 * moves)],
            slowest_ms=1000 * max(tally.waits),
            bytes_per_move=tally.bytes_per_move,
            ping_bytes_per_move=tally.ping_bytes_per_move,
            server_busy=used / seconds,
            load_busy=(process_time() - load_before) / seconds,
            database_microseconds=1e6 * (self.database_seconds() - database_before) / moves,
            lost_sockets=tally.lost_sockets,
        )


@asynccontextmanager
async def subject(kind, database=None, checkout=None, folder=None, command=COMMAND):
    """`kind` is "relay", or anything else for the real server: on `database`, or else SQLite."""
    flags = ("--database", database.url) if database else ()
    environment = os.environ | ({"PYTHONPATH": str(checkout / "src")} if checkout else {})
    with TemporaryDirectory() as data:
        is_relay = kind == "relay"
        command = [sys.executable, "-m", "bench.relay"] if is_relay else command
        arguments = () if is_relay else (*serve_arguments(folder or data), *flags)
        os.sched_setaffinity(0, CORES[:1])
        with running(*arguments, command=command, env=environment) as process:
            os.sched_setaffinity(0, CORES[1:] or CORES)
            async with http_session() as http:
                load = Load(Site(process.url, http), is_relay)
                try:
                    yield Subject(process, load, database and database.pid)
                finally:
                    while load.tables:
                        load.close_oldest()
                    os.sched_setaffinity(0, CORES)
