"""Whether each seat's person is really there. It is not logged, so a restart begins afresh."""

from collections import defaultdict
from dataclasses import dataclass, field
from math import inf

from cheppalle.protocol.messages import Lag
from cheppalle.table.clock import Clock
from cheppalle.table.log.state import Seat, State
from cheppalle.table.outbox import Outbox
from cheppalle.table.people.visitors import Visitor

AWAY_SECONDS = 30.0


@dataclass(slots=True)
class _Presence:
    visitors: list[Visitor] = field(default_factory=list)
    connected: bool = False
    """Of a pair, either."""
    walked_off: bool = False
    shown_lag_ms: int = 0
    active_at: float = -inf
    lost_at: float = -inf


class Attendance:
    def __init__(self, state: State, clock: Clock, outbox: Outbox) -> None:
        self._state = state
        self._clock = clock
        self._outbox = outbox
        self._of: defaultdict[Seat, _Presence] = defaultdict(_Presence)
        for seat in state.seats:
            self._of[seat].lost_at = clock.now

    def is_connected(self, seat: Seat) -> bool:
        return self._of[seat].connected

    def has_walked_off(self, seat: Seat) -> bool:
        """Found away, and silent since. The table neither waits for them nor has them host."""
        return self._of[seat].walked_off

    def is_idle(self, visitor: Visitor) -> bool:
        return visitor.left_idle or (visitor.seat is not None and self.has_walked_off(visitor.seat))

    def people_at(self, seat: Seat) -> list[Visitor]:
        """Less one of a pair who has dropped, or whom the table has gone on without."""
        return [each for each in self._of[seat].visitors if each.reachable and not each.left_idle]

    def partner_of(self, visitor: Visitor) -> Visitor | None:
        """If they are here."""
        if visitor.seat is None or visitor.seat.occupant.partner is None:
            return None
        return next((each for each in self.people_at(visitor.seat) if each is not visitor), None)

    def is_absent(self, seat: Seat) -> bool:
        return seat.is_person and (self.has_walked_off(seat) or not self.is_connected(seat))

    def is_away(self, seat: Seat) -> bool:
        """Outside a hand, where doing nothing is no sign: gone for longer than a reload takes."""
        presence = self._of[seat]
        is_gone = not presence.connected and self._clock.now >= presence.lost_at + AWAY_SECONDS
        return seat.is_person and (presence.walked_off or is_gone)

    def round_trip(self, seat: Seat) -> float:
        """Of a pair, the longer."""
        return max((each.round_trip for each in self.people_at(seat)), default=0.0)

    def shown_lag_ms(self, seat: Seat) -> int:
        return self._of[seat].shown_lag_ms

    def away_at(self, seat: Seat) -> float:
        """When this seat becomes away. Waiting with "stuck" declared is not doing nothing."""
        if seat.occupant.level is not None:
            return inf
        presence = self._of[seat]
        if seat.occupant.leaving or presence.walked_off:
            return -inf
        idle_since = inf if seat.layout and seat.layout.stuck else presence.active_at
        gone_since = inf if presence.connected else presence.lost_at
        return min(idle_since, gone_since) + AWAY_SECONDS

    @property
    def connected_seats(self) -> list[Seat]:
        return [seat for seat in self._state.seats if self._of[seat].connected]

    def sat_down(self, seat: Seat, visitor: Visitor) -> None:
        self._of[seat].visitors.append(visitor)
        self._note_connections(seat)
        self.heard_from(visitor)

    def stood_up(self, seat: Seat, visitor: Visitor) -> None:
        visitor.left_idle |= self.has_walked_off(seat)
        self._of[seat].visitors.remove(visitor)
        self._note_connections(seat)

    def set_reachable(self, visitor: Visitor, reachable: bool) -> None:
        visitor.reachable = reachable
        self._outbox.refresh_views()
        if visitor.seat:
            self._note_connections(visitor.seat)

    def _note_connections(self, seat: Seat) -> None:
        presence = self._of[seat]
        connected = any(each.reachable for each in presence.visitors)
        if presence.connected and not connected:
            presence.lost_at = self._clock.now
        presence.connected = connected
        self._outbox.refresh_views()

    def measured(self, visitor: Visitor, round_trip: float) -> None:
        visitor.round_trip = round_trip
        if visitor.seat is None:
            return
        presence = self._of[visitor.seat]
        longest = max(each.round_trip for each in presence.visitors)
        ms, shown = round(longest * 1000), presence.shown_lag_ms
        # Everyone sees each round trip, so that feigned lag shows. Small changes are no news.
        if abs(ms - shown) > 10 + shown / 8:
            presence.shown_lag_ms = ms
            self._outbox.tell_all(Lag(visitor.seat.number, ms))

    def was_active(self, seat: Seat) -> None:
        self._of[seat].active_at = self._clock.now

    def restart_clocks(self) -> None:
        """At a deal, a resume or a rotation. Whoever is away stays so until they act."""
        for seat in self._state.seats:
            presence = self._of[seat]
            presence.walked_off = self.is_away(seat)
            presence.active_at = presence.lost_at = self._clock.now

    def postpone(self, seconds: float) -> None:
        for presence in self._of.values():
            presence.active_at += seconds
            presence.lost_at += seconds

    def note_who_is_away(self) -> None:
        seats = self._state.seats
        self.stop_waiting_for([seat for seat in seats if self._clock.now >= self.away_at(seat)])

    def stop_waiting_for(self, seats: list[Seat]) -> None:
        for seat in seats:
            self._of[seat].walked_off = True
            self._outbox.refresh_views()

    def came_back(self, seat: Seat) -> None:
        self._of[seat].walked_off, self._of[seat].active_at = False, self._clock.now
        self._outbox.refresh_views()

    def heard_from(self, visitor: Visitor) -> None:
        if seat := visitor.seat:
            # Of a pair that was found away, only this one is back.
            for each in self._of[seat].visitors:
                each.left_idle |= self.has_walked_off(seat)
            self.came_back(seat)
        visitor.left_idle = False
        self._outbox.refresh_views()

    def go_on_without(self, partner: Visitor) -> None:
        partner.left_idle = True
        self._outbox.refresh_views()

    def forget_departed(self) -> None:
        for seat in self._of.keys() - self._state.seats:
            del self._of[seat]
