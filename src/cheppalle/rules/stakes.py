"""What a hand means for its match."""

from collections.abc import Sequence
from typing import NamedTuple

from cheppalle.rules.options import Rules


class Stakes(NamedTuple):
    """A match as it stood at a deal."""

    totals: Sequence[int]
    wins: Sequence[int]
    hands_ended: int

    def winners_after(self, scores: Sequence[int], rules: Rules) -> list[int] | None:
        """The winning side's seats if the hand ends so: none for a draw, and None if it goes on."""
        totals = [before + score for before, score in zip(self.totals, scores, strict=True)]
        leaders = rules.sole_leaders(totals)
        if rules.hands:
            return leaders if self.hands_ended + 1 >= rules.hands else None
        if rules.hands_to_win:
            top = rules.sole_leaders(scores)
            return top if top and self.wins[top[0]] + 1 >= rules.hands_to_win else None
        return leaders if leaders and rules.pooled(totals)[leaders[0]] >= rules.target else None
