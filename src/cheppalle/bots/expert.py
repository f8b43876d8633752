"""The expert: it adds up a weight for each fact about a move, and makes the best one.

Flipping, or calling once that is allowed, scores zero. scripts/fit_expert.py fits the weights.
"""

import json
from collections import Counter
from importlib.resources import files
from math import fsum

from cheppalle.bots.candidates import Candidate, Candidates, moves_ahead
from cheppalle.bots.memory import StockMemory
from cheppalle.bots.sight import Sight
from cheppalle.rules.moves import CALL, FLIP, STUCK, Move, ToCentre

Weights = dict[str, dict[str, float]]
WEIGHTS: Weights = json.loads(files("cheppalle.bots").joinpath("weights.json").read_text())

_PASSES_BEFORE_STUCK = 2


class Expert:
    weights = WEIGHTS
    tries_ahead = 2
    """How often it reaches with one card for a place that a rival has yet to open."""

    def __init__(self) -> None:
        self._memory = StockMemory()
        self._idle_flips = self._flips_since_news = 0
        self._own_cards = self._news = (0, 0)
        self._may_split = True
        self._tried_ahead = Counter[Move]()
        self._earlier: Sight | None = None

    def choose(self, sight: Sight) -> Move | None:
        earlier, self._earlier = self._earlier or sight, sight
        self._take_in(sight)
        pass_length = -(-(sight.stock + sight.waste) // sight.flip) + 1
        idle_passes = min(self._idle_flips // pass_length, _PASSES_BEFORE_STUCK)
        candidates = Candidates(sight, self._memory, idle_passes, earlier).card_moves(
            may_split=self._may_split
        )
        if not sight.nerts:
            candidates = [each for each in candidates if isinstance(each.move, ToCentre)]
        # With nothing else to try, any move is better than a stalled table.
        must_move = sight.nerts > 0 and (idle_passes == _PASSES_BEFORE_STUCK or not sight.can_flip)
        if candidates and (best := self.pick(candidates, must_move=must_move)):
            self._may_split &= best.kind != "split"
            return best.move
        if not sight.nerts:
            return CALL
        if sight.stuck:
            return None
        if not sight.can_flip or self._flips_since_news >= (_PASSES_BEFORE_STUCK + 1) * pass_length:
            return STUCK
        if move := self._reach_ahead(sight):
            return move
        self._idle_flips += 1
        self._flips_since_news += 1
        return FLIP

    def pick(self, candidates: list[Candidate], *, must_move: bool) -> Candidate | None:
        best = max(candidates, key=self.worth)
        return best if must_move or self.worth(best) > 0 else None

    def worth(self, candidate: Candidate) -> float:
        weights = self.weights.get(candidate.kind, {})
        # `sum` rounds differently from Python 3.12 on, and a browser must choose as a server does.
        return fsum([weights.get(fact, 0.0) for fact in candidate.facts])

    def _reach_ahead(self, sight: Sight) -> Move | None:
        """In place of a flip. If the rival is slow, the move fails and costs only its time."""
        ahead = moves_ahead(sight) if self.tries_ahead else []
        ahead = [each for each in ahead if self._tried_ahead[each.move] < self.tries_ahead]
        if not (ahead and (best := self.pick(ahead, must_move=True))):
            return None
        self._tried_ahead[best.move] += 1
        return best.move

    def _take_in(self, sight: Sight) -> None:
        self._memory.see(sight)
        own_cards = (sight.nerts + sight.stock + sight.waste, sight.played)
        if own_cards != self._own_cards:
            # One split at a time between steps forward, or a run could shuttle for ever.
            self._own_cards, self._may_split = own_cards, True
            self._idle_flips = self._flips_since_news = 0
        if (news := (sight.centre_cards, sight.rotations)) != self._news:
            self._news, self._flips_since_news = news, 0


class PatientExpert(Expert):
    """It waits until a place is open."""

    tries_ahead = 0
