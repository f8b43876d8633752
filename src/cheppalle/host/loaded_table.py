"""A table in memory, whose messages are held until its entries are committed."""

from collections import deque
from math import inf

from cheppalle.host.output import Output, Row
from cheppalle.protocol.messages import encode_message
from cheppalle.table.log.entries import Checkpoint, encode_entry
from cheppalle.table.outbox import Effects, Sends
from cheppalle.table.table import Table


class LoadedTable:
    __slots__ = ("_code", "_committed", "_held", "_logged", "table", "wake_at")

    def __init__(self, code: str, table: Table, length: int) -> None:
        self.table = table
        self.wake_at = inf
        self._code = code
        self._logged = self._committed = length
        self._held: deque[tuple[int, Sends]] = deque()

    def carry_out(self, effects: Effects, output: Output) -> None:
        for entry in effects.entries:
            is_checkpoint = type(entry) is Checkpoint
            output.rows.append(Row(self._code, self._logged, is_checkpoint, encode_entry(entry)))
            self._logged += 1
        output.needs_flush |= effects.needs_flush
        self.wake_at = effects.wake_at
        if self._committed == self._logged:
            _release(effects.sends, output)
            for peers, message in effects.mentions:
                output.mentions.append((peers, encode_message(message)))
        elif effects.sends:
            self._held.append((self._logged, effects.sends))

    def committed(self, length: int, output: Output) -> None:
        self._committed = max(self._committed, length)
        while self._held and self._held[0][0] <= length:
            _release(self._held.popleft()[1], output)


def _release(sends: Sends, output: Output) -> None:
    for peers, message in sends:
        if message is None:
            output.closes += [(peer, None) for peer in peers]
        else:
            output.sends.append((peers, encode_message(message)))
