"""The expert with one known flaw, and hands played by it."""

from dataclasses import replace
from functools import partial
from random import Random

from cheppalle import Rules, shuffled_deck
from cheppalle.bots import Expert
from cheppalle.bots.bot import Bot
from cheppalle.bots.pace import Pace
from cheppalle.bots.roster import character_named
from cheppalle.bots.simulation import moves_of
from cheppalle.review.played import PlayedHand, Turn
from cheppalle.rules.cards import builds_on, names

EXPERT = character_named("expert")
NERTS = "nerts to centre", "nerts to work", "nerts to space"


class Blind(Expert):
    """It misses a share of these kinds of move: always the same cards, or anew at each look."""

    def __init__(self, kinds, share=1.0, *, is_fickle=False):
        super().__init__()
        self.kinds, self.share, self.is_fickle = kinds, share, is_fickle
        self.looks, self.seed = 0, None

    def choose(self, sight):
        self.seed, self.looks = self.seed or str(sight.work), self.looks + 1
        return super().choose(sight)

    def sees(self, candidate):
        occasion = self.looks if self.is_fickle else candidate.move.card.name
        return candidate.kind not in self.kinds or (
            Random(f"{self.seed} {occasion}").random() >= self.share
        )

    def pick(self, candidates, *, must_move):
        seen = [*filter(self.sees, candidates)]
        return super().pick(seen, must_move=must_move) if seen else None


class Balks(Expert):
    """When its best move is of these kinds, it flips, and so makes no lesser move either."""

    def __init__(self, kinds):
        super().__init__()
        self.kinds = kinds

    def pick(self, candidates, *, must_move):
        best = super().pick(candidates, must_move=must_move)
        return None if best and best.kind in self.kinds else best


class Buries(Expert):
    """Keeps a work card from the centre until a card that it has seen comes to cover it."""

    def choose(self, sight):
        self.sight = sight
        for card in filter(None, (sight.nerts_top, sight.waste_top)):
            if (move := sight.build(card)) and sight.centre_takes(sight.work[move.pile][-1]):
                return move
        return super().choose(sight)

    def pick(self, candidates, *, must_move):
        coming = [*filter(None, self._memory.next_pass(self.sight.flip, top_taken=False))]
        others = [
            each
            for each in candidates
            if each.kind != "work to centre"
            or not any(builds_on(c, each.move.card) for c in coming)
        ]
        return super().pick(others, must_move=must_move) if others else None


def flawed(policy, *given, **named):
    return replace(EXPERT, policy=partial(policy, *given, **named))


def paced(card_seconds, flip_share=0.6):
    return replace(EXPERT, pace=Pace(card_seconds, flip_share))


def overlooking(share):
    return replace(EXPERT, overlooks=share)


NEVER_MERGES = flawed(Blind, ("merge",))
NEVER_USES_A_SPACE = flawed(Blind, ("nerts to space", "waste to space"))

# Ways to play badly, each with what the coach may call it.
TEN_WAYS = {
    "never merges": (NEVER_MERGES, ["make_space"]),
    "never uses a space": (NEVER_USES_A_SPACE, ["fill_space"]),
    "never builds its Nerts card": (
        flawed(Blind, ("nerts to work",)),
        ["watch_nerts", "slow_nerts"],
    ),
    "is slow to see its Nerts card": (
        flawed(Blind, NERTS, 0.85, is_fickle=True),
        ["slow_nerts", "fill_space"],
    ),
    "never builds from the waste": (flawed(Blind, ("waste to work",)), ["look_ahead"]),
    "flips past the centre's cards": (flawed(Blind, ("waste to centre",)), ["flipped_past"]),
    "never plays a work card": (flawed(Blind, ("work to centre",)), ["left_waiting", "buried"]),
    "buries cards": (flawed(Buries), ["buried"]),
    "is slow": (paced(3), ["pace"]),
    "stares at each flip": (paced(1.2, 2.5), ["flip_pace"]),
}


def hand_of(character, seed, players=4, rival=EXPERT):
    """With `character` in seat 0. The same seed deals the same cards to any character."""
    random = Random(seed)
    played = PlayedHand(Rules(), [names(shuffled_deck(random)) for _ in range(players)])
    hand, bots = played.deal(), [Bot(character), *(Bot(rival) for _ in range(players - 1))]
    played.turns = [Turn(round(1000 * at), *move) for at, *move in moves_of(hand, bots, random)]
    return played, hand
