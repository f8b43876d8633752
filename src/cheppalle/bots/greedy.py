"""The yardstick bot. Other bots are measured against it, so its choices never change."""

from cheppalle.bots.sight import Sight
from cheppalle.rules.moves import CALL, FLIP, STUCK, Move, ToCentre

PASSES_BEFORE_STUCK = 2


class Greedy:
    def __init__(self) -> None:
        self._fruitless_passes = 0
        self._table_seen = (0, 0)

    def choose(self, sight: Sight) -> Move | None:
        if not sight.nerts:
            return CALL
        if move := _card_move(sight):
            self._fruitless_passes = 0
            return move
        # A new centre card or a rotation can make a card playable that earlier passes showed.
        table = (sight.centre_cards, sight.rotations)
        if table != self._table_seen:
            self._table_seen = table
            self._fruitless_passes = 0
        if sight.stuck:
            return None
        if self._fruitless_passes >= PASSES_BEFORE_STUCK or not sight.can_flip:
            return STUCK
        if not sight.stock:
            self._fruitless_passes += 1
        return FLIP


def _card_move(sight: Sight) -> Move | None:
    nerts, waste = sight.nerts_top, sight.waste_top
    if nerts:
        if sight.centre_takes(nerts):
            return ToCentre(nerts)
        if move := sight.build(nerts) or sight.fill_space(nerts):
            return move
    for pile in sight.work:
        if pile and sight.centre_takes(pile[-1]):
            return ToCentre(pile[-1])
    if waste and sight.centre_takes(waste):
        return ToCentre(waste)
    # Only whole piles move, and each such move empties one, so this cannot shuttle.
    for pile in sight.work:
        if pile and (move := sight.build(pile[0])):
            return move
    return sight.build(waste) if waste else None
