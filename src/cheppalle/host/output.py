"""What a host asks of its driver, after each call."""

from math import inf
from typing import Literal, NamedTuple

from msgspec import Struct

from cheppalle.protocol.messages import ErrorCode
from cheppalle.table.outbox import Peer

Sends = list[tuple[tuple[Peer, ...], bytes]]


class Row(NamedTuple):
    code: str
    seq: int
    is_checkpoint: bool
    body: bytes


class Output(Struct, gc=False):
    rows: list[Row] = []
    """Write them after all earlier ones, and then call `committed`."""
    needs_flush: bool = False
    """Not even a power cut may undo them."""
    sends: Sends = []
    mentions: Sends = []
    """Send these only to a peer that has nothing else waiting."""
    closes: list[tuple[Peer, ErrorCode | None]] = []
    """After the sends. Call `close` once each is gone."""
    wake_at: float = inf
    """Waking sooner does no harm."""

    claim: Literal["ask", "take"] | None = None
    """The peer that sent this wants to come in. Make sure that the table is loaded and is this
    driver's to write, and then call `let_in`, `held_elsewhere` or `turn_away`. Only `take` allows
    taking it from another driver."""
    rest_seconds: float = 0.0
    """Read nothing from that peer for so long."""
    has_unloaded: bool = False
    """The claim is given up, and rows that are not yet written can be dropped."""
    is_idle: bool = False
    """Nobody has been here for a while, and the host can be forgotten."""

    fault: Exception | None = None
    stalled_seconds: float | None = None
    """These two are for the driver's log."""
