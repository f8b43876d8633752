"""The search for ways to play the Nerts card. It is given only what the player has seen."""

from collections.abc import Collection, Iterator
from itertools import combinations
from typing import NamedTuple

from cheppalle.rules.cards import ACE, NEXT_IN_SUIT, Card
from cheppalle.rules.hand import Hand
from cheppalle.rules.legal import legal_moves
from cheppalle.rules.moves import FLIP, Move, ToCentre, ToWork
from cheppalle.rules.options import Rules

Way = tuple[Move, ...]


class Known(NamedTuple):
    """One seat's piles, bottom first. A card that has not been seen is None."""

    nerts_top: Card | None
    work: tuple[tuple[Card, ...], ...]
    stock: tuple[Card | None, ...]
    waste: tuple[Card | None, ...]
    wanted: frozenset[Card]
    flip: int
    stuck: bool = False

    @property
    def waste_top(self) -> Card | None:
        return self.waste[-1] if self.waste else None

    @property
    def can_flip(self) -> bool:
        return bool(self.stock or self.waste)

    def centre_takes(self, card: Card) -> bool:
        return card in self.wanted or card.rank == ACE

    def after(self, move: Move) -> "Known":
        stock, waste, work, wanted = self.stock, self.waste, list(self.work), self.wanted
        if not isinstance(move, ToCentre | ToWork):
            if not stock:
                return self._replace(stock=waste[::-1], waste=())
            return self._replace(
                stock=stock[: -self.flip], waste=waste + stock[: -self.flip - 1 : -1]
            )
        carried: tuple[Card, ...] = (move.card,)
        if move.card is self.waste_top:
            waste = waste[:-1]
        for number, pile in enumerate(work):
            if move.card in pile:
                depth = pile.index(move.card)
                carried, work[number] = pile[depth:], pile[:depth]
        if isinstance(move, ToWork):
            work[move.pile] += carried
        elif following := NEXT_IN_SUIT.get(move.card):
            wanted |= {following}
        return Known(self.nerts_top, tuple(work), stock, waste, wanted, self.flip)


def known_to(hand: Hand, seat: int, seen: Collection[Card]) -> Known:
    """`seen` are the cards that have been on top of the waste."""
    own = hand.layouts[seat]
    stock, waste = (
        tuple(c if c in seen else None for c in pile) for pile in (own.stock, own.waste)
    )
    work = tuple(map(tuple, own.work))
    return Known(
        own.nerts_top, work, stock, waste, hand.centre.wanted_cards, hand.rules.flip_of(seat)
    )


def in_sight(hand: Hand, seat: int) -> Known:
    """For someone who has just sat down, and may not flip."""
    own = hand.layouts[seat]
    work, waste = tuple(map(tuple, own.work)), tuple(own.waste[-1:])
    return Known(own.nerts_top, work, (), waste, hand.centre.wanted_cards, 0)


def every_way(known: Known, rules: Rules, most_moves: int) -> list[Way]:
    """The shortest first. One that would still work with a move left out is not listed."""
    ways = sorted(_ways(known, rules, most_moves), key=len)
    found = set(ways)
    return [
        way
        for way in ways
        if not any(
            (*fewer, way[-1]) in found
            for length in range(len(way) - 1)
            for fewer in combinations(way[:-1], length)
        )
    ]


def shortest_way(known: Known, rules: Rules, most_moves: int) -> Way | None:
    for length in range(1, most_moves + 1):
        if way := next(_ways(known, rules, length), None):
            return way
    return None


def _ways(known: Known, rules: Rules, most_moves: int) -> Iterator[Way]:
    for move in legal_moves(known, known.centre_takes, rules):
        is_card_move = isinstance(move, ToCentre | ToWork)
        if isinstance(move, ToCentre | ToWork) and move.card is known.nerts_top:
            yield (move,)
        elif most_moves > 1 and (is_card_move or (move is FLIP and known.flip)):
            yield from ((move, *rest) for rest in _ways(known.after(move), rules, most_moves - 1))
