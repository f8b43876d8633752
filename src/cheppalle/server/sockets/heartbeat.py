"""Pings every socket, and notices those that have died without closing."""

import asyncio

from cheppalle.server.sockets.connection import ClientConnection

PING_SECONDS = 0.9
UNREACHABLE_SECONDS = 3.5
DEAD_SECONDS = 60.0

# Sockets take turns, so that thousands of pings do not leave in one burst.
TURNS = 45


class Heartbeat:
    def __init__(self) -> None:
        self._turns: list[set[ClientConnection]] = [set() for _ in range(TURNS)]

    def add(self, connection: ClientConnection) -> None:
        min(self._turns, key=len).add(connection)

    def discard(self, connection: ClientConnection) -> None:
        for turn in self._turns:
            turn.discard(connection)

    def count(self) -> int:
        return sum(map(len, self._turns))

    @property
    def connections(self) -> list[ClientConnection]:
        return [connection for turn in self._turns for connection in turn]

    async def run(self) -> None:
        loop = asyncio.get_running_loop()
        due_at = loop.time()
        while True:
            for turn in self._turns:
                due_at = max(due_at + PING_SECONDS / TURNS, loop.time())
                await asyncio.sleep(due_at - loop.time())
                now = loop.time()
                if now - due_at > PING_SECONDS:
                    # The server was not listening, so that silence is not the clients'.
                    for connection in self.connections:
                        connection.heard_at = min(now, connection.heard_at + now - due_at)
                for connection in tuple(turn):
                    check(connection, now)


def check(connection: ClientConnection, now: float) -> None:
    silence = now - connection.heard_at
    if silence > DEAD_SECONDS:
        connection.drop()
        return
    if silence > UNREACHABLE_SECONDS and connection.reachable:
        connection.set_reachable(False)
    connection.ping(now)
