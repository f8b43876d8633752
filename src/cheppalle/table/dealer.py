"""The phases: waiting until all are ready, the countdown, the deal, a pause and its end."""

from math import inf

from cheppalle.rules.cards import names
from cheppalle.table.entries import Dealt, Resumed
from cheppalle.table.messages import Denied, Readied
from cheppalle.table.referee import Referee
from cheppalle.table.seating import Seating
from cheppalle.table.stage import Stage
from cheppalle.table.state import Seat
from cheppalle.table.views import show_table

COUNTDOWN_SECONDS = 3.0
# How long those who are ready wait before they may go on without the rest.
PATIENCE_SECONDS = 15.0


class Dealer:
    def __init__(self, stage: Stage, seating: Seating, referee: Referee) -> None:
        self._stage = stage
        self._state = stage.state
        self._seating = seating
        self._referee = referee
        self._patience_ends_at = inf
        self._paused_at_ms = 0

    @property
    def wake_at(self) -> float:
        if self._stage.countdown_ends_at is not None:
            return self._stage.countdown_ends_at
        return inf if self._stage.may_go_on else self._patience_ends_at

    def set_ready(self, seat: Seat, ready: bool) -> None:
        # A "ready" that crosses the start of the countdown is harmless, and must not carry over.
        if self._is_waiting() and seat.presence.ready != ready:
            seat.presence.ready = ready
            self._stage.tell_all(Readied(seat.number, ready))

    def go_on(self) -> None:
        if not self._stage.may_go_on:
            raise Denied("not_now", f"wait {PATIENCE_SECONDS:g} s for those who are not ready")
        for seat in self._awaited():
            seat.presence.walked_off = True

    def pause(self, by: Seat | None) -> None:
        stage = self._stage
        self._referee.settle_all()
        if not stage.playing:
            return
        self._paused_at_ms = stage.hand_ms
        stage.playing, stage.paused_by = False, by
        show_table(stage)

    def lose(self, seat: Seat) -> None:
        """A person's connection is gone. Bots never play on against nobody."""
        seats = self._state.seats
        only_bots_play = not any(each.presence.connected for each in seats) and any(
            each.occupant.level for each in seats
        )
        if only_bots_play or (self._state.customs.pause_on_drop and not seat.occupant.leaving):
            self.pause(None)

    def advance(self) -> None:
        """Move on to the next phase, if its moment has come."""
        stage = self._stage
        if self._is_waiting():
            self._watch_readiness()
        elif stage.countdown_ends_at is not None and stage.now >= stage.countdown_ends_at:
            self._begin_play()

    def _is_waiting(self) -> bool:
        return not self._stage.playing and self._stage.countdown_ends_at is None

    def _awaited(self) -> list[Seat]:
        return [s for s in self._state.seats if s.presence.connected and not s.presence.ready]

    def _watch_readiness(self) -> None:
        stage, seats = self._stage, self._state.seats
        someone_waits = any(seat.presence.connected and seat.presence.ready for seat in seats)
        if someone_waits and self._has_enough_players():
            self._patience_ends_at = min(self._patience_ends_at, stage.now + PATIENCE_SECONDS)
        else:
            self._patience_ends_at = inf
        may_go_on = stage.now >= self._patience_ends_at
        stage.view_is_due |= may_go_on != stage.may_go_on
        stage.may_go_on = may_go_on
        if self._patience_ends_at < inf and all(
            may_go_on and seat.presence.walked_off for seat in self._awaited()
        ):
            self._count_down()

    def _has_enough_players(self) -> bool:
        staying = sum(not each.leaving for each in self._state.occupants)
        arriving = sum(v.waiting and v.wanted_player is None for v in self._stage.visitors.values())
        return self._state.hand_is_open or staying + arriving >= self._state.fewest_players

    def _count_down(self) -> None:
        stage = self._stage
        if not self._state.hand_is_open:
            self._seating.prepare_deal()
        for seat in self._state.seats:
            seat.presence.ready = False
        self._patience_ends_at, stage.may_go_on = inf, False
        stage.countdown_ends_at = stage.now + COUNTDOWN_SECONDS
        show_table(stage)

    def _begin_play(self) -> None:
        stage, state = self._stage, self._state
        stage.countdown_ends_at = stage.paused_by = None
        if state.hand_is_open:
            stage.log(Resumed())
        elif len(state.seats) >= self._state.fewest_players:
            self._deal()
        stage.playing = state.hand_is_open
        stage.hand_began_at = stage.now - max(state.ms, self._paused_at_ms) / 1000
        for seat in state.seats:
            seat.presence.restart_clock(stage.now)
        show_table(stage)
        if not any(seat.presence.connected for seat in state.seats):
            self.pause(None)

    def _deal(self) -> None:
        stage, state = self._stage, self._state
        if not state.match_is_open:
            stage.log(state.checkpoint())
        stage.log(Dealt([" ".join(names(stage.chance.deck())) for _ in state.seats]))
        self._paused_at_ms = 0
