"""One player's piles. Every pile lists its bottom card first."""

from dataclasses import dataclass
from typing import Any, Self

from cheppalle.rules.cards import Card, names
from cheppalle.rules.errors import IllegalMove
from cheppalle.rules.options import Rules


@dataclass(slots=True)
class Layout:
    nerts: list[Card]
    work: list[list[Card]]
    stock: list[Card]
    waste: list[Card]
    stuck: bool = False
    played: int = 0
    bonus: int = 0

    @classmethod
    def deal(cls, deck: list[Card], rules: Rules, seat: int) -> Self:
        nerts_size, _, bonus = rules.terms(seat)
        stock_top = nerts_size + rules.work_piles
        return cls(
            nerts=deck[:nerts_size],
            work=[[card] for card in deck[nerts_size:stock_top]],
            stock=deck[stock_top:][::-1],
            waste=[],
            bonus=bonus,
        )

    @property
    def nerts_top(self) -> Card | None:
        return self.nerts[-1] if self.nerts else None

    @property
    def waste_top(self) -> Card | None:
        return self.waste[-1] if self.waste else None

    @property
    def can_flip(self) -> bool:
        return bool(self.stock or self.waste)

    def tops(self) -> list[Card]:
        """The cards that could go to the centre."""
        return [pile[-1] for pile in (self.nerts, self.waste, *self.work) if pile]

    def face_up(self) -> list[Card]:
        """The cards that could be picked up."""
        return [*self.nerts[-1:], *self.waste[-1:], *(card for pile in self.work for card in pile)]

    def pile_showing(self, card: Card) -> list[Card]:
        """The pile from which `card` can be picked up."""
        if self.nerts and self.nerts[-1] is card:
            return self.nerts
        if self.waste and self.waste[-1] is card:
            return self.waste
        for pile in self.work:
            if card in pile:
                return pile
        # One reason for every other place, or refusals would tell where hidden cards lie.
        raise IllegalMove(
            "not_playable", f"{card} is not in a work pile or on top of the Nerts pile or the waste"
        )

    def flip(self, count: int) -> None:
        if self.stock:
            self.waste += self.stock[: -count - 1 : -1]
            del self.stock[-count:]
        elif self.waste:
            self._gather_waste()
        else:
            raise IllegalMove("nothing_to_flip", "the stock and the waste are both empty")

    def rotate(self) -> None:
        """After a stuck agreement: the same pass, begun one card later."""
        self._gather_waste()
        if self.stock:
            self.stock.insert(0, self.stock.pop())

    def _gather_waste(self) -> None:
        self.stock += reversed(self.waste)
        self.waste.clear()

    def position(self) -> dict[str, Any]:
        return {
            "nerts": names(self.nerts),
            "work": [names(pile) for pile in self.work],
            "stock": names(self.stock),
            "waste": names(self.waste),
            "stuck": self.stuck,
            "played": self.played,
        }
