"""Applies one move to the hand in play, logs it and tells everyone, or says why it cannot."""

from math import inf

from msgspec import UNSET
from msgspec.structs import replace

from cheppalle.protocol.messages import Moved, MoveRefused
from cheppalle.rules.cards import Card
from cheppalle.rules.errors import IllegalMove
from cheppalle.rules.moves import CALL, FLIP, STUCK, Move, ToCentre
from cheppalle.table.log.entries import Beaten, Played
from cheppalle.table.log.state import Seat, State
from cheppalle.table.moves.races import Attempt
from cheppalle.table.outbox import Outbox

# A fast player makes some 200 moves in a hand. Past this, a seat can only declare or call.
MOST_MOVES_PER_HAND = 5_000
# A card that finds its place taken this recently has lost a race; later, it is only a mistake.
RACE_SECONDS = 2.0

CentrePlays = dict[Card, tuple[int, float]]
"""Who last played each card to the centre in this hand, and the play's stamp."""


def is_flooding(seat: Seat) -> bool:
    return seat.moves >= MOST_MOVES_PER_HAND


def apply_move(
    attempt: Attempt, move: Move, ms: int, state: State, outbox: Outbox, centre_plays: CentrePlays
) -> MoveRefused | None:
    move_id = attempt.id or 0
    if attempt.era is not None and attempt.era != state.era:
        reason = "the move was sent before the latest deal, rotation or resume"
        return MoveRefused(move_id, reason, "old_era")
    if is_flooding(attempt.seat) and move not in (STUCK, CALL):
        reason = f"a seat has {MOST_MOVES_PER_HAND} moves in a hand"
        return MoveRefused(move_id, reason, "too_many_moves")
    try:
        _play(attempt, move, ms, state, outbox)
    except IllegalMove as error:
        if error.fault == "no_centre_pile" and isinstance(move, ToCentre):
            by, stamp = centre_plays.get(move.card, (attempt.seat.number, -inf))
            if (margin := attempt.stamp - stamp) < RACE_SECONDS:
                margin_ms, rival = max(0, round(margin * 1000)), state.seats[by].occupant.name
                outbox.log(Beaten(ms, attempt.seat.number, move.card.name, by, margin_ms))
                reason = f"{rival} played {move.card} first, by {margin_ms / 1000:.2f} s"
                return MoveRefused(move_id, reason, "beaten", by, margin_ms)
        return MoveRefused(move_id, error.reason, error.fault)
    if isinstance(move, ToCentre):
        centre_plays[move.card] = (attempt.seat.number, attempt.stamp)
    return None


def _play(attempt: Attempt, move: Move, ms: int, state: State, outbox: Outbox) -> None:
    seat, layout = attempt.seat, attempt.seat.layout
    assert layout is not None
    nerts, waste = len(layout.nerts), len(layout.waste)
    text = str(state.play(seat, move, attempt.id, ms, attempt.by_partner))
    shown = None
    if move is FLIP or (len(layout.waste) != waste and move is not STUCK):
        shown = layout.waste_top
    elif len(layout.nerts) != nerts:
        shown = layout.nerts_top
    played = Played(ms, seat.number, text, attempt.id, attempt.by_partner)
    outbox.log_applied(played, ends_hand=not state.hand_is_open)
    moved = Moved(seat=seat.number, move=text, shows=shown.name if shown else UNSET)
    if (by := attempt.by) and by.member is not None and seat.occupant.partner is not None:
        moved.member = by.member
        # A partner would take the id for one of their own.
        outbox.tell_apart(by.peer, replace(moved, id=attempt.id or UNSET), moved)
    else:
        moved.id = attempt.id or UNSET
        outbox.tell_all(moved)
