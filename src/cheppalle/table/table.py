"""A table: events in, effects out. Every event carries the time, in seconds on any steady clock."""

from collections.abc import Iterable

from cheppalle.rules.options import Rules
from cheppalle.table import requests
from cheppalle.table.bot_seats import BotSeats
from cheppalle.table.chance import Chance
from cheppalle.table.dealer import Dealer
from cheppalle.table.entries import Checkpoint, Entry
from cheppalle.table.house import configure
from cheppalle.table.messages import Denied, Lag, Reacted, Refused
from cheppalle.table.referee import Referee
from cheppalle.table.seating import Seating
from cheppalle.table.stage import Effects, Peer, Stage, Visitor
from cheppalle.table.state import Seat, State
from cheppalle.table.views import show_table

MOST_CHANGES = 1_000
REACTION_SECONDS = 0.5


def first_entry(rules: Rules) -> Entry:
    """The whole log of a new table."""
    return Checkpoint(rules.to_dict())


class Table:
    def __init__(self, log: Iterable[Entry], chance: Chance, now: float) -> None:
        self.state = State.fold(log)
        self._stage = Stage(self.state, chance, now)
        self._seating = Seating(self._stage)
        self._referee = Referee(self._stage)
        self._dealer = Dealer(self._stage, self._seating, self._referee)
        self._bots = BotSeats(self._stage, self._referee)

    def has_joined(self, peer: Peer) -> bool:
        return peer in self._stage.visitors

    def receive(self, peer: Peer, request: requests.Request, now: float) -> Effects:
        stage = self._stage
        stage.now = now
        visitor = stage.visitors.get(peer)
        try:
            if visitor is None:
                if not isinstance(request, requests.Join):
                    raise Denied("join_first", "the first message must be join")
                self._seating.join(peer, request)
            elif visitor.seat is None:
                self._from_watcher(visitor, request)
            else:
                self._from_player(visitor.seat, request)
        except Denied as denial:
            stage.tell(peer, denial.message)
        return self._settle()

    def set_reachable(self, peer: Peer, reachable: bool, now: float) -> Effects:
        """A socket that is still open has fallen silent, or has spoken again."""
        stage = self._stage
        stage.now = now
        if (visitor := stage.visitors.get(peer)) and visitor.seat:
            visitor.seat.presence.set_connected(reachable, now)
            stage.view_is_due = True
            if reachable:
                self._seating.end_stand_in(visitor.seat)
            else:
                self._dealer.lose(visitor.seat)
        return self._settle()

    def measure(self, peer: Peer, round_trip: float, now: float) -> Effects:
        stage = self._stage
        stage.now = now
        if visitor := stage.visitors.get(peer):
            visitor.round_trip = round_trip
        if visitor and (seat := visitor.seat):
            seat.presence.round_trip = round_trip
            ms, shown = round(round_trip * 1000), seat.presence.shown_lag_ms
            # Everyone sees each round trip, so that feigned lag shows. Small changes are no news.
            if abs(ms - shown) > 10 + shown / 8:
                seat.presence.shown_lag_ms = ms
                stage.tell_all(Lag(seat.number, ms))
        return self._settle()

    def disconnect(self, peer: Peer, now: float) -> Effects:
        self._stage.now = now
        if visitor := self._stage.visitors.get(peer):
            was_here = visitor.seat is not None and visitor.seat.presence.connected
            self._stage.dismiss(visitor)
            if visitor.seat and was_here:
                self._dealer.lose(visitor.seat)
        return self._settle()

    def pause(self, now: float) -> Effects:
        """The server is about to stop."""
        self._stage.now = now
        self._dealer.pause(None)
        return self._settle()

    def wake(self, now: float) -> Effects:
        """Call at `Effects.wake_at`. Calling at any other time does no harm."""
        self._stage.now = now
        return self._settle()

    def _from_player(self, seat: Seat, request: requests.Request) -> None:
        if seat.presence.walked_off:
            seat.presence.walked_off = False
            self._seating.end_stand_in(seat)
            self._stage.view_is_due = True
        match request:
            case requests.Play():
                self._referee.receive(seat, request)
            case requests.Ready():
                self._dealer.set_ready(seat, request.ready)
            case requests.GoOn():
                self._dealer.set_ready(seat, True)
                self._dealer.go_on()
            case requests.Pause():
                self._dealer.pause(seat)
            case requests.React():
                if self._stage.now >= seat.presence.reacted_at + REACTION_SECONDS:
                    seat.presence.reacted_at = self._stage.now
                    self._stage.tell_all(Reacted(seat.number, request.emoji))
            case requests.Rename():
                self._seating.rename(seat, request.name)
            case requests.Leave():
                self._seating.remove(seat.occupant.player)
                self._dealer.lose(seat)
            case requests.Join() | requests.Sit():
                raise Denied("already_joined", "this socket already has a seat")
            case _ if seat is self._stage.host:
                self._from_host(request)
            case _:
                raise Denied("host_only", "only the host can do that")

    def _from_host(self, request: requests.Request) -> None:
        if self.state.changes >= MOST_CHANGES and not isinstance(request, requests.Remove):
            raise Denied("too_many_changes", f"a table takes {MOST_CHANGES} changes between deals")
        match request:
            case requests.StandIn():
                self._seating.stand_in(request.player, request.level)
            case requests.GiveSeat():
                self._seating.give_seat(request.player, request.watcher)
            case requests.Configure():
                configure(self._stage, request)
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
                refusal = Refused(request.id, "a watcher has no cards", "watching")
                self._stage.tell(visitor.peer, refusal)
            case requests.Join():
                raise Denied("already_joined", "this socket has already joined")
            case _:
                raise Denied("seated_only", "only a seated player can do that")

    def _settle(self) -> Effects:
        """Let time and the latest event have their consequences."""
        stage = self._stage
        if not stage.playing:
            self._dealer.advance()
        # A newcomer's view follows its welcome directly, before any bot's move.
        if stage.view_is_due:
            show_table(stage)
        self._referee.advance()
        while self._bots.play():
            self._referee.advance()
        effects, stage.effects = stage.effects, Effects()
        effects.wake_at = min(self._dealer.wake_at, self._bots.wake_at, self._referee.wake_at)
        return effects
