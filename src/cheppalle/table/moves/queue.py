"""The one way in for moves, from people and bots alike. It decides when each is judged."""

from math import inf

from cheppalle.protocol.messages import MoveRefused
from cheppalle.protocol.requests import Play
from cheppalle.rules.errors import InvalidNotation
from cheppalle.rules.hand import Hand
from cheppalle.rules.moves import CALL, STUCK, Move, ToCentre, parse_move
from cheppalle.table.clock import Clock
from cheppalle.table.log.entries import IdSpent
from cheppalle.table.log.state import Seat, State
from cheppalle.table.moves.apply import CentrePlays, apply_move, is_flooding
from cheppalle.table.moves.races import Attempt, Races
from cheppalle.table.moves.reaches import Reaches
from cheppalle.table.outbox import Outbox
from cheppalle.table.people.attendance import Attendance
from cheppalle.table.people.visitors import Visitors
from cheppalle.table.phases import Phases
from cheppalle.table.views import Views


class MoveQueue:
    def __init__(
        self,
        state: State,
        clock: Clock,
        outbox: Outbox,
        visitors: Visitors,
        attendance: Attendance,
        phases: Phases,
        views: Views,
        reaches: Reaches,
    ) -> None:
        self.wake_at = inf
        self.centre_plays: CentrePlays = {}
        self._state = state
        self._clock = clock
        self._outbox = outbox
        self._visitors = visitors
        self._attendance = attendance
        self._phases = phases
        self._views = views
        self._reaches = reaches
        self._races = Races(state, attendance)

    def receive(self, seat: Seat, request: Play) -> None:
        if request.id <= seat.last_id:
            return
        if (waiting := self._races.waiting) and any(
            each.seat is seat and (each.id or 0) >= request.id for each in waiting
        ):
            return
        if not is_flooding(seat):
            self._attendance.was_active(seat)
        move: Move | InvalidNotation
        try:
            move = parse_move(request.move)
        except InvalidNotation as error:
            move = error
        self.submit(seat, move, request.id, request.era)

    def submit(
        self, seat: Seat, move: Move | InvalidNotation, move_id: int | None, era: int | None
    ) -> None:
        attempt = Attempt(seat, move, move_id, era, self._clock.now - self._races.round_trip(seat))
        if self._races.waiting or (self._phases.phase == "playing" and isinstance(move, ToCentre)):
            self._races.add(attempt)
            self._judge_due()
        else:
            self._judge(attempt)

    def is_holding(self, seat: Seat) -> bool:
        return self._races.last_of(seat) is not None

    def judge_waiting(self, before: float = inf) -> None:
        """Due or not, in stamp order."""
        while attempt := self._races.take_first(before):
            self._judge(attempt)

    def forget_hand(self) -> None:
        """Its match has been ended, so whatever waits is refused."""
        self.judge_waiting()
        self.centre_plays.clear()

    def advance(self) -> None:
        if self._races.waiting:
            self._judge_due()
        if self._races.waiting:
            self.wake_at = self._races.wake_at(self._clock.now)
        else:
            self.wake_at = self._declare_for_the_away()

    def _judge_due(self) -> None:
        races = self._races
        while attempt := races.next_due(self._clock.now):
            if races.waiting and self._would_stop_play(attempt):
                races.put_back_last(attempt)
                self.judge_waiting()
            elif races.waiting and self._is_last_card(attempt):
                # It ends the hand, so only plays that were made before it can still count.
                self.judge_waiting(before=attempt.stamp)
                self._judge(attempt)
                if self._phases.phase != "playing":
                    self.judge_waiting()
            else:
                self._judge(attempt)

    def _judge(self, attempt: Attempt) -> None:
        hand, move, phase = self._state.hand, attempt.move, self._phases.phase
        refusal: MoveRefused | None
        if attempt.seat not in self._state.seats:
            return
        if isinstance(move, InvalidNotation):
            refusal = MoveRefused(attempt.id or 0, str(move), "not_a_move")
        elif hand is None or phase != "playing":
            reason = f"no hand is in play (phase: {phase})"
            refusal = MoveRefused(attempt.id or 0, reason, "not_playing")
        else:
            refusal = self._apply(hand, attempt, move)
        if refusal and attempt.id is not None:
            self._refuse(attempt.seat, refusal)
        if refusal and isinstance(refusal.by, int) and isinstance(move, ToCentre):
            self._reaches.raced(move.card, refusal.by, attempt.seat.number)

    def _apply(self, hand: Hand, attempt: Attempt, move: Move) -> MoveRefused | None:
        state, era, ms = self._state, self._state.era, self._phases.hand_ms
        if isinstance(move, ToCentre):
            # A centre play withdraws declarations. Until now, those seats were not idle.
            for seat in state.seats:
                if hand.layouts[seat.number].stuck:
                    self._attendance.was_active(seat)
        refusal = apply_move(attempt, move, ms, state, self._outbox, self.centre_plays)
        if hand.ended:
            self.centre_plays.clear()
            self._phases.end_hand(hand)
        elif state.era != era:
            self._attendance.restart_clocks()
            self._outbox.refresh_views()
        # Now, because clients could not follow the next move from the view that they have.
        self._views.send_if_stale()
        return refusal

    def _refuse(self, seat: Seat, refusal: MoveRefused) -> None:
        if is_flooding(seat):
            self._state.spend_id_unlogged(seat, refusal.id)
        else:
            self._outbox.log(IdSpent(seat.number, refusal.id))
        if visitor := self._visitors.in_seat(seat):
            self._outbox.tell(visitor.peer, refusal)

    def _is_last_card(self, attempt: Attempt) -> bool:
        own, card = attempt.seat.layout, getattr(attempt.move, "card", None)
        return self._state.rules.auto_call and own is not None and own.nerts == [card]

    def _would_stop_play(self, attempt: Attempt) -> bool:
        hand, own = self._state.hand, attempt.seat.layout
        if hand is None or own is None:
            return False
        if attempt.move is STUCK:
            return all(each.stuck != (each is own) for each in hand.layouts)
        return attempt.move is CALL and not own.nerts

    def _declare_for_the_away(self) -> float:
        """Once all who are here have declared, declare for the rest. Returns when to look again."""
        hand, attendance, now = self._state.hand, self._attendance, self._clock.now
        if hand is None or self._phases.phase != "playing":
            return inf
        for layout in hand.layouts:
            if layout.stuck:
                break
        else:
            return inf
        seats = self._state.seats
        undeclared = [seat for seat in seats if not hand.layouts[seat.number].stuck]
        all_away_at = max(map(attendance.away_at, undeclared))
        if now < all_away_at:
            return all_away_at
        if any(now < attendance.away_at(seat) for seat in seats):
            attendance.stop_waiting_for(undeclared)
            for seat in undeclared:
                self.submit(seat, STUCK, None, None)
        return inf
