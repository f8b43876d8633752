"""The 52 cards, and decks of them."""

from collections import Counter
from collections.abc import Callable, Iterable
from random import Random, SystemRandom

from cheppalle.rules.errors import InvalidNotation, quoted

RANKS = "A23456789TJQK"
SUITS = "SHDC"
ACE = 1
KING = 13


class Card:
    """A card, written like `7H`. There is one object per card: get it with `Card.parse`."""

    __slots__ = ("name", "rank", "red", "suit")

    def __init__(self, name: str) -> None:
        self.name = name
        self.rank = RANKS.index(name[0]) + 1
        self.suit = name[1]
        self.red = self.suit in "HD"

    @staticmethod
    def parse(text: str) -> "Card":
        """Read a card as people type it: `TS`, `ts` and `10S` are the same."""
        card = _BY_NAME.get(text) or _BY_NAME.get(text.strip().upper().replace("10", "T"))
        if card is None:
            raise InvalidNotation(f"{quoted(text)} is not a card")
        return card

    def __repr__(self) -> str:
        return self.name

    def __reduce__(self) -> tuple[Callable[[str], "Card"], tuple[str]]:
        # Cards compare by identity, so a copy must be the same object.
        return Card.parse, (self.name,)


DECK = tuple(Card(rank + suit) for suit in SUITS for rank in RANKS)
_BY_NAME = {card.name: card for card in DECK}

NEXT_IN_SUIT = {card: DECK[index + 1] for index, card in enumerate(DECK) if card.rank < KING}


def builds_on(card: Card, top: Card) -> bool:
    """Work piles run down in alternating colours."""
    return card.rank == top.rank - 1 and card.red != top.red


BUILT_ON = {top: tuple(card for card in DECK if builds_on(card, top)) for top in DECK}


def shuffled_deck(random: Random | None = None) -> list[Card]:
    """A deck shuffled by `random`, or else by the operating system's randomness."""
    deck = list(DECK)
    (random or SystemRandom()).shuffle(deck)
    return deck


def parse_deck(cards: Iterable[Card | str]) -> list[Card]:
    """Check that `cards` is a whole deck."""
    deck = [card if isinstance(card, Card) else Card.parse(card) for card in cards]
    if len(deck) != len(DECK):
        raise InvalidNotation(f"a deck has 52 cards, not {len(deck)}")
    if len(set(deck)) != len(DECK):
        repeated = Counter(deck).most_common(1)[0][0]
        missing = next(card for card in DECK if card not in deck)
        raise InvalidNotation(f"a deck has {repeated} twice and no {missing}")
    return deck


def names(cards: Iterable[Card]) -> list[str]:
    return [card.name for card in cards]
