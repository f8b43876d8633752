"""Finds the deal for a newcomer's first game: `python -m scripts.first_deal [DEALS]`.

With no number, it gives the figures of the one in use.
"""

import sys
from dataclasses import dataclass
from random import Random
from statistics import fmean, median

from cheppalle.bots.bot import Bot
from cheppalle.bots.characters import Character
from cheppalle.bots.greedy import Greedy
from cheppalle.bots.pace import Pace
from cheppalle.bots.sight import Sight
from cheppalle.bots.simulation import play_out
from cheppalle.rules.cards import ACE
from cheppalle.rules.hand import Hand
from cheppalle.rules.moves import Move, ToCentre, ToWork
from cheppalle.rules.named_deals import FIRST_DEAL, NamedDeal
from cheppalle.rules.options import Rules

RIVALS = [Character.of_level(1)] * 2
SECONDS = range(85, 116)
# Any more, and the bots would go up by two levels for the second hand.
LARGEST_LEAD = 17


class AnyLitCard(Greedy):
    """Taps any of the cards that the page lights up, where `Greedy` has an order."""

    def __init__(self, random: Random) -> None:
        super().__init__()
        self._random = random

    def choose(self, sight: Sight) -> Move | None:
        move = super().choose(sight)
        if not isinstance(move, ToCentre | ToWork):
            return move
        loose = [card for card in (sight.nerts_top, sight.waste_top) if card]
        taps = [ToCentre(card) if sight.centre_takes(card) else sight.build(card) for card in loose]
        taps += [ToCentre(p[-1]) for p in sight.work if p and sight.centre_takes(p[-1])]
        return self._random.choice([move, *filter(None, taps)])


def beginners(random: Random) -> dict[str, Character]:
    """Each takes 4 s a card."""
    return {
        "taps any lit card": Character(lambda: AnyLitCard(random), Pace(4), 1.5, overlooks=0.1),
        "overlooks nothing": Character(Greedy, Pace(4)),
        "level 1": Character.of_level(1),
    }


@dataclass(frozen=True)
class Figures:
    calls_first: float
    seconds: float
    card_share: float
    lead: float

    def __str__(self) -> str:
        return (
            f"calls first in {self.calls_first:.0%}, a median of {self.seconds:.0f} s, "
            f"a card in {self.card_share:.0%} of actions, lead {self.lead:+.0f}"
        )


def figures_of(name: str, beginner: Character, hands: int, random: Random) -> Figures:
    decks = [NamedDeal(name).deck(0, seat) for seat in range(1 + len(RIVALS))]
    calls, seconds, shares, leads = [], [], [], []
    for _ in range(hands):
        hand = Hand(decks, Rules())
        moves = play_out(hand, [Bot(each) for each in (beginner, *RIVALS)], random)
        own, *others = hand.scores()
        calls.append(hand.caller == 0)
        seconds.append(moves[-1][0])
        shares.append(fmean(isinstance(m, ToCentre | ToWork) for _, s, m in moves if s == 0))
        leads.append(own - fmean(others))
    return Figures(fmean(calls), median(seconds), fmean(shares), median(leads))


def begins_with_an_ace(name: str) -> bool:
    layout = Hand([NamedDeal(name).deck(0, seat) for seat in (0, 1)], Rules()).layouts[0]
    return any(card.rank == ACE for card in layout.tops())


def search(deals: int) -> None:
    random = Random(1)
    beginner = beginners(random)["taps any lit card"]
    for name in filter(begins_with_an_ace, (f"first-{n}" for n in range(deals))):
        # Most deals are out after one hand.
        for hands, share in ((1, 0), (8, 0.7), (200, 0.9)):
            found = figures_of(name, beginner, hands, random)
            if found.seconds > 150 or found.calls_first < share or found.card_share < 0.45:
                break
        else:
            if round(found.seconds) in SECONDS:
                note = "" if found.lead <= LARGEST_LEAD else " (too large)"
                print(f"{name}: {found}{note}", flush=True)


def report(name: str) -> None:
    random = Random(2)
    for kind, beginner in beginners(random).items():
        print(f"{name}, a beginner who {kind}: {figures_of(name, beginner, 2000, random)}")


if __name__ == "__main__":
    search(int(sys.argv[1])) if sys.argv[1:] else report(FIRST_DEAL)
