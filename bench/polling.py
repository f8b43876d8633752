"""Plain HTTP beside the socket, in CPU and in races: `python -m bench.polling`."""

import asyncio
import json

import uvloop

from bench.fairness import JITTER, LEAD, RIVAL_LAG, races_won
from bench.load import Seat
from bench.subject import subject
from bench.versus import read_together
from cheppalle.server.process.running import prepare_for_many_sockets
from tests.support.polling import PolledSocket

TABLES, LAG = 25, 0.1


class PolledSeat(Seat):
    @classmethod
    async def open(cls, table):
        seat, site = cls(table), table.load.site
        seat.transport = PolledSocket(site.http, f"{site.url}/api/tables/{table.code}")
        await seat.transport.connect()
        seat.reader = asyncio.create_task(seat._read())
        seat.send(b'{"type":"join","name":"Player"}')
        return seat

    def send(self, payload):
        self.transport.send(json.loads(payload))

    async def _read(self):
        async for message in self.transport:
            self._hear(message.data.encode())


async def cpu():
    async with subject("sqlite") as sockets, subject("sqlite") as polls:
        polls.load.kind_of_seat = PolledSeat
        readings = await read_together(TABLES, sockets, polls)
    for name, reading in zip(("socket", "polling"), readings, strict=True):
        cost = reading.microseconds_per_move
        print(
            f"{name}: {cost:.0f} µs a move ({cost / readings[0].microseconds_per_move:.1f}×), "
            f"p99 {reading.p99_ms:.0f} ms"
        )


async def races():
    for polls, rival_lag, lead in (
        ((False, False), RIVAL_LAG, LEAD),
        ((True, False), RIVAL_LAG, LEAD),
        ((False, True), LAG, LEAD),
        ((True, True), LAG, LEAD),
        ((True, False), RIVAL_LAG, 0),
    ):
        won = await races_won((LAG, rival_lag), lead, JITTER, polls, seconds_apart=0.4)
        print(f"polling {polls}, round trips {LAG, rival_lag}, {lead} s sooner: {won}", flush=True)


async def main():
    prepare_for_many_sockets()
    await cpu()
    await races()


if __name__ == "__main__":
    uvloop.run(main())
