"""Applies or refuses one move, logs it, and tells those who must know."""

from math import inf

from msgspec import UNSET

from cheppalle.rules.errors import IllegalMove, InvalidNotation
from cheppalle.rules.hand import Hand
from cheppalle.rules.moves import CALL, FLIP, STUCK, Move, ToCentre
from cheppalle.table.entries import Beaten, Declined, Played
from cheppalle.table.even_match import adjust_levels
from cheppalle.table.messages import Moved, RefusalCode, Refused
from cheppalle.table.races import Attempt
from cheppalle.table.stage import Stage
from cheppalle.table.state import Seat
from cheppalle.table.views import show_table

# A fast player makes some 200 moves in a hand. Past this, a seat can only declare or call.
MOST_MOVES_PER_HAND = 5_000
# A card that finds its place taken this recently has lost a race; later, it is only a mistake.
RACE_SECONDS = 2.0


def is_flooding(seat: Seat) -> bool:
    return seat.moves >= MOST_MOVES_PER_HAND


class Verdicts:
    __slots__ = ("_stage", "_state")

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._state = stage.state

    def judge(self, attempt: Attempt) -> None:
        stage, hand, move = self._stage, self._state.hand, attempt.move
        if isinstance(move, InvalidNotation):
            self._refuse(attempt, "not_a_move", str(move))
        elif hand is None or not stage.playing:
            self._refuse(attempt, "not_playing", f"no hand is in play (phase: {stage.phase})")
        elif attempt.era is not None and attempt.era != self._state.era:
            reason = "the move was sent before the latest deal, rotation or resume"
            self._refuse(attempt, "old_era", reason)
        elif is_flooding(attempt.seat) and move not in (STUCK, CALL):
            reason = f"a seat has {MOST_MOVES_PER_HAND} moves in a hand"
            self._refuse(attempt, "too_many_moves", reason)
        else:
            try:
                self._accept(hand, attempt, move)
            except IllegalMove as error:
                if not (error.fault == "no_centre_pile" and self._lose_race(attempt, move)):
                    self._refuse(attempt, error.fault, error.reason)

    def _accept(self, hand: Hand, attempt: Attempt, move: Move) -> None:
        stage, state, seat = self._stage, self._state, attempt.seat
        layout = hand.layouts[seat.number]
        nerts, waste, era, ms = len(layout.nerts), len(layout.waste), state.era, stage.hand_ms
        if isinstance(move, ToCentre):
            self._credit_waiting(hand)
        text = str(state.play(seat, move, attempt.id, ms))
        if isinstance(move, ToCentre):
            stage.centre_plays[move.card] = (seat.number, attempt.stamp)
        shown = None
        if move is FLIP or (len(layout.waste) != waste and move is not STUCK):
            shown = layout.waste_top
        elif len(layout.nerts) != nerts:
            shown = layout.nerts_top
        stage.effects.entries.append(Played(ms, seat.number, text, attempt.id))
        shows = shown.name if shown else UNSET
        stage.tell_all(Moved(seat=seat.number, id=attempt.id or UNSET, move=text, shows=shows))
        if hand.ended:
            self._end_hand(hand)
        elif state.era != era:
            for each in state.seats:
                each.presence.restart_clock(stage.now)
            show_table(stage)

    def _credit_waiting(self, hand: Hand) -> None:
        """A centre play withdraws declarations. Until now, those seats were not idle."""
        for seat in self._state.seats:
            if hand.layouts[seat.number].stuck:
                seat.presence.active_at = self._stage.now

    def _end_hand(self, hand: Hand) -> None:
        stage = self._stage
        stage.playing, stage.effects.ends_hand = False, True
        stage.centre_plays.clear()
        for seat in self._state.seats:
            seat.presence.walked_off |= stage.now >= seat.away_at
        adjust_levels(stage, hand.scores())
        show_table(stage)

    def _lose_race(self, attempt: Attempt, move: Move) -> bool:
        assert isinstance(move, ToCentre)
        by, stamp = self._stage.centre_plays.get(move.card, (attempt.seat.number, -inf))
        rival = self._state.seats[by]
        if attempt.stamp - stamp >= RACE_SECONDS:
            return False
        stage, margin_ms = self._stage, max(0, round((attempt.stamp - stamp) * 1000))
        stage.log(
            Beaten(stage.hand_ms, attempt.seat.number, move.card.name, rival.number, margin_ms)
        )
        if attempt.id is not None:
            reason = f"{rival.occupant.name} played {move.card} first, by {margin_ms / 1000:.2f} s"
            self._decline(
                attempt.seat, Refused(attempt.id, reason, "beaten", rival.number, margin_ms)
            )
        return True

    def _refuse(self, attempt: Attempt, code: RefusalCode, reason: str) -> None:
        if attempt.id is not None:
            self._decline(attempt.seat, Refused(attempt.id, reason, code))

    def _decline(self, seat: Seat, refusal: Refused) -> None:
        # A flood must not fill the disk.
        if is_flooding(seat):
            seat.last_id = refusal.id
        else:
            self._stage.log(Declined(seat.number, refusal.id))
        if visitor := self._stage.visitor_in(seat):
            self._stage.tell(visitor.peer, refusal)
