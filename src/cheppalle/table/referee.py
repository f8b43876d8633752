"""Judges moves, from people and bots alike, and declares "stuck" for those who are away."""

from math import inf

from msgspec import UNSET

from cheppalle.rules.cards import Card
from cheppalle.rules.errors import IllegalMove, InvalidNotation
from cheppalle.rules.hand import Hand
from cheppalle.rules.moves import CALL, FLIP, STUCK, Move, ToCentre, parse_move
from cheppalle.table.entries import Declined, Played
from cheppalle.table.messages import Moved, RefusalCode, Refused
from cheppalle.table.requests import Play
from cheppalle.table.stage import Stage
from cheppalle.table.state import Seat
from cheppalle.table.views import show_table

# A fast player makes some 200 moves in a hand. Past this, a seat can only declare or call.
MOST_MOVES_PER_HAND = 5_000
# A card that finds its place taken this recently has lost a race; later, it is only a mistake.
RACE_SECONDS = 2.0


class Referee:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._state = stage.state
        self._latest_play: dict[Card, tuple[Seat, float]] = {}
        self.wake_at = inf

    def receive(self, seat: Seat, request: Play) -> None:
        if request.id <= seat.last_id:
            return
        if seat.moves < MOST_MOVES_PER_HAND:
            seat.presence.active_at = self._stage.now
        try:
            move = parse_move(request.move)
        except InvalidNotation as error:
            self._refuse(seat, request.id, "not_a_move", str(error))
        else:
            self.judge(seat, move, request.id, request.era)

    def judge(self, seat: Seat, move: Move, move_id: int | None, era: int | None = None) -> None:
        stage, hand = self._stage, self._state.hand
        if hand is None or not stage.playing:
            self._refuse(seat, move_id, "not_playing", f"no hand is in play (phase: {stage.phase})")
        elif era is not None and era != self._state.era:
            reason = "the move was sent before the latest deal, rotation or resume"
            self._refuse(seat, move_id, "old_era", reason)
        elif seat.moves >= MOST_MOVES_PER_HAND and move not in (STUCK, CALL):
            reason = f"a seat has {MOST_MOVES_PER_HAND} moves in a hand"
            self._refuse(seat, move_id, "too_many_moves", reason)
        else:
            try:
                self._accept(hand, seat, move, move_id)
            except IllegalMove as error:
                self._refuse_illegal(seat, move, move_id, error)

    def _accept(self, hand: Hand, seat: Seat, move: Move, move_id: int | None) -> None:
        stage, layout = self._stage, hand.layouts[seat.number]
        nerts, waste, era, ms = len(layout.nerts), len(layout.waste), self._state.era, stage.hand_ms
        declared = (
            [s for s in self._state.seats if s.layout and s.layout.stuck]
            if (isinstance(move, ToCentre))
            else ()
        )
        text = str(self._state.play(seat, move, move_id, ms))
        shown = None
        if len(layout.nerts) != nerts:
            shown = layout.nerts_top
        elif move is FLIP or (len(layout.waste) != waste and move is not STUCK):
            shown = layout.waste_top
        stage.effects.entries.append(Played(ms, seat.number, text, move_id))
        shows = shown.name if shown else UNSET
        stage.tell_all(Moved(seat=seat.number, id=move_id or UNSET, move=text, shows=shows))
        if isinstance(move, ToCentre):
            self._latest_play[move.card] = (seat, stage.now)
            # They were waiting, not idle, until this card withdrew their declarations.
            for each in declared:
                each.presence.active_at = stage.now
        if hand.ended:
            self._end_hand()
        elif self._state.era != era:
            for each in self._state.seats:
                each.presence.restart_clock(stage.now)
            show_table(stage)

    def _end_hand(self) -> None:
        stage = self._stage
        stage.playing, stage.effects.ends_hand = False, True
        self._latest_play.clear()
        for seat in self._state.seats:
            seat.presence.walked_off |= stage.now >= _away_at(seat)
        show_table(stage)

    def _refuse_illegal(
        self, seat: Seat, move: Move, move_id: int | None, error: IllegalMove
    ) -> None:
        if isinstance(move, ToCentre) and error.fault == "no_centre_pile":
            rival, played_at = self._latest_play.get(move.card, (seat, -inf))
            margin = self._stage.now - played_at
            if margin < RACE_SECONDS and move_id is not None:
                reason = f"{rival.occupant.name} played {move.card} first"
                self._decline(
                    seat, Refused(move_id, reason, "beaten", rival.number, round(margin * 1000))
                )
                return
        self._refuse(seat, move_id, error.fault, error.reason)

    def _refuse(self, seat: Seat, move_id: int | None, code: RefusalCode, reason: str) -> None:
        if move_id is not None:
            self._decline(seat, Refused(move_id, reason, code))

    def _decline(self, seat: Seat, refusal: Refused) -> None:
        if seat.moves < MOST_MOVES_PER_HAND:
            self._stage.log(Declined(seat.number, refusal.id))
        else:
            seat.last_id = refusal.id  # A flood must not fill the disk.
        if visitor := self._stage.visitor_in(seat):
            self._stage.tell(visitor.peer, refusal)

    def declare_for_the_away(self) -> None:
        """Once all who are here have declared, the table declares for the rest."""
        self.wake_at = inf
        stage, hand = self._stage, self._state.hand
        if hand is None or not stage.playing:
            return
        for layout in hand.layouts:
            if layout.stuck:
                break
        else:
            return
        seats = self._state.seats
        undeclared = [seat for seat in seats if not hand.layouts[seat.number].stuck]
        all_away_at = max(_away_at(seat) for seat in undeclared)
        if stage.now < all_away_at:
            self.wake_at = all_away_at
        elif any(stage.now < _away_at(seat) for seat in seats):
            for seat in undeclared:
                seat.presence.walked_off = True
                self._accept(hand, seat, STUCK, None)


def _away_at(seat: Seat) -> float:
    if seat.occupant.level is not None:
        return inf
    if seat.occupant.leaving:
        return -inf
    return seat.presence.away_at(declared=bool(seat.layout and seat.layout.stuck))
