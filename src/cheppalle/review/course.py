"""How a hand went for one seat: its lead over time, and its best run of cards."""

from collections.abc import Generator

from cheppalle.protocol.review import Course, Run
from cheppalle.review.played import PlayedHand
from cheppalle.rules.hand import Hand
from cheppalle.rules.moves import Action
from cheppalle.rules.options import lead_of

_STEPS, _STEPS_IN_A_TURN = 48, 6
_SHORTEST_RUN = 2


def course_of(
    played: PlayedHand, seat: int
) -> Generator[None, None, tuple[Hand, Course, Run | None]]:
    """Also returns the hand as it ended."""
    hand, step_ms = played.deal(), played.end_ms / _STEPS
    leads, runs, last_ms = list[float](), [Run(0, [], 0)], 0
    for turn in played.turns:
        while len(leads) * step_ms < turn.ms and len(leads) < _STEPS:
            leads.append(lead_of(seat, hand.scores(), hand.rules))
        before = hand.scores()[seat] if turn.seat == seat else 0
        hand.apply(turn.seat, turn.move)
        if turn.seat == seat and type(turn.move) is Action:
            runs.append(Run(0, [], 0))
        elif turn.seat == seat:
            run = runs[-1]
            run.ms = run.ms if run.moves else last_ms
            run.moves.append(str(turn.move))
            run.points += hand.scores()[seat] - before
        last_ms = turn.ms
        yield
    leads += [lead_of(seat, hand.scores(), hand.rules)] * (_STEPS + 1 - len(leads))
    swings = [abs(b - a) for a, b in zip(leads, leads[_STEPS_IN_A_TURN:], strict=False)]
    turned_ms = round(swings.index(max(swings)) * step_ms)
    best = max(runs, key=lambda each: (len(each.moves) >= _SHORTEST_RUN, each.points))
    course = Course([round(each, 1) for each in leads], played.end_ms, turned_ms)
    return hand, course, best if best.points > 0 else None
