"""The phases of a table. Every change of phase is in `TRANSITIONS`, and happens in this file."""

from enum import Enum, auto
from math import inf

from cheppalle.protocol.messages import PauseCause, Phase, RequestRefused, Result
from cheppalle.rules.cards import names
from cheppalle.rules.hand import Hand
from cheppalle.table.chance import Chance
from cheppalle.table.clock import Clock
from cheppalle.table.log.checkpoints import opening_checkpoint, resuming_checkpoint
from cheppalle.table.log.entries import Closed, Dealt, Paused, Resumed
from cheppalle.table.log.state import Seat, State
from cheppalle.table.outbox import Outbox
from cheppalle.table.people.attendance import AWAY_SECONDS, Attendance
from cheppalle.table.people.authority import Authority
from cheppalle.table.people.even_match import adjust_levels
from cheppalle.table.people.readiness import Readiness
from cheppalle.table.people.seating import Seating

COUNTDOWN_SECONDS = 3.0
_SHORTEST_COUNTDOWN_SECONDS = 0.8


class Event(Enum):
    ALL_READY = auto()
    HAND_BEGINS = auto()
    """The countdown is over, and a hand is dealt or resumed."""
    TOO_FEW_PLAYERS = auto()
    """The countdown is over, and so many have left during it that no hand begins."""
    PAUSE = auto()
    HAND_ENDS = auto()
    MATCH_ENDS = auto()
    MATCH_CLEARED = auto()
    """The host ends the match or sets new rules, or all its people have left."""
    MATCH_TAKEN_UP = auto()
    """The end of a match is undone."""


# None leads back to where the countdown began, which the log knows: see `phase_of`.
TRANSITIONS: dict[Phase, dict[Event, Phase | None]] = {
    "lobby": {Event.ALL_READY: "countdown", Event.MATCH_TAKEN_UP: "scored"},
    "countdown": {
        Event.HAND_BEGINS: "playing",
        Event.TOO_FEW_PLAYERS: None,
        Event.MATCH_CLEARED: "lobby",
    },
    "playing": {
        Event.PAUSE: "paused",
        Event.HAND_ENDS: "scored",
        Event.MATCH_ENDS: "finished",
        Event.MATCH_CLEARED: "lobby",
    },
    "paused": {Event.ALL_READY: "countdown", Event.MATCH_CLEARED: "lobby"},
    "scored": {
        Event.ALL_READY: "countdown",
        Event.MATCH_ENDS: "finished",
        Event.MATCH_CLEARED: "lobby",
    },
    "finished": {
        Event.ALL_READY: "countdown",
        Event.MATCH_CLEARED: "lobby",
        Event.MATCH_TAKEN_UP: "scored",
    },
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
        authority: Authority,
        readiness: Readiness,
        seating: Seating,
    ) -> None:
        self.phase = phase_of(state)
        self.level_change = 0
        """What an even match did to the bots after the latest hand."""
        self._state = state
        self._clock = clock
        self._outbox = outbox
        self._chance = chance
        self._attendance = attendance
        self._authority = authority
        self._readiness = readiness
        self._seating = seating
        self._countdown_ends_at = self._countdown_shown = 0.0
        self._hand_began_at = clock.now
        """Moved on by each pause, so that the hand's own clock leaves pauses out."""
        self._paused_at_ms = 0
        self._lost_in_countdown: list[Seat] = []
        self._final_result: Result | None = None
        self._empty_at = inf
        """When a hand in play pauses, if nobody has come back to it."""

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
        if self.phase == "playing":
            return self._empty_at
        return self._countdown_ends_at if self.phase == "countdown" else self._readiness.wake_at

    def advance(self) -> None:
        """Move on to the next phase, if its moment has come."""
        now = self._clock.now
        if self.phase == "playing":
            if now >= self._empty_at:
                self._empty_at = inf
                if not self._attendance.connected_seats:
                    self.pause("empty", self._people())
        elif self.phase == "countdown":
            if now >= self._countdown_ends_at:
                self._end_countdown()
        else:
            self._wait_for_players()

    def pause(self, cause: PauseCause, seats: list[Seat]) -> None:
        if self.accepts(Event.PAUSE):
            self._paused_at_ms = self.hand_ms
            self._outbox.log(Paused(cause, _members_in(seats)))
            self._fire(Event.PAUSE)

    def pause_for_everyone(self, cause: PauseCause) -> None:
        self.pause(cause, self._people())

    def postpone(self, seconds: float) -> None:
        self._countdown_ends_at += seconds

    def shorten_next_countdown(self, seconds: float) -> None:
        self._countdown_shown = min(seconds, COUNTDOWN_SECONDS - _SHORTEST_COUNTDOWN_SECONDS)

    def pauses_for(self, seat: Seat) -> PauseCause | None:
        """Whether losing this seat's person stops the hand. Bots never play on against nobody."""
        state, attendance = self._state, self._attendance
        if state.customs.pause_on_drop and seat in self._people():
            return "dropped"
        has_bots = any(each.level for each in state.occupants)
        return "empty" if has_bots and not attendance.connected_seats else None

    def lose(self, seat: Seat) -> None:
        """A person's connection is gone."""
        cause, pause = self.pauses_for(seat), self._readiness.pause
        if self.phase == "countdown":
            self._lost_in_countdown.append(seat)
        elif self.phase == "playing" and cause:
            self.pause(cause, [seat] if cause == "dropped" else self._people())
        elif self.phase == "playing":
            self._empty_at = self._clock.now + AWAY_SECONDS
        elif pause and cause == "dropped" and seat.occupant.member not in pause.members:
            self._outbox.log(Paused(pause.cause, pause.members + _members_in([seat])))

    def end_hand(self, hand: Hand) -> None:
        state, attendance = self._state, self._attendance
        attendance.note_who_is_away()
        self.level_change = adjust_levels(state, self._seating, attendance, hand.scores())
        self._fire(Event.HAND_ENDS if state.match_is_open else Event.MATCH_ENDS)
        self._final_result = None if state.match_is_open else state.result

    def take_final_result(self) -> Result | None:
        """Once, when a match has just been played to its end."""
        result, self._final_result = self._final_result, None
        return result

    def end_match(self, number: int | None) -> None:
        if not self.accepts(Event.MATCH_CLEARED) or number not in (None, self._state.match_number):
            raise RequestRefused("not_now", "that match is already over")
        self._readiness.clear()
        self._clear_match()

    def take_up_match(self) -> None:
        state, kept = self._state, self._state.set_aside
        if kept is None or not self.accepts(Event.MATCH_TAKEN_UP):
            raise RequestRefused("not_now", "there is no match to take up just now")
        self._seating.reseat([], tell=False)
        self._outbox.log(resuming_checkpoint(state, kept))
        self._seating.tell_seats()
        self._readiness.clear()
        self.level_change = 0
        self._fire(Event.MATCH_TAKEN_UP)

    def clear_match_if_left(self) -> None:
        """With only bots and empty chairs in it, a match would keep the table for ever."""
        people = [each for each in self._state.occupants if each.member is not None]
        if self._state.match_is_open and all(each.leaving for each in people):
            self._clear_match()

    def _fire(self, event: Event) -> None:
        """An event that the phase does not accept is a bug, and raises `KeyError`."""
        self.phase = TRANSITIONS[self.phase][event] or phase_of(self._state)
        self._outbox.refresh_views()

    def _people(self) -> list[Seat]:
        """Those for whom a pause would wait."""
        seats = [s for s in self._state.seats if s.is_person and not s.occupant.leaving]
        return [seat for seat in seats if not self._attendance.has_walked_off(seat)]

    def _clear_match(self) -> None:
        state = self._state
        # A named deal would give the dropped hand's cards again. And a match that version 2 kept
        # through this one is the one that its people want back.
        self._outbox.log(
            Closed(state.match_is_open and not (state.customs.deal or state.set_aside))
        )
        self._fire(Event.MATCH_CLEARED)
        self._seating.release_seats()

    def _wait_for_players(self) -> None:
        state, seating = self._state, self._seating
        # New rules clear a finished match, and the limit of moves can end one between hands.
        if (logged := phase_of(state)) != self.phase:
            self._fire(Event.MATCH_CLEARED if logged == "lobby" else Event.MATCH_ENDS)
        seating.queue_newcomers()
        # With nobody here to say "ready", those who wait for the next deal must sit first.
        if self.phase == "lobby" or not (state.hand_is_open or self._attendance.connected_seats):
            seating.make_waiting_changes()
        if not self._readiness.check(can_begin=self._can_begin()):
            return
        if not state.hand_is_open:
            seating.prepare_deal()
        self._readiness.clear()
        self._countdown_ends_at = self._clock.now + COUNTDOWN_SECONDS - self._countdown_shown
        self._countdown_shown, self._lost_in_countdown = 0, []
        self._fire(Event.ALL_READY)

    def _can_begin(self) -> bool:
        has_players = self._state.hand_is_open or self._seating.has_enough_players
        return has_players and not self._authority.awaited

    def _end_countdown(self) -> None:
        state, attendance = self._state, self._attendance
        paused_for = self._readiness.paused_for
        if not self._can_begin():
            self._fire(Event.TOO_FEW_PLAYERS)
            return
        if state.hand_is_open:
            self._outbox.log(Resumed())
        else:
            self._deal()
        self._hand_began_at = self._clock.now - max(state.ms, self._paused_at_ms) / 1000
        self._empty_at = inf
        attendance.restart_clocks()
        self._fire(Event.HAND_BEGINS)
        lost = [
            seat
            for seat in self._people()
            if seat in self._lost_in_countdown and not attendance.is_connected(seat)
            if state.customs.pause_on_drop or seat in paused_for
        ]
        if lost:
            self.pause("dropped", lost)
        elif not attendance.connected_seats:
            self.pause("empty", self._people())

    def _deal(self) -> None:
        state = self._state
        self._seating.prepare_deal()
        if not state.match_is_open:
            self._outbox.log(opening_checkpoint(state))
        deal, played = state.customs.deal, state.match.hands_ended if state.match else 0
        decks = (deal.deck(played, s.number) if deal else self._chance.deck() for s in state.seats)
        self._outbox.log(Dealt([" ".join(names(deck)) for deck in decks]))
        self._paused_at_ms = 0


def _members_in(seats: list[Seat]) -> list[int]:
    return [seat.occupant.member for seat in seats if seat.occupant.member is not None]
