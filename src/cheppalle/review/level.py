"""The bot's level that one hand's results suggest. `bench.levels` fits and checks the weights.

It rests on what was achieved, and not on the player's own pace, which empty flips would inflate.
"""

from math import log
from statistics import fmean

from cheppalle.bots.pace import Pace
from cheppalle.review.played import PlayedHand
from cheppalle.rules.hand import Hand
from cheppalle.rules.options import Rules, lead_of

WEIGHTS = (6.12, 3.235, 0.029, 0.102, 5.581)
# In levels: the spread of one hand's figure, and the error that more hands do not remove.
SPREAD, BIAS = 1.4, 0.38
_SLOWEST = 6


def features(played: PlayedHand, ended: Hand, seat: int) -> tuple[float, ...]:
    own, rules = ended.layouts[seat], played.rules
    gained = own.played + rules.penalty * (rules.nerts_size - len(own.nerts))
    rivals = [
        Pace(min(_SLOWEST, played.pace_of(n).tempo)).level
        for n in range(len(played.decks))
        if n != seat
    ]
    rate = log((gained + 3) / max(played.end_ms / 1000, 5))
    return 1, rate, lead_of(seat, ended.scores()), fmean(rivals), 1 / len(played.decks)


def level_of(played: PlayedHand, ended: Hand, seat: int) -> float | None:
    if not ended.ended or any(getattr(played.rules, n) != getattr(Rules(), n) for n in _SCORING):
        return None
    return round(sum(w * x for w, x in zip(WEIGHTS, features(played, ended, seat), strict=True)), 2)


_SCORING = (
    *("nerts_size", "work_piles", "flip", "runs_to_space", "nerts_to_space"),
    *("handicaps", "teams", "penalty", "call_bonus", "king_bonus", "floor_zero"),
)
