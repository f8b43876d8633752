"""Moves and their one notation: `flip`, `stuck`, `unstuck`, `call`, `7H>w2`, `5D>c`, `5D>c3`."""

import re
from enum import StrEnum
from functools import lru_cache

from msgspec import Struct

from cheppalle.rules.cards import Card
from cheppalle.rules.errors import InvalidNotation, quoted


class Action(StrEnum):
    FLIP = "flip"
    STUCK = "stuck"
    UNSTUCK = "unstuck"
    CALL = "call"


FLIP, STUCK, UNSTUCK, CALL = Action.FLIP, Action.STUCK, Action.UNSTUCK, Action.CALL


class ToCentre(Struct, frozen=True, gc=False):
    card: Card
    pile: int | None = None
    """Only a preference, until the move is accepted."""

    def __str__(self) -> str:
        return f"{self.card.name}>c{'' if self.pile is None else self.pile}"


class ToWork(Struct, frozen=True, gc=False):
    card: Card
    pile: int

    def __str__(self) -> str:
        return f"{self.card.name}>w{self.pile}"


Move = Action | ToCentre | ToWork

_CARD_MOVE = re.compile(r"(\w{2,3}) *> *(?:c([0-9]{0,6})|w([0-9]{1,6}))")


@lru_cache(maxsize=2048)
def parse_move(text: str) -> Move:
    plain = text.strip().lower()
    if plain in (FLIP, STUCK, UNSTUCK, CALL):
        return Action(plain)
    found = _CARD_MOVE.fullmatch(plain)
    if not found:
        raise InvalidNotation(f"{quoted(text)} is not a move")
    card, centre, work = found.groups()
    if work:
        return ToWork(Card.parse(card.upper()), int(work))
    return ToCentre(Card.parse(card.upper()), int(centre) if centre else None)
