"""Lists the legal moves, from what is face up alone."""

from collections.abc import Callable, Iterator, Sequence
from typing import Protocol

from cheppalle.rules.cards import Card, builds_on
from cheppalle.rules.moves import CALL, FLIP, STUCK, UNSTUCK, Move, ToCentre, ToWork
from cheppalle.rules.options import Rules


class FaceUp(Protocol):
    @property
    def nerts_top(self) -> Card | None: ...
    @property
    def waste_top(self) -> Card | None: ...
    @property
    def work(self) -> Sequence[Sequence[Card]]: ...
    @property
    def can_flip(self) -> bool: ...
    @property
    def stuck(self) -> bool: ...


def legal_moves(own: FaceUp, centre_takes: Callable[[Card], bool], rules: Rules) -> Iterator[Move]:
    if own.nerts_top is None:
        yield CALL
    loose = [card for card in (own.nerts_top, own.waste_top) if card]
    tops = loose + [pile[-1] for pile in own.work if pile]
    yield from (ToCentre(card) for card in tops if centre_takes(card))
    movable = loose + [card for pile in own.work for card in pile]
    for_a_space = movable if rules.runs_to_space else loose
    if rules.nerts_to_space:
        for_a_space = [own.nerts_top] if own.nerts_top else []
    for number, target in enumerate(own.work):
        fitting = (
            [card for card in movable if builds_on(card, target[-1])] if target else for_a_space
        )
        yield from (ToWork(card, number) for card in fitting)
    if own.can_flip:
        yield FLIP
    yield UNSTUCK if own.stuck else STUCK
