"""The review of one seat's hand."""

from collections import Counter
from collections.abc import Iterable, Iterator

from cheppalle.protocol.review import Focus, Missed, Review, Slip
from cheppalle.review.habits import Habits
from cheppalle.review.level import level_of
from cheppalle.review.misses import Misses
from cheppalle.review.par import par_of
from cheppalle.review.played import HandFinder, PlayedHand
from cheppalle.rules.options import lead_of

# A card that never went counts as this late, and none as later.
_NEVER_MS = 20_000
# A Nerts card holds up all those under it.
_NERTS_WEIGHT = 3


def review(lines: Iterable[str], hand: int, seat: int, *, with_par: bool = True) -> Review:
    """Raises `InvalidRecord`, `IllegalMove` or `NoSuchHand`."""
    finder = HandFinder(hand)
    for text in lines:
        finder.add(text)
    return next(filter(None, reviewing(finder.hand_with(seat), seat, with_par=with_par)))


def reviewing(played: PlayedHand, seat: int, *, with_par: bool) -> Iterator[Review | None]:
    """Yields None often, so that the work can be sliced, and at last the review."""
    misses, habits, hand = Misses(played, seat), Habits(played, seat), played.deal()
    yield from misses.follow()
    yield from habits.follow()
    for turn in played.turns:
        hand.apply(turn.seat, turn.move)
        yield None
    moves = sum(turn.seat == seat for turn in played.turns)
    races = [race for race in played.races if race.winner != race.loser]
    yield Review(
        score=hand.scores()[seat],
        lead=round(lead_of(seat, hand.scores(), played.rules), 1),
        card_seconds=round(played.card_seconds(seat), 2),
        moves_per_minute=round(60_000 * moves / max(played.end_ms, 1000), 1),
        races_won=sum(race.winner == seat for race in races),
        races_lost=sum(race.loser == seat for race in races),
        missed=misses.found,
        slips=habits.found,
        focus=_focus(misses.found, habits.found),
        level=level_of(played, hand, seat),
        par=(yield from par_of(played, seat)) if with_par else None,
    )


def _focus(missed: list[Missed], slips: list[Slip]) -> Focus:
    """What held cards up the longest, with each card counted once for each kind of finding."""
    costs: dict[tuple[Focus, str], int] = {}
    findings: list[Missed | Slip] = [*missed, *slips]
    for each in reversed(findings):
        late_ms = _NEVER_MS if each.played_ms is None else min(_NEVER_MS, each.played_ms - each.ms)
        is_nerts = isinstance(each, Missed) or each.habit == "slow_nerts"
        costs[_kind(each), each.card] = late_ms * (_NERTS_WEIGHT if is_nerts else 1)
    totals = Counter[Focus]()
    for (kind, _), cost in costs.items():
        totals[kind] += cost
    return totals.most_common(1)[0][0] if totals else "pace"


def _kind(finding: Missed | Slip) -> Focus:
    if isinstance(finding, Slip):
        return finding.habit
    if len(finding.moves) == 1:
        return "watch_nerts"
    return "make_space" if finding.opens_space else "look_ahead"
