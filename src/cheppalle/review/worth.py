"""What a slip and a pace are worth, in points of lead. scripts/fit_worth.py measures both."""

import json
from bisect import bisect
from collections.abc import Sequence
from importlib.resources import files
from math import exp, fsum, log, sqrt
from statistics import fmean

from cheppalle.bots.pace import Pace
from cheppalle.protocol.review import Finding, Kind
from cheppalle.review.played import PlayedHand
from cheppalle.rules.options import Rules

_WORTH = json.loads(files("cheppalle.review").joinpath("worth.json").read_text())

NERTS_KINDS: tuple[Kind, ...] = (
    "watch_nerts",
    "slow_nerts",
    "fill_space",
    "make_space",
    "look_ahead",
)
CENTRE_KINDS: tuple[Kind, ...] = "flipped_past", "buried", "left_waiting"
SPEEDS = 1 / 8, 1 / 4, 1 / 2, 0.7, 1, 1.4, 2, 4, 8
"""To the rivals'."""
TABLES = 2, 4, 6
# However many slips there are, a hand has only so much to lose.
MOST_LOST = 45
_LONGEST_DELAY = 60


def measures_of(findings: list[Finding], played: PlayedHand, seat: int) -> list[list[float]]:
    """For each: that it happened, the card moves for which it held its card up, and if for good."""
    move_ms, measures = played.typical_ms(seat), []
    for each in findings:
        later = [other.ms for other in findings if other.card == each.card and other.ms > each.ms]
        is_repeat = each is not next(f for f in findings if (f.card, f.ms) == (each.card, each.ms))
        until_ms = min([played.end_ms if each.played_ms is None else each.played_ms, *later])
        delay = min(_LONGEST_DELAY, max(0, until_ms - each.ms) / move_ms)
        is_for_good = each.played_ms is None and not later
        measures.append([0.0] * 3 if is_repeat else [1.0, delay, float(is_for_good)])
    return measures


def costs_of(findings: list[Finding], played: PlayedHand, seat: int) -> list[float]:
    table = _between(len(played.decks), TABLES, _WORTH["tables"])
    costs = [
        table
        * (_nerts_scale(played.rules, seat) if each.kind in NERTS_KINDS else 1)
        * fsum(w * x for w, x in zip(_WORTH["slips"][each.kind], measures, strict=True))
        for each, measures in zip(findings, measures_of(findings, played, seat), strict=True)
    ]
    total = fsum(costs)
    return [cost and cost * MOST_LOST * (1 - exp(-total / MOST_LOST)) / total for cost in costs]


def worth_of_pace(own: Pace, rivals: Sequence[Pace], rules: Rules, seat: int) -> float:
    """Over playing as fast as the rivals do."""
    speeds = [*map(log, SPEEDS)]
    at_each_table = [
        fmean(_between(log(each.tempo / own.tempo), speeds, leads) for each in rivals)
        for leads in _WORTH["paces"]
    ]
    scale = _nerts_scale(rules, seat) * sqrt(rules.terms(seat).nerts_size / Rules().nerts_size)
    return scale * _between(len(rivals) + 1, TABLES, at_each_table)


def _nerts_scale(rules: Rules, seat: int) -> float:
    """A Nerts card spares its penalty, and brings the call nearer whatever that is."""
    return (rules.terms(seat).penalty + 2) / (Rules().penalty + 2)


def _between(x: float, xs: Sequence[float], ys: Sequence[float]) -> float:
    above = min(max(1, bisect(xs, x)), len(xs) - 1)
    share = min(1, max(0, (x - xs[above - 1]) / (xs[above] - xs[above - 1])))
    return ys[above - 1] + share * (ys[above] - ys[above - 1])
