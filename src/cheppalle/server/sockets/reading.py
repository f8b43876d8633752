"""Passes what a client sends, on either kind of connection, to its table's host."""

import asyncio

from cheppalle.server.tables.connection import Connection
from cheppalle.server.tables.registry import TableRegistry


class Reader:
    __slots__ = ("_clock", "_connection", "_live", "_tables")

    def __init__(self, tables: TableRegistry, code: str, connection: Connection) -> None:
        self._tables = tables
        self._connection = connection
        self._clock = asyncio.get_running_loop().time
        self._live = live = tables.at(code)
        live.carry_out(live.host.open(connection, self._clock()))

    async def read(self, data: str | bytes | None) -> None:
        live = self._live
        live.carry_out(output := live.host.receive(self._connection, data, self._clock()))
        if output.claim:
            await self._tables.claim(live, self._connection, take_over=output.claim == "take")
        elif output.rest_seconds:
            await asyncio.sleep(output.rest_seconds)

    def close(self) -> None:
        self._live.carry_out(self._live.host.close(self._connection, self._clock()))
