"""The one way in for moves, from people and bots alike. It decides when each is judged."""

from math import inf
from typing import get_args

from cheppalle.protocol.messages import Flipping, MoveRefused
from cheppalle.protocol.requests import Play
from cheppalle.rules.errors import BrokenRule, InvalidNotation
from cheppalle.rules.hand import Hand
from cheppalle.rules.moves import CALL, FLIP, STUCK, Move, ToCentre, parse_move
from cheppalle.table.clock import Clock
from cheppalle.table.log.entries import IdSpent
from cheppalle.table.log.state import Seat, State
from cheppalle.table.moves.apply import RACE_SECONDS, CentrePlays, apply_move, is_flooding
from cheppalle.table.moves.races import Attempt, Races, round_trip_of
from cheppalle.table.moves.reaches import Reaches
from cheppalle.table.outbox import Outbox
from cheppalle.table.people.attendance import Attendance
from cheppalle.table.people.partners import stock_holder
from cheppalle.table.people.visitors import Visitor, Visitors
from cheppalle.table.phases import Phases
from cheppalle.table.views import Views


class NotTheirStock(InvalidNotation):
    """A flip that is refused in its turn, since a player's answers keep their order."""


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
        self._moved_at: dict[int | None, float] = {}
        """By member, for those who have a partner."""

    def receive(self, visitor: Visitor, seat: Seat, request: Play) -> None:
        by_partner = visitor.is_partner
        if request.id <= seat.last_ids[by_partner]:
            return
        if (waiting := self._races.waiting) and any(
            each.seat is seat and each.by_partner == by_partner and (each.id or 0) >= request.id
            for each in waiting
        ):
            return
        if not is_flooding(seat):
            self._attendance.was_active(seat)
        move: Move | InvalidNotation
        try:
            move = parse_move(request.move)
        except InvalidNotation as error:
            move = error
        now = self._clock.now
        stamp = now - round_trip_of(visitor)
        attempt = Attempt(seat, move, request.id, request.era, stamp, visitor, None, by_partner)
        if move is FLIP and (other := self._attendance.partner_of(visitor)):
            if visitor.member != stock_holder(seat.occupant):
                attempt.move = NotTheirStock()
            elif self._will_count(attempt) and self._races.hold_for(attempt, other, now):
                self._outbox.tell(other.peer, Flipping())
        self._enter(attempt)

    def _will_count(self, flip: Attempt) -> bool:
        """Unless a view says otherwise first. The partner's page draws it on trust."""
        is_current = flip.era in (None, self._state.era)
        return self._phases.phase == "playing" and is_current and not is_flooding(flip.seat)

    def submit(self, seat: Seat, move: Move, era: int | None) -> None:
        """For a bot, or for someone who is away."""
        self._enter(Attempt(seat, move, None, era, self._clock.now))

    def _enter(self, attempt: Attempt) -> None:
        may_wait = attempt.deadline is not None or isinstance(attempt.move, ToCentre)
        if self._races.waiting or (may_wait and self._phases.phase == "playing"):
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
        if attempt.by:
            # While it waited, its player may have come back on a new socket, or lost a partner.
            attempt.by = self._visitors.of_member(attempt.by.member) or attempt.by
            attempt.by_partner = attempt.seat.occupant.partner == attempt.by.member is not None
        if isinstance(move, NotTheirStock):
            refusal = MoveRefused(attempt.id or 0, "the partner holds the stock", "partners_stock")
        elif isinstance(move, InvalidNotation):
            refusal = MoveRefused(attempt.id or 0, str(move), "not_a_move")
        elif hand is None or phase != "playing":
            reason = f"no hand is in play (phase: {phase})"
            refusal = MoveRefused(attempt.id or 0, reason, "not_playing")
        else:
            refusal = self._apply(hand, attempt, move)
            if attempt.seat.occupant.partner is not None and attempt.by:
                refusal = self._between_partners(attempt.seat, attempt.by, refusal)
        if refusal and attempt.id is not None:
            self._refuse(attempt, refusal)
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

    def _between_partners(
        self, seat: Seat, by: Visitor, refusal: MoveRefused | None
    ) -> MoveRefused | None:
        """A move that the other's has just made needless or impossible is nobody's mistake."""
        now = self._clock.now
        if refusal is None:
            self._moved_at[by.member] = now
            return None
        others = (self._moved_at.get(n, -inf) for n in seat.occupant.people if n != by.member)
        if now - max(others) < RACE_SECONDS and refusal.code in get_args(BrokenRule):
            return MoveRefused(refusal.id, "the partner moved first", "partner_first")
        return refusal

    def _refuse(self, attempt: Attempt, refusal: MoveRefused) -> None:
        seat = attempt.seat
        if is_flooding(seat):
            self._state.spend_id_unlogged(seat, refusal.id, attempt.by_partner)
        else:
            self._outbox.log(IdSpent(seat.number, refusal.id, attempt.by_partner))
        if attempt.by and self._visitors.of(attempt.by.peer):
            self._outbox.tell(attempt.by.peer, refusal)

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
                self.submit(seat, STUCK, None)
        return inf
