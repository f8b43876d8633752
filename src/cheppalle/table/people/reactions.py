"""Passes players' emoji round the table, at a rate that nobody can turn into a nuisance."""

from math import inf

from cheppalle.protocol.messages import Reacted
from cheppalle.protocol.requests import Emoji
from cheppalle.table.clock import Clock
from cheppalle.table.log.state import Seat
from cheppalle.table.outbox import Outbox

REACTION_SECONDS = 0.5


class Reactions:
    def __init__(self, clock: Clock, outbox: Outbox) -> None:
        self._clock = clock
        self._outbox = outbox
        self._latest_at: dict[int, float] = {}

    def react(self, seat: Seat, emoji: Emoji) -> None:
        if self._clock.now >= self._latest_at.get(seat.number, -inf) + REACTION_SECONDS:
            self._latest_at[seat.number] = self._clock.now
            self._outbox.tell_all(Reacted(seat.number, emoji))
