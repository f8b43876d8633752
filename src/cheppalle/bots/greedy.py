"""The yardstick bot. Other bots are measured against it, so its choices never change."""

from cheppalle.bots.sight import Sight
from cheppalle.rules.cards import ACE, BUILT_ON, Card
from cheppalle.rules.moves import CALL, FLIP, STUCK, Move, ToCentre, ToWork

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
    nerts, waste, wanted = sight.nerts_top, sight.waste_top, sight.wanted
    # The leftmost pile for each card that some pile takes: one look serves every question below.
    pile_for: dict[Card, int] = {}
    for number, pile in enumerate(sight.work):
        if pile:
            for card in BUILT_ON[pile[-1]]:
                if card not in pile_for:
                    pile_for[card] = number
    if nerts:
        if nerts in wanted or nerts.rank == ACE:
            return ToCentre(nerts)
        if nerts in pile_for:
            return ToWork(nerts, pile_for[nerts])
        if () in sight.work:
            return sight.fill_space(nerts)
    for pile in sight.work:
        if pile and (pile[-1] in wanted or pile[-1].rank == ACE):
            return ToCentre(pile[-1])
    if waste and (waste in wanted or waste.rank == ACE):
        return ToCentre(waste)
    # Only whole piles move, and each such move empties one, so this cannot shuttle.
    for pile in sight.work:
        if pile and pile[0] in pile_for:
            return ToWork(pile[0], pile_for[pile[0]])
    return ToWork(waste, pile_for[waste]) if waste and waste in pile_for else None
