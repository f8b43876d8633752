"""A bot is a policy with hands and eyes: a pace, and the lapses of a person at its level."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from random import Random
from typing import Self, cast

from cheppalle.bots.expert import Expert
from cheppalle.bots.greedy import Greedy
from cheppalle.bots.pace import HIGHEST_LEVEL, Pace
from cheppalle.bots.sight import Policy, Sight
from cheppalle.rules.cards import NEXT_IN_SUIT, Card
from cheppalle.rules.hand import Hand
from cheppalle.rules.moves import FLIP, Move, ToCentre, ToWork, parse_move

FIRST_EXPERT_LEVEL = 6
QUICKEST_NOTICE_SECONDS = 0.3

CentrePlays = Mapping[Card, tuple[int, float]]
"""For each card, the seat that last played it to the centre, and when."""


@dataclass(frozen=True, slots=True)
class Character:
    policy: Callable[[], Policy]
    pace: Pace
    notice_seconds: float = 0.0
    """How long a place that a rival has opened goes unseen."""
    overlooks: float = 0.0
    """The chance of flipping instead of making a play."""

    @classmethod
    def of_level(cls, level: int) -> Self:
        return cls(
            Expert if level >= FIRST_EXPERT_LEVEL else Greedy,
            Pace.of_level(level),
            notice_seconds=QUICKEST_NOTICE_SECONDS + 0.13 * (HIGHEST_LEVEL - level),
            overlooks=0.06 * max(0, FIRST_EXPERT_LEVEL - level),
        )


class Bot:
    """One seat for one hand."""

    __slots__ = ("_policy", "_watches_rivals", "character")

    def __init__(self, character: Character) -> None:
        self.character = character
        self._policy = character.policy()
        self._watches_rivals = type(self._policy) is not Greedy

    def plan(
        self, hand: Hand, seat: int, now: float, plays: CentrePlays, random: Random
    ) -> tuple[Move | None, float]:
        """The next move, and the time at which the bot's hand will have made it."""
        character = self.character
        unnoticed = (
            _opened_since(now - character.notice_seconds, seat, plays)
            if character.notice_seconds
            else ()
        )
        sight = Sight(hand, seat, unnoticed, with_rivals=self._watches_rivals)
        move = self._policy.choose(sight)
        if type(move) is str:
            move = parse_move(move)
        elif character.overlooks and isinstance(move, ToCentre | ToWork):
            move = FLIP if sight.can_flip and random.random() < character.overlooks else move
        move = cast("Move | None", move)
        return move, now + character.pace.seconds(move, random)


def _opened_since(moment: float, seat: int, plays: CentrePlays) -> list[Card]:
    return [
        NEXT_IN_SUIT[card]
        for card, (by, at) in plays.items()
        if at > moment and by != seat and card in NEXT_IN_SUIT
    ]
