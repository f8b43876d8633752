"""A table: events in, effects out. Every event carries the time, in seconds on any steady clock."""

from collections.abc import Iterable

from cheppalle.protocol import requests
from cheppalle.protocol.messages import MoveRefused, RequestRefused
from cheppalle.rules.options import Rules
from cheppalle.table.chance import Chance
from cheppalle.table.clock import Clock
from cheppalle.table.configure import configure
from cheppalle.table.log.entries import Checkpoint, Entry
from cheppalle.table.log.state import Seat, State
from cheppalle.table.moves.bot_seats import BotSeats
from cheppalle.table.moves.queue import MoveQueue
from cheppalle.table.outbox import Effects, Outbox, Peer
from cheppalle.table.people.attendance import Attendance
from cheppalle.table.people.reactions import Reactions
from cheppalle.table.people.readiness import Readiness
from cheppalle.table.people.seating import Seating
from cheppalle.table.people.visitors import Visitor, Visitors
from cheppalle.table.phases import Event, Phases
from cheppalle.table.views import Views

MOST_CHANGES = 1_000


def first_entry(rules: Rules) -> Entry:
    """The whole log of a new table."""
    return Checkpoint(rules.to_dict())


class Table:
    def __init__(self, log: Iterable[Entry], chance: Chance, now: float) -> None:
        # Each part is given only earlier ones. With no cycle, a closed table is freed at once.
        self.state = state = State.fold(log)
        self._clock = clock = Clock(now)
        self._outbox = outbox = Outbox(state)
        self._visitors = visitors = Visitors(outbox)
        self._attendance = attendance = Attendance(state, clock, outbox)
        self._readiness = readiness = Readiness(clock, outbox, attendance)
        self._reactions = Reactions(clock, outbox)
        self._seating = seating = Seating(state, outbox, visitors, attendance, chance)
        self._phases = phases = Phases(state, clock, outbox, chance, attendance, readiness, seating)
        self._views = views = Views(state, outbox, visitors, attendance, readiness, phases)
        self._moves = MoveQueue(state, clock, outbox, visitors, attendance, phases, views)
        self._bots = BotSeats(state, clock, phases, self._moves, chance.pace)

    def has_joined(self, peer: Peer) -> bool:
        return self._visitors.of(peer) is not None

    def receive(self, peer: Peer, request: requests.Request, now: float) -> Effects:
        self._clock.now = now
        visitor = self._visitors.of(peer)
        try:
            if visitor is None:
                if not isinstance(request, requests.Join):
                    raise RequestRefused("join_first", "the first message must be join")
                self._seating.join(peer, request)
            elif visitor.seat is None:
                self._from_watcher(visitor, request)
            else:
                self._from_player(visitor.seat, request)
        except RequestRefused as refusal:
            self._outbox.tell(peer, refusal.message)
        return self._settle()

    def set_reachable(self, peer: Peer, reachable: bool, now: float) -> Effects:
        """A socket that is still open has fallen silent, or has spoken again."""
        self._clock.now = now
        if (visitor := self._visitors.of(peer)) and visitor.seat:
            self._attendance.set_connected(visitor.seat, reachable)
            if reachable:
                self._seating.end_stand_in(visitor.seat)
            else:
                self._lose(visitor.seat)
        return self._settle()

    def measure(self, peer: Peer, round_trip: float, now: float) -> Effects:
        self._clock.now = now
        if visitor := self._visitors.of(peer):
            self._attendance.measured(visitor, round_trip)
        return self._settle()

    def disconnect(self, peer: Peer, now: float) -> Effects:
        self._clock.now = now
        if visitor := self._visitors.of(peer):
            was_here = visitor.seat is not None and self._attendance.is_connected(visitor.seat)
            self._seating.dismiss(visitor)
            if visitor.seat and was_here:
                self._lose(visitor.seat)
        return self._settle()

    def pause(self, now: float) -> Effects:
        """The server is about to stop."""
        self._clock.now = now
        self._pause(None)
        return self._settle()

    def wake(self, now: float) -> Effects:
        """Call at `Effects.wake_at`. Calling at any other time does no harm."""
        self._clock.now = now
        return self._settle()

    def _from_player(self, seat: Seat, request: requests.Request) -> None:
        if self._attendance.has_walked_off(seat):
            self._attendance.came_back(seat)
            self._seating.end_stand_in(seat)
        match request:
            case requests.Play():
                self._moves.receive(seat, request)
            case requests.Ready():
                self._set_ready(seat, request.ready)
            case requests.GoOn():
                self._set_ready(seat, True)
                self._readiness.go_on()
            case requests.Pause():
                self._pause(seat)
            case requests.React():
                self._reactions.react(seat, request.emoji)
            case requests.Rename():
                self._seating.rename(seat, request.name)
            case requests.Leave():
                self._seating.remove(seat.occupant.player)
                self._lose(seat)
            case requests.Join() | requests.Sit():
                raise RequestRefused("already_joined", "this socket already has a seat")
            case _ if seat is self._attendance.host:
                self._from_host(request)
            case _:
                raise RequestRefused("host_only", "only the host can do that")

    def _from_host(self, request: requests.Request) -> None:
        if self.state.changes >= MOST_CHANGES and not isinstance(request, requests.Remove):
            reason = f"a table takes {MOST_CHANGES} changes between deals"
            raise RequestRefused("too_many_changes", reason)
        match request:
            case requests.StandIn():
                self._seating.stand_in(request.player, request.level)
            case requests.GiveSeat():
                self._seating.give_seat(request.player, request.watcher)
            case requests.Configure():
                configure(request, self._phases.phase, self.state, self._outbox, self._readiness)
            case requests.AddBot():
                self._seating.add_bot(request.level)
            case requests.SetLevel():
                self._seating.set_level(request.player, request.level)
            case requests.Remove():
                self._seating.remove(request.player)

    def _from_watcher(self, visitor: Visitor, request: requests.Request) -> None:
        match request:
            case requests.Sit():
                self._seating.sit(visitor, request.player)
            case requests.Play():
                refusal = MoveRefused(request.id, "a watcher has no cards", "watching")
                self._outbox.tell(visitor.peer, refusal)
            case requests.Join():
                raise RequestRefused("already_joined", "this socket has already joined")
            case _:
                raise RequestRefused("seated_only", "only a seated player can do that")

    def _set_ready(self, seat: Seat, ready: bool) -> None:
        # A "ready" that crosses the start of the countdown is harmless, and must not carry over.
        if self._phases.accepts(Event.ALL_READY):
            self._readiness.set_ready(seat, ready)

    def _pause(self, by: Seat | None) -> None:
        self._moves.judge_waiting()
        self._phases.pause(by)

    def _lose(self, seat: Seat) -> None:
        """A person's connection is gone. Bots never play on against nobody."""
        has_bots = any(each.level for each in self.state.occupants)
        only_bots_play = has_bots and not self._attendance.connected_seats
        if only_bots_play or (self.state.customs.pause_on_drop and not seat.occupant.leaving):
            self._pause(None)

    def _settle(self) -> Effects:
        """Let time and the latest event have their consequences."""
        self._phases.advance()
        # A newcomer's view follows its welcome directly, before any bot's move.
        self._views.send_if_stale()
        self._moves.advance()
        while self._bots.play():
            self._moves.advance()
        wake_at = min(self._phases.wake_at, self._bots.wake_at, self._moves.wake_at)
        return self._outbox.take_effects(wake_at)
