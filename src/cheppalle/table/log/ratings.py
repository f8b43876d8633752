"""A rating that counts whom each player beat."""

from collections import defaultdict

from openskill.models import PlackettLuce, PlackettLuceRating

Finish = list[tuple[tuple[int, ...], int]]
"""A finished match: each side's players, and how many sides were ahead of it."""

# The model starts everyone at 25.
_SCALE = 40


class Ratings:
    def __init__(self) -> None:
        self._model = PlackettLuce()
        self._of: defaultdict[int, PlackettLuceRating] = defaultdict(self._model.rating)

    def add(self, finish: Finish) -> None:
        """In the order in which the matches were played."""
        if len(finish) < 2:
            return
        # The model adds up a side's skills, so two people on one deck would count as twice as good.
        sides = [[self._of[each] for each in side] for side, _ in finish]
        means = [[self._mean_of(side)] for side in sides]
        rated = self._model.rate(means, ranks=[float(place) for _, place in finish])
        for side, (mu, sigma), (after,) in zip(sides, map(_figures, sides), rated, strict=True):
            for each in side:
                each.mu, each.sigma = each.mu + after.mu - mu, each.sigma * after.sigma / sigma

    def of(self, player: int) -> int:
        return round(_SCALE * self._of[player].mu)

    def _mean_of(self, side: list[PlackettLuceRating]) -> PlackettLuceRating:
        return self._model.rating(*_figures(side))


def _figures(side: list[PlackettLuceRating]) -> tuple[float, float]:
    return sum(each.mu for each in side) / len(side), sum(each.sigma for each in side) / len(side)
