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
_FLIP_SHARE = 0.6
_JITTER = 0.3


@dataclass(frozen=True, slots=True)
class Pace:
    card_seconds: float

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

    def seconds(self, move: Move | None, random: Random) -> float:
        """From choosing `move` to making it. Waiting (None) takes as long as a flip."""
        return self.card_seconds * share_of(move) * (1 + _JITTER * (2 * random.random() - 1))


def share_of(move: Move | None) -> float:
    """Of the time that a card move takes."""
    return _FLIP_SHARE if move is None or type(move) is Action else 1.0
