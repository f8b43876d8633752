"""Who has said "ready", and how long they wait for the rest."""

from math import inf

from cheppalle.protocol.messages import Readied, RequestRefused
from cheppalle.table.clock import Clock
from cheppalle.table.log.state import Seat
from cheppalle.table.outbox import Outbox
from cheppalle.table.people.attendance import Attendance

# How long those who are ready wait before they may go on without the rest.
PATIENCE_SECONDS = 15.0


class Readiness:
    def __init__(self, clock: Clock, outbox: Outbox, attendance: Attendance) -> None:
        self.may_go_on = False
        self._clock = clock
        self._outbox = outbox
        self._attendance = attendance
        self._ready: set[Seat] = set()
        self._patience_ends_at = inf

    @property
    def wake_at(self) -> float:
        return inf if self.may_go_on else self._patience_ends_at

    def is_ready(self, seat: Seat) -> bool:
        return seat in self._ready

    def set_ready(self, seat: Seat, ready: bool) -> None:
        if self.is_ready(seat) != ready:
            self._ready ^= {seat}
            self._outbox.tell_all(Readied(seat.number, ready))

    def go_on(self) -> None:
        if not self.may_go_on:
            reason = f"wait {PATIENCE_SECONDS:g} s for those who are not ready"
            raise RequestRefused("not_now", reason)
        self._attendance.stop_waiting_for(self._awaited())

    def clear(self) -> None:
        self._ready.clear()
        self._patience_ends_at, self.may_go_on = inf, False

    def check(self, *, has_enough_players: bool) -> bool:
        """Let time pass, and say whether nobody is left to wait for."""
        now, attendance = self._clock.now, self._attendance
        if has_enough_players and any(map(self.is_ready, attendance.connected_seats)):
            self._patience_ends_at = min(self._patience_ends_at, now + PATIENCE_SECONDS)
        else:
            self._patience_ends_at = inf
        if self.may_go_on != (now >= self._patience_ends_at):
            self.may_go_on = not self.may_go_on
            self._outbox.refresh_views()
        return self._patience_ends_at < inf and all(
            self.may_go_on and attendance.has_walked_off(seat) for seat in self._awaited()
        )

    def _awaited(self) -> list[Seat]:
        return [seat for seat in self._attendance.connected_seats if not self.is_ready(seat)]
