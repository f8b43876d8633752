"""What an attentive player remembers of their own stock: the cards that have been on top."""

from cheppalle.bots.sight import Sight
from cheppalle.rules.cards import Card


class StockMemory:
    def __init__(self) -> None:
        self.order: list[Card | None] = []
        """The waste and then the stock, in the order of a pass. None was never seen."""
        self._rotations = 0
        self._top_place = -1

    def see(self, sight: Sight) -> None:
        order, size = self.order, sight.stock + sight.waste
        if len(order) == size + 1 and self._top_place >= 0:
            del order[self._top_place]
        elif len(order) != size:
            order[:] = [None] * size
        for _ in range(sight.rotations - self._rotations):
            order[:] = order[1:] + order[:1]
        self._rotations, self._top_place = sight.rotations, sight.waste - 1
        if sight.waste_top:
            order[self._top_place] = sight.waste_top

    def beneath_top(self) -> Card | None:
        return self.order[self._top_place - 1] if self._top_place > 0 else None

    def next_pass(self, flip: int, *, top_taken: bool) -> list[Card | None]:
        """The cards that will come up. Taking one shifts every packet after it."""
        order, place = self.order, self._top_place
        if top_taken:
            order = order[:place] + order[place + 1 :]
        return order[flip - 1 :: flip] + order[-1:] * (len(order) % flip > 0)
