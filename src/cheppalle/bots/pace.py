"""How long a bot's hand takes."""

from dataclasses import dataclass
from math import log
from random import Random
from typing import Self

from cheppalle.rules.moves import Action, Move

LOWEST_LEVEL = 1
HIGHEST_LEVEL = 10

_SLOWEST_CARD = 4.0
_FASTEST_CARD = 0.5
FLIP_SHARE = 0.6
_JITTER = 0.3
# Of a bot's time in a hand, this much goes on cards, and the rest on flips.
_CARDS_PART = 0.5


@dataclass(frozen=True, slots=True)
class Pace:
    card_seconds: float
    flip_share: float = FLIP_SHARE
    """Of that time, for any other move."""

    @classmethod
    def of_level(cls, level: int) -> Self:
        """Each level is the same factor faster than the one below."""
        step = (level - LOWEST_LEVEL) / (HIGHEST_LEVEL - LOWEST_LEVEL)
        return cls(_SLOWEST_CARD * (_FASTEST_CARD / _SLOWEST_CARD) ** step)

    @property
    def level(self) -> float:
        """The inverse of `of_level`."""
        step = log(self.card_seconds / _SLOWEST_CARD) / log(_FASTEST_CARD / _SLOWEST_CARD)
        return LOWEST_LEVEL + step * (HIGHEST_LEVEL - LOWEST_LEVEL)

    @property
    def flip_seconds(self) -> float:
        return self.card_seconds * self.flip_share

    @property
    def tempo(self) -> float:
        """The seconds a card of a bot that would get through a hand as fast."""
        return self.card_seconds * (_CARDS_PART + (1 - _CARDS_PART) * self.flip_share / FLIP_SHARE)

    def seconds(self, move: Move | None, random: Random) -> float:
        """From choosing `move` to making it. Waiting (None) takes as long as a flip."""
        share = share_of(move, self.flip_share)
        return self.card_seconds * share * (1 + _JITTER * (2 * random.random() - 1))


def share_of(move: Move | None, flip_share: float = FLIP_SHARE) -> float:
    """Of the time that a card move takes."""
    return flip_share if move is None or type(move) is Action else 1.0
