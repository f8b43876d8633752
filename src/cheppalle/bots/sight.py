"""What a bot sees: the face-up cards and the sizes of the piles, as a person in its seat does."""

from collections.abc import Collection, Sequence
from typing import NamedTuple, Protocol

from cheppalle.rules.cards import ACE, Card, builds_on
from cheppalle.rules.hand import Hand
from cheppalle.rules.legal import legal_moves
from cheppalle.rules.moves import Move, ToWork


class Rival(NamedTuple):
    nerts: int
    nerts_top: Card | None
    tops: list[Card]
    """Every card that it could play to the centre."""
    played: int
    total: int = 0
    """In the match, before this hand."""


class Sight:
    """A snapshot for one decision. It keeps no way back to the hand and its hidden cards."""

    __slots__ = (
        "centre_cards",
        "flip",
        "nerts",
        "nerts_top",
        "played",
        "rivals",
        "rotations",
        "rules",
        "stock",
        "stuck",
        "total",
        "wanted",
        "waste",
        "waste_top",
        "work",
    )

    def __init__(
        self,
        hand: Hand,
        seat: int,
        unnoticed: Collection[Card] = (),
        *,
        with_rivals: bool = True,
        totals: Sequence[int] = (),
    ) -> None:
        layout = hand.layouts[seat]
        nerts, waste = layout.nerts, layout.waste
        self.rules = hand.rules
        self.flip = hand.rules.flip_of(seat)
        self.nerts = len(nerts)
        self.nerts_top = nerts[-1] if nerts else None
        self.work = [*map(tuple, layout.work)]
        self.stock = len(layout.stock)
        self.waste = len(waste)
        self.waste_top = waste[-1] if waste else None
        self.stuck = layout.stuck
        self.played = layout.played
        self.total = totals[seat] if totals else 0
        self.wanted = hand.centre.wanted_cards
        if hand.rules.teams:
            unnoticed = [*unnoticed, *_left_to_partners(hand, seat)]
        if unnoticed:
            self.wanted = self.wanted.difference(unnoticed)
        self.centre_cards = hand.centre.size
        self.rotations = hand.rotations
        self.rivals = _rivals_of(hand, seat, totals) if with_rivals else []

    @property
    def can_flip(self) -> bool:
        return bool(self.stock or self.waste)

    def centre_takes(self, card: Card) -> bool:
        return card in self.wanted or card.rank == ACE

    def legal_moves(self) -> list[str]:
        return [str(move) for move in legal_moves(self, self.centre_takes, self.rules)]

    def build(self, card: Card) -> ToWork | None:
        """`card` onto the leftmost work pile whose top takes it."""
        for number, pile in enumerate(self.work):
            if pile and builds_on(card, pile[-1]):
                return ToWork(card, number)
        return None

    def fill_space(self, card: Card) -> ToWork | None:
        may_fill = card is self.nerts_top or not self.rules.nerts_to_space
        return ToWork(card, self.work.index(())) if may_fill and () in self.work else None


def _rivals_of(hand: Hand, seat: int, totals: Sequence[int]) -> list[Rival]:
    own_side = hand.rules.side_of(seat)
    return [
        Rival(len(each.nerts), each.nerts_top, each.tops(), each.played, totals[n] if totals else 0)
        for n, each in enumerate(hand.layouts)
        if n not in own_side
    ]


def _left_to_partners(hand: Hand, seat: int) -> list[Card]:
    """Scores are pooled, so the last place for a card belongs to whoever has it as a Nerts card."""
    theirs = (hand.layouts[partner].nerts_top for partner in hand.rules.side_of(seat))
    own = hand.layouts[seat].nerts_top
    return [c for c in theirs if c and c is not own and len(hand.centre.wanted.get(c, ())) == 1]


class Policy(Protocol):
    """Chooses one seat's moves for one hand."""

    def choose(self, sight: Sight) -> Move | str | None:
        """The next move, or None to wait and look again."""
