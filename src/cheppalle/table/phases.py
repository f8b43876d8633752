"""The phases of a table. Every change of phase is in `TRANSITIONS`, and happens in this file."""

from enum import Enum, auto

from cheppalle.protocol.messages import Phase
from cheppalle.rules.cards import names
from cheppalle.rules.hand import Hand
from cheppalle.table.chance import Chance
from cheppalle.table.clock import Clock
from cheppalle.table.log.entries import Dealt, Resumed
from cheppalle.table.log.state import Seat, State
from cheppalle.table.outbox import Outbox
from cheppalle.table.people.attendance import Attendance
from cheppalle.table.people.even_match import adjust_levels
from cheppalle.table.people.readiness import Readiness
from cheppalle.table.people.seating import Seating

COUNTDOWN_SECONDS = 3.0


class Event(Enum):
    ALL_READY = auto()
    HAND_BEGINS = auto()
    """The countdown is over, and a hand is dealt or resumed."""
    TOO_FEW_PLAYERS = auto()
    """The countdown is over, and so many have left during it that nothing is dealt."""
    PAUSE = auto()
    HAND_ENDS = auto()
    MATCH_ENDS = auto()
    MATCH_CLEARED = auto()
    """New rules, or seats that no longer fit the teams."""


# None leads back to where the countdown began, which the log knows: see `phase_of`.
TRANSITIONS: dict[Phase, dict[Event, Phase | None]] = {
    "lobby": {Event.ALL_READY: "countdown"},
    "countdown": {Event.HAND_BEGINS: "playing", Event.TOO_FEW_PLAYERS: None},
    "playing": {Event.PAUSE: "paused", Event.HAND_ENDS: "scored", Event.MATCH_ENDS: "finished"},
    "paused": {Event.ALL_READY: "countdown"},
    "scored": {Event.ALL_READY: "countdown", Event.MATCH_ENDS: "finished"},
    "finished": {Event.ALL_READY: "countdown", Event.MATCH_CLEARED: "lobby"},
}


def phase_of(state: State) -> Phase:
    """The phase in which a log opens. A countdown is not logged, and a hand comes back paused."""
    if state.match is None:
        return "lobby"
    if state.hand_is_open:
        return "paused"
    return "scored" if state.match_is_open else "finished"


class Phases:
    def __init__(
        self,
        state: State,
        clock: Clock,
        outbox: Outbox,
        chance: Chance,
        attendance: Attendance,
        readiness: Readiness,
        seating: Seating,
    ) -> None:
        self.phase = phase_of(state)
        self.paused_by: Seat | None = None
        self.level_change = 0
        """What an even match did to the bots after the latest hand."""
        self._state = state
        self._clock = clock
        self._outbox = outbox
        self._chance = chance
        self._attendance = attendance
        self._readiness = readiness
        self._seating = seating
        self._countdown_ends_at = 0.0
        self._hand_began_at = clock.now
        """Moved on by each pause, so that the hand's own clock leaves pauses out."""
        self._paused_at_ms = 0

    def accepts(self, event: Event) -> bool:
        return event in TRANSITIONS[self.phase]

    @property
    def hand_ms(self) -> int:
        return round((self._clock.now - self._hand_began_at) * 1000)

    @property
    def countdown_ms(self) -> int:
        return round((self._countdown_ends_at - self._clock.now) * 1000)

    @property
    def wake_at(self) -> float:
        return self._countdown_ends_at if self.phase == "countdown" else self._readiness.wake_at

    def advance(self) -> None:
        """Move on to the next phase, if its moment has come."""
        if self.phase == "playing":
            return
        if self.phase == "countdown":
            if self._clock.now >= self._countdown_ends_at:
                self._end_countdown()
            return
        # A match can also end between hands, by reaching its limit of moves.
        if (logged := phase_of(self._state)) != self.phase:
            self._fire(Event.MATCH_CLEARED if logged == "lobby" else Event.MATCH_ENDS)
        enough = self._state.hand_is_open or self._seating.has_enough_players
        if self._readiness.check(has_enough_players=enough):
            self._begin_countdown()

    def pause(self, by: Seat | None) -> None:
        if self.accepts(Event.PAUSE):
            self._paused_at_ms, self.paused_by = self.hand_ms, by
            self._fire(Event.PAUSE)

    def end_hand(self, hand: Hand) -> None:
        state, attendance = self._state, self._attendance
        attendance.stop_waiting_for(
            [seat for seat in state.seats if self._clock.now >= attendance.away_at(seat)]
        )
        self.level_change = adjust_levels(state, self._outbox, attendance, hand.scores())
        self._fire(Event.HAND_ENDS if state.match_is_open else Event.MATCH_ENDS)

    def _fire(self, event: Event) -> None:
        """An event that the phase does not accept is a bug, and raises `KeyError`."""
        self.phase = TRANSITIONS[self.phase][event] or phase_of(self._state)
        self._outbox.refresh_views()

    def _begin_countdown(self) -> None:
        if not self._state.hand_is_open:
            self._seating.prepare_deal()
        self._readiness.clear()
        self._countdown_ends_at = self._clock.now + COUNTDOWN_SECONDS
        self._fire(Event.ALL_READY)

    def _end_countdown(self) -> None:
        state = self._state
        if state.hand_is_open:
            self._outbox.log(Resumed())
        elif len(state.seats) >= state.fewest_players:
            self._deal()
        else:
            self._fire(Event.TOO_FEW_PLAYERS)
            return
        self._hand_began_at = self._clock.now - max(state.ms, self._paused_at_ms) / 1000
        self._attendance.restart_clocks(state.seats)
        self._fire(Event.HAND_BEGINS)
        if not self._attendance.connected_seats:
            self.pause(None)

    def _deal(self) -> None:
        state = self._state
        if not state.match_is_open:
            self._outbox.log(state.checkpoint())
        self._outbox.log(Dealt([" ".join(names(self._chance.deck())) for _ in state.seats]))
        self._paused_at_ms = 0
