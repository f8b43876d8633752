"""The review of one seat's hand."""

from collections import defaultdict
from collections.abc import Generator, Iterable, Iterator
from dataclasses import replace
from math import fsum

from cheppalle.bots.expert import PatientExpert
from cheppalle.bots.pace import FLIP_SHARE, Pace
from cheppalle.protocol.review import Account, Finding, Focus, Missed, Review, Slip
from cheppalle.review.course import course_of
from cheppalle.review.habits import Habits
from cheppalle.review.level import level_of
from cheppalle.review.misses import Misses
from cheppalle.review.par import par_of
from cheppalle.review.played import HandFinder, PlayedHand
from cheppalle.review.shadow import Shadow, follow
from cheppalle.review.worth import costs_of, worth_of_pace
from cheppalle.rules.options import lead_of

_LEAST_COST = 0.2
_BADLY_PLAYED, _WORST_LUCK = 5, 14
# A point of pace is harder to win back than a point of choices.
_PACE_WEIGHT = 0.4
# Short of the usual share by more than one hand's scatter, which must not slow par.
_QUICK_FLIPS = 0.5


def review(lines: Iterable[str], hand: int, seat: int, *, with_par: bool = True) -> Review:
    """Raises `InvalidRecord`, `IllegalMove` or `NoSuchHand`."""
    finder = HandFinder(hand)
    for text in lines:
        finder.add(text)
    return next(filter(None, reviewing(finder.hand_with(seat), seat, with_par=with_par)))


def reviewing(played: PlayedHand, seat: int, *, with_par: bool) -> Iterator[Review | None]:
    """Yields None often, so that the work can be sliced, and at last the review."""
    findings = yield from findings_of(played, seat)
    for each, cost in zip(findings, costs_of(findings, played, seat), strict=True):
        each.cost = round(cost, 1)
    findings = sorted((f for f in findings if f.cost >= _LEAST_COST), key=lambda f: -f.cost)
    hand, course, best = yield from course_of(played, seat)
    yield from played.timing()
    measured = played.pace_of(seat)
    pace = _without_quick_flips(measured)
    others = (n for n in range(len(played.decks)) if n not in played.rules.side_of(seat))
    rivals = [_without_quick_flips(played.pace_of(n)) for n in others]
    for_pace = round(worth_of_pace(pace, rivals, played.rules, seat), 1)
    moves = sum(turn.seat == seat for turn in played.turns)
    races = [race for race in played.races if race.winner != race.loser]
    found = Review(
        score=hand.scores()[seat],
        lead=round(lead_of(seat, hand.scores(), played.rules), 1),
        card_seconds=measured.card_seconds,
        flip_seconds=round(measured.flip_seconds, 2),
        moves_per_minute=round(60_000 * moves / max(played.end_ms, 1000), 1),
        races_won=sum(race.winner == seat for race in races),
        races_lost=sum(race.loser == seat for race in races),
        missed=[each for each in findings if isinstance(each, Missed)],
        slips=[each for each in findings if isinstance(each, Slip)],
        focus=_focus(findings, for_pace, pace),
        level=level_of(played, hand, seat),
        best=best,
        course=course,
    )
    if with_par:
        found.par = yield from par_of(played, seat, pace)
        deal = round(found.par.lead - for_pace, 1) if found.par else 0
        _take_blame(findings, found.lead - deal - for_pace)
        choices = round(0 - fsum(each.cost for each in findings), 1)
        chance = round(found.lead - deal - for_pace - choices, 1)
        found.account = Account(deal, for_pace, choices, chance)
    yield found


def _without_quick_flips(pace: Pace) -> Pace:
    """They are easy, and say nothing of how fast the cards are seen."""
    return replace(pace, flip_share=FLIP_SHARE) if pace.flip_share < _QUICK_FLIPS else pace


def _take_blame(findings: list[Finding], unexplained: float) -> None:
    """Costs are averages. In a hand that was played badly, a loss beyond all luck is theirs too."""
    total = fsum(each.cost for each in findings)
    if total >= _BADLY_PLAYED and (needed := -unexplained - _WORST_LUCK) > total:
        for each in findings:
            each.cost = round(each.cost * needed / total, 1)


def findings_of(played: PlayedHand, seat: int) -> Generator[None, None, list[Finding]]:
    """Less what the expert would have done too."""
    expert = Shadow(played, seat, PatientExpert)
    yield from follow(played, [expert])
    misses, habits = Misses(played, seat, expert), Habits(played, seat, expert)
    yield from misses.follow()
    yield from habits.follow()
    return [*misses.found, *habits.found]


def _focus(findings: list[Finding], for_pace: float, pace: Pace) -> Focus:
    """Whatever cost the most."""
    has_slow_flips = pace.flip_share > 2 * FLIP_SHARE
    costs = defaultdict[Focus, float](float)
    costs["flip_pace" if has_slow_flips else "pace"] = -_PACE_WEIGHT * for_pace
    for each in findings:
        costs[each.kind] += each.cost
    return max(costs, key=costs.__getitem__)
