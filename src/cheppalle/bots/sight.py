"""What a bot sees: the face-up cards and the sizes of the piles, as a person in its seat does."""

from typing import Protocol

from cheppalle.rules.cards import Card, builds_on
from cheppalle.rules.hand import Hand
from cheppalle.rules.moves import Move, ToWork


class Sight:
    """A snapshot for one decision. It keeps no way back to the hand and its hidden cards."""

    __slots__ = (
        "centre_cards",
        "nerts",
        "nerts_top",
        "rotations",
        "stock",
        "stuck",
        "wanted",
        "waste",
        "waste_top",
        "work",
    )

    def __init__(self, hand: Hand, seat: int) -> None:
        layout = hand.layouts[seat]
        self.nerts = len(layout.nerts)
        self.nerts_top = layout.nerts_top
        self.work = [tuple(pile) for pile in layout.work]
        self.stock = len(layout.stock)
        self.waste = len(layout.waste)
        self.waste_top = layout.waste_top
        self.stuck = layout.stuck
        self.wanted = frozenset(hand.centre.wanted)
        self.centre_cards = sum(each.played for each in hand.layouts)
        self.rotations = hand.rotations

    def centre_takes(self, card: Card) -> bool:
        return card in self.wanted or card.rank == 1

    def build(self, card: Card) -> ToWork | None:
        """`card` onto the leftmost work pile whose top takes it."""
        for number, pile in enumerate(self.work):
            if pile and builds_on(card, pile[-1]):
                return ToWork(card, number)
        return None

    def fill_space(self, card: Card) -> ToWork | None:
        return ToWork(card, self.work.index(())) if () in self.work else None


class Policy(Protocol):
    """Chooses one seat's moves for one hand."""

    def choose(self, sight: Sight) -> Move | None:
        """The next move, or None to wait and look again."""
