"""Who has said "ready", and how long they wait for the rest."""

from math import inf

from cheppalle.protocol.messages import Readied, RequestRefused
from cheppalle.table.clock import Clock
from cheppalle.table.log.entries import Paused
from cheppalle.table.log.state import Seat, State
from cheppalle.table.outbox import Outbox
from cheppalle.table.people.attendance import Attendance
from cheppalle.table.people.visitors import Visitor

# How long those who are ready wait before they may go on without the rest.
PATIENCE_SECONDS = 15.0


class Readiness:
    def __init__(self, state: State, clock: Clock, outbox: Outbox, attendance: Attendance) -> None:
        self.may_go_on = False
        self._state = state
        self._clock = clock
        self._outbox = outbox
        self._attendance = attendance
        self._ready: dict[int | None, list[Seat]] = {}
        """By member: the seats whose people were here when they said it."""
        self._patience_ends_at = inf

    @property
    def wake_at(self) -> float:
        return inf if self.may_go_on else self._patience_ends_at

    @property
    def pause(self) -> Paused | None:
        """A hand that was in play when the server died has no entry for its pause."""
        state = self._state
        if state.pause or not state.hand_is_open:
            return state.pause
        return Paused("restart", [o.member for o in state.occupants if o.member is not None])

    @property
    def paused_for(self) -> list[Seat]:
        """Less those whose seats have since been left, lent or given to a bot."""
        seats = map(self._state.seat_of, pause.members if (pause := self.pause) else [])
        return [seat for seat in seats if seat and seat.occupant.level is None]

    def has_said_it(self, member: int | None) -> bool:
        return member in self._ready

    def is_ready(self, seat: Seat) -> bool:
        """Of a pair, both if both are here."""
        here = self._attendance.people_at(seat)
        return self._has_one_ready(seat) and all(self.has_said_it(each.member) for each in here)

    def set_ready(self, visitor: Visitor, *, ready: bool) -> None:
        seat, is_news = visitor.seat, self.has_said_it(visitor.member) != ready
        assert seat is not None
        if ready:
            self._ready[visitor.member] = self._attendance.connected_seats
        else:
            self._ready.pop(visitor.member, None)
        if is_news:
            self._outbox.tell_all(Readied(seat.number, self.is_ready(seat)))
        if is_news and seat.occupant.partner is not None:
            self._outbox.refresh_views()

    def go_on(self) -> None:
        if not self.may_go_on:
            reason = f"wait {PATIENCE_SECONDS:g} s for those who are not ready"
            raise RequestRefused("not_now", reason)
        for seat in filter(self._has_one_ready, self._not_ready()):
            for each in self._attendance.people_at(seat):
                if not self.has_said_it(each.member):
                    self._attendance.go_on_without(each)
        self._attendance.stop_waiting_for(self._not_ready() + self.missing())

    def postpone(self, seconds: float) -> None:
        if not self.may_go_on:
            self._patience_ends_at += seconds

    def clear(self) -> None:
        self._ready.clear()
        self._patience_ends_at, self.may_go_on = inf, False

    def forget_unseated(self) -> None:
        self._ready = {n: ready for n, ready in self._ready.items() if self._state.seat_of(n)}

    def check(self, *, can_begin: bool) -> bool:
        """Let time pass, and say whether nobody is left to wait for."""
        now, attendance = self._clock.now, self._attendance
        if can_begin and any(map(self._has_one_ready, attendance.connected_seats)):
            self._patience_ends_at = min(self._patience_ends_at, now + PATIENCE_SECONDS)
        else:
            self._patience_ends_at = inf
        if self.may_go_on != (now >= self._patience_ends_at):
            self.may_go_on = not self.may_go_on
            self._outbox.refresh_views()
        if self._patience_ends_at == inf:
            return False
        awaited = self._not_ready() + self.missing()
        return all(self.may_go_on and attendance.has_walked_off(seat) for seat in awaited)

    def _has_one_ready(self, seat: Seat) -> bool:
        return any(map(self.has_said_it, seat.occupant.people))

    def _not_ready(self) -> list[Seat]:
        return [seat for seat in self._attendance.connected_seats if not self.is_ready(seat)]

    def missing(self) -> list[Seat]:
        """Not connected, and waited for: by a pause, or by someone who was ready to play them."""
        here = self._attendance.connected_seats
        people = [member for each in here for member in each.occupant.people]
        expected = [seat for member in people for seat in self._ready.get(member, ())]
        expected = self.paused_for + ([] if self._state.hand_is_open else expected)
        return [
            seat
            for seat in self._state.seats
            if seat in expected and seat.is_person and seat.occupant.level is None
            if not (self._attendance.is_connected(seat) or seat.occupant.leaving)
        ]
