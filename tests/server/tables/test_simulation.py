"""The real tables, outbox and committer, under a network and a disk that do their worst.

For a long run: `HANDS=2000 pytest tests/server/tables/test_simulation.py`.
"""

import asyncio
import json
import os
from collections import Counter, deque
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from cheppalle import Rules
from cheppalle.server.limits.heavy_work import HeavyWork
from cheppalle.server.sockets.reading import Reader
from cheppalle.server.sockets.websocket import SocketConnection
from cheppalle.server.tables.registry import TableRegistry
from cheppalle.store.contract import Claim, StoreError
from cheppalle.table.chance import Chance
from cheppalle.table.log.entries import decode_entry
from tests.support.audit import audit, face_up
from tests.support.logs import fold
from tests.support.player import Player
from tests.support.virtual_time import run_in_virtual_time

HANDS = int(os.environ.get("HANDS", "100"))


class Disk:
    """One process's hold on the log. A write takes time, and may fail before or after it lands."""

    def __init__(self, world):
        self.world = world
        self.is_dead = False

    async def claim(self, code, *, take_over):
        if self.is_dead:
            raise StoreError("no")
        log = self.world.log
        start = next(n for n in reversed(range(len(log))) if log[n].startswith(b'["checkpoint"'))
        return Claim(0, range(start, len(log)))

    async def entries(self, code, span):
        return self.world.log[span.start : span.stop]

    async def lapsed(self, epochs):
        return set()

    def release(self, code):
        pass

    async def create(self, code, first):
        self.world.log.append(first)
        return True

    async def append(self, rows, epochs, *, durable):
        await self._take_time()
        assert rows[0].seq == len(self.world.log)
        self.world.log += [row.body for row in rows]
        await self._take_time()
        return set()

    async def _take_time(self):
        await asyncio.sleep(self.world.random.uniform(0, 0.05))
        if self.is_dead or self.world.strikes("failed writes", 0.004):
            raise StoreError("no")


class Wire:
    """One socket. Each way keeps its order, and what is on its way is lost when it is cut."""

    def __init__(self, world, player, code):
        self.world, self.player = world, player
        self.is_cut = False
        self._queues = {"up": deque(), "down": deque()}
        self._arrived = asyncio.Queue()
        self._serving = asyncio.create_task(self._serve(world.tables, code))

    def _carry(self, way, arrive, data):
        def deliver():
            data = self._queues[way].popleft()
            if not self.is_cut:
                arrive(data)

        self._queues[way].append(data)
        asyncio.get_running_loop().call_later(self.world.random.uniform(0, 0.3), deliver)

    def send(self, request):
        self._carry("up", self._arrived.put_nowait, json.dumps(request))

    async def _serve(self, tables, code):
        reader = Reader(tables, code, SocketConnection(self))
        while text := await self._arrived.get():
            await reader.read(text)
        reader.close()

    def _hear(self, data):
        if data.startswith(b'{"type":"ping"'):
            self.send({"type": "pong", "id": json.loads(data)["id"]})
        else:
            self.player.hear(data)

    def write(self, frame):
        if frame[0] == 0x81:
            self._carry("down", self._hear, frame[4 if frame[1] == 126 else 2 :])

    def abort(self):
        if not self.is_cut:
            self.is_cut, self.player.is_seated = True, False
            # The server finds out later, perhaps after the player is back.
            delay = self.world.random.uniform(0, 4)
            asyncio.get_running_loop().call_later(delay, self._arrived.put_nowait, None)

    def is_closing(self):
        return self.is_cut

    def get_write_buffer_size(self):
        return 0


class World:
    def __init__(self, seed):
        self.random, self.chance = Random(seed), Chance(seed)
        self.log = []
        self.faults = Counter()
        self.is_calm = True
        self.wires = {}
        self.start_server()

    def start_server(self):
        self.disk = Disk(self)
        self.tables = TableRegistry(self.disk, HeavyWork(clock=lambda: 0), self.chance)

    def strikes(self, fault, odds):
        does = not self.is_calm and self.random.random() < odds
        self.faults[fault] += does
        return does

    def crash(self):
        self.disk.is_dead = True
        for wire in self.wires.values():
            wire.abort()
        self.start_server()

    async def play(self, player, code):
        while True:
            wire = self.wires.get(player)
            if wire is None or wire.is_cut:
                wire = self.wires[player] = Wire(self, player, code)
                player.send = wire.send
                player.connected()
            elif self.strikes("drops", 0.004):
                wire.abort()
            elif self.strikes("crashes", 0.002):
                self.crash()
            elif player.is_seated and self.strikes("resends", 0.02):
                player.resend()
            elif player.wants_more and (move := player.choice()):
                for _ in range(self.random.choice([1, 1, 4]) if move == "flip" else 1):
                    player.move(move)
            await asyncio.sleep(self.random.uniform(0.1, 0.9))


async def simulate(seed, size):
    world = World(seed)
    code = await world.tables.create(Rules(nerts_size=1, work_piles=6, target=30))
    players = [Player(f"P{n}", None) for n in range(size)]
    for player in players:
        player.wants_more = False
    tasks = [asyncio.create_task(world.play(player, code)) for player in players]
    await asyncio.sleep(5)
    world.is_calm = False
    for player in players:
        player.wants_more = True
        player.send({"type": "ready"})
    hands = read = 0
    while hands < HANDS or min(world.faults.values(), default=0) < 3:
        await asyncio.sleep(30)
        assert len(world.log) > read, "the table has stalled"
        hands += sum(body.startswith(b'["dealt"') for body in world.log[read:])
        read = len(world.log)
    world.is_calm = True
    for player in players:
        player.wants_more = False
    await asyncio.sleep(20)
    assert not any(task.done() for task in tasks)
    return world, players


@pytest.mark.parametrize(("seed", "size"), [(1, 2), (2, 3), (3, 4), (4, 6)])
def test_no_confirmed_move_is_lost_or_doubled(seed, size, caplog):
    # On a thread, to leave the event loop that the other tests share alone.
    with ThreadPoolExecutor(1) as thread:
        world, players = thread.submit(run_in_virtual_time, simulate(seed, size)).result()
    found = audit(world.log, players)
    assert (found["lost"], found["doubled"]) == (0, 0)
    assert found["confirmed"] > HANDS
    assert len(world.faults) == 4
    assert "table failed" not in caplog.text
    state = fold(map(decode_entry, world.log))
    for player in players:
        assert face_up(player.hand) == face_up(state.hand)
        assert (player.view.totals, player.pending) == (state.match.totals, {})
