"""What sets one bot's play apart from another's. A style is made anew for each hand."""

from collections.abc import Collection
from random import Random

from cheppalle.bots.sight import Sight
from cheppalle.rules.cards import NEXT_IN_SUIT, Card
from cheppalle.rules.moves import FLIP, Move, ToCentre

# With so few Nerts cards left, the end is near.
_FEW = 3


class Style:
    """None at all."""

    def keeps_back(self, _sight: Sight) -> Collection[Card]:
        """The cards that it will not play to the centre for now."""
        return ()

    def calls_now(self, _sight: Sight) -> bool | None:
        """With its Nerts pile empty. None leaves it to the policy."""
        return None

    def time_for(self, _move: Move | None, _sight: Sight, _random: Random) -> float:
        """As a multiple of its pace's."""
        return 1


class Flips(Style):
    """Races through its stock, and is slow with a card."""

    def time_for(self, move: Move | None, _sight: Sight, _random: Random) -> float:
        return 0.55 if move is FLIP else 1.35


class Simmers(Style):
    """Starts slowly, and gets quicker as the centre fills."""

    def time_for(self, _move: Move | None, sight: Sight, _random: Random) -> float:
        return max(0.76, 1.7 - 0.1 * sight.centre_cards / (1 + len(sight.rivals)))


class Bursts(Style):
    """Plays in quick runs, with long pauses between."""

    def time_for(self, _move: Move | None, _sight: Sight, random: Random) -> float:
        return 4.2 if random.random() < 0.125 else 0.5


class Hoards(Style):
    """Builds long work piles, and gives them to the centre only near the end."""

    def keeps_back(self, sight: Sight) -> Collection[Card]:
        closest = min(sight.nerts, *(rival.nerts for rival in sight.rivals))
        return [pile[-1] for pile in sight.work if len(pile) > 2 and closest > _FEW + 1]

    def time_for(self, _move: Move | None, _sight: Sight, _random: Random) -> float:
        """A little quicker, since hoarding costs points and it must still earn its level."""
        return 0.85


class Lingers(Style):
    """Goes through its stock once more for points, unless a rival is about to call."""

    def __init__(self) -> None:
        self._looks = 0

    def calls_now(self, sight: Sight) -> bool | None:
        self._looks += 1
        is_safe = all(rival.nerts > _FEW for rival in sight.rivals)
        return False if is_safe and self._looks * sight.flip < sight.stock + sight.waste else None


class Rushes(Style):
    """Hurries its last Nerts cards, and calls the moment that it can."""

    def calls_now(self, _sight: Sight) -> bool | None:
        return True

    def time_for(self, _move: Move | None, sight: Sight, _random: Random) -> float:
        return 0.7 if sight.nerts <= _FEW else 1.08


class Blocks(Style):
    """Keeps back any card that would let a rival's Nerts card out."""

    def keeps_back(self, sight: Sight) -> Collection[Card]:
        theirs = {rival.nerts_top for rival in sight.rivals} - sight.wanted - {None}
        return [card for card in sight.wanted if NEXT_IN_SUIT.get(card) in theirs]


class Snatches(Style):
    """Is twice as quick to a place that a rival wants too."""

    def time_for(self, move: Move | None, sight: Sight, _random: Random) -> float:
        is_race = isinstance(move, ToCentre) and any(move.card in r.tops for r in sight.rivals)
        return 0.5 if is_race else 1.03
