"""The engine's copy of a game's log, as its host reads it."""

import msgspec

from cheppalle.browser.calls import StoredEntry
from cheppalle.host.log import DatedCheckpoint, Work
from cheppalle.table.log.entries import Checkpoint


class _Tagged(msgspec.Struct, array_like=True):
    tag: str


_decode_tag = msgspec.json.Decoder(_Tagged).decode


class MemoryLog:
    def __init__(self, code: str, work: Work, entries: list[StoredEntry]) -> None:
        self.code = code
        self.work = work
        self._bodies: list[bytes] = []
        self._checkpoints: list[DatedCheckpoint] = []
        self.extend(entries)

    def extend(self, entries: list[StoredEntry]) -> None:
        for each in entries:
            if _is_checkpoint(body := each.body.encode()):
                self._checkpoints.append(DatedCheckpoint(len(self._bodies), each.at, body))
            self._bodies.append(body)

    async def span(self, checkpoint: int | None = None) -> range | None:
        starts = [*(each.seq for each in self._checkpoints), len(self._bodies)]
        number = len(self._checkpoints) - 1 if checkpoint is None else checkpoint
        return range(*starts[number : number + 2]) if 0 <= number < len(self._checkpoints) else None

    async def entries(self, span: range) -> list[bytes]:
        return self._bodies[span.start : span.stop]

    async def checkpoints(self, before: int, most: int) -> list[DatedCheckpoint]:
        return [each for each in reversed(self._checkpoints) if each.seq < before][:most]


def _is_checkpoint(body: bytes) -> bool:
    """Damage is left for whoever reads that entry to find."""
    try:
        return _decode_tag(body).tag == Checkpoint.__struct_config__.tag
    except msgspec.DecodeError:
        return False
