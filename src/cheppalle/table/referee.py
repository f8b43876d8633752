"""The one door for moves, from people and bots alike. It decides when each is judged."""

from math import inf

from cheppalle.rules.errors import InvalidNotation
from cheppalle.rules.moves import CALL, STUCK, Move, ToCentre, parse_move
from cheppalle.table.races import Attempt, Races, round_trip
from cheppalle.table.requests import Play
from cheppalle.table.stage import Stage
from cheppalle.table.state import Seat
from cheppalle.table.verdicts import Verdicts, is_flooding


class Referee:
    __slots__ = ("_races", "_stage", "_state", "_verdicts", "wake_at")

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._state = stage.state
        self._races = Races(stage.state)
        self._verdicts = Verdicts(stage)
        self.wake_at = inf

    def receive(self, seat: Seat, request: Play) -> None:
        if request.id <= seat.last_id:
            return
        if (waiting := self._races.waiting) and any(
            each.seat is seat and (each.id or 0) >= request.id for each in waiting
        ):
            return
        if not is_flooding(seat):
            seat.presence.active_at = self._stage.now
        move: Move | InvalidNotation
        try:
            move = parse_move(request.move)
        except InvalidNotation as error:
            move = error
        self.submit(seat, move, request.id, request.era)

    def submit(
        self, seat: Seat, move: Move | InvalidNotation, move_id: int | None, era: int | None
    ) -> None:
        stage = self._stage
        attempt = Attempt(seat, move, move_id, era, stage.now - round_trip(seat))
        if self._races.waiting or (stage.playing and isinstance(move, ToCentre)):
            self._races.add(attempt)
            self._judge_due()
        else:
            self._verdicts.judge(attempt)

    def is_holding(self, seat: Seat) -> bool:
        return self._races.last_of(seat) is not None

    def settle_all(self) -> None:
        """Judge everything that is waiting, in stamp order."""
        waiting = self._races.waiting
        while waiting:
            self._verdicts.judge(waiting.pop(0))

    def advance(self) -> None:
        if self._races.waiting:
            self._judge_due()
        if self._races.waiting:
            self.wake_at = self._races.wake_at(self._stage.now)
        else:
            self.wake_at = self._declare_for_the_away()

    def _judge_due(self) -> None:
        races = self._races
        while attempt := races.next_due(self._stage.now):
            if races.waiting and self._would_stop_play(attempt):
                # All but its own seat's later moves, which stay behind it.
                later = [each for each in races.waiting if each.seat is attempt.seat]
                races.waiting = [*(e for e in races.waiting if e not in later), attempt, *later]
                self.settle_all()
            elif races.waiting and self._is_last_card(attempt):
                # It ends the hand, so only plays that were made before it can still count.
                while races.waiting and races.waiting[0].stamp < attempt.stamp:
                    self._verdicts.judge(races.waiting.pop(0))
                self._verdicts.judge(attempt)
                if not self._stage.playing:
                    self.settle_all()
            else:
                self._verdicts.judge(attempt)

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
        stage, hand = self._stage, self._state.hand
        if hand is None or not stage.playing:
            return inf
        for layout in hand.layouts:
            if layout.stuck:
                break
        else:
            return inf
        seats = self._state.seats
        undeclared = [seat for seat in seats if not hand.layouts[seat.number].stuck]
        all_away_at = max(seat.away_at for seat in undeclared)
        if stage.now < all_away_at:
            return all_away_at
        if any(stage.now < seat.away_at for seat in seats):
            for seat in undeclared:
                seat.presence.walked_off = True
                self.submit(seat, STUCK, None, None)
        return inf
