"""Deals that anyone can work out from a name, so that two people can play the same cards."""

import re
from hashlib import sha256

from msgspec import Struct

from cheppalle.rules.cards import DECK, Card
from cheppalle.rules.errors import InvalidRules, quoted

LAST_FIRST_HAND = 2_000

FIRST_DEAL = "first-17081"
"""For a newcomer's first game. scripts/first_deal.py found it."""


class NamedDeal(Struct, frozen=True, omit_defaults=True):
    name: str
    first_hand: int = 1
    """The hand of the deal with which each match begins."""

    def deck(self, hands_played: int, seat: int) -> list[Card]:
        start = f"{self.name}/{self.first_hand + hands_played}/{seat}/"
        return sorted(DECK, key=lambda card: sha256((start + card.name).encode()).digest())


def checked_deal(name: object, first_hand: object = 1) -> NamedDeal:
    if not (isinstance(name, str) and re.fullmatch("[a-z0-9-]{1,64}", name)):
        raise InvalidRules(
            f"deal must be 1 to 64 characters from a-z, 0-9 and -, not {quoted(name)}"
        )
    if not (type(first_hand) is int and 1 <= first_hand <= LAST_FIRST_HAND):
        raise InvalidRules(f"deal_from must be a whole number from 1 to {LAST_FIRST_HAND}")
    return NamedDeal(name, first_hand)
