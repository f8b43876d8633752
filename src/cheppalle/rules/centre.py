"""The shared piles."""

from bisect import insort

from cheppalle.rules.cards import ACE, NEXT_IN_SUIT, Card
from cheppalle.rules.errors import IllegalMove


class Centre:
    __slots__ = ("owners", "piles", "size", "wanted", "wanted_cards")

    def __init__(self) -> None:
        self.piles: list[list[Card]] = []
        self.owners: list[list[int]] = []
        """The seat that played each card of `piles`."""
        self.size = 0
        self.wanted: dict[Card, list[int]] = {}
        """For each card that some pile takes next, those piles in order."""
        self.wanted_cards: frozenset[Card] = frozenset()

    def takes(self, card: Card) -> bool:
        return card in self.wanted or card.rank == ACE

    def place(self, card: Card, seat: int, preferred: int | None = None) -> int:
        """Put `card` on the preferred pile, or else the first that takes it. Return that pile."""
        if card.rank == ACE:
            number = len(self.piles)
            self.piles.append([])
            self.owners.append([])
        elif takers := self.wanted.get(card):
            number = preferred if preferred is not None and preferred in takers else takers[0]
            takers.remove(number)
            if not takers:
                del self.wanted[card]
        else:
            raise IllegalMove("no_centre_pile", f"no centre pile takes {card}")
        self.piles[number].append(card)
        self.owners[number].append(seat)
        self.size += 1
        if following := NEXT_IN_SUIT.get(card):
            insort(self.wanted.setdefault(following, []), number)
        self.wanted_cards = frozenset(self.wanted)
        return number
