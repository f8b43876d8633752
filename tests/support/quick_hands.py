"""Hands with one Nerts card, which are won in two moves."""

from cheppalle import Rules
from tests.support.decks import stacked

QUICK = Rules(nerts_size=1)
WINS = stacked(nerts="AS", rules=QUICK)
LOSES = stacked(rules=QUICK)


def win_hand(guest):
    guest.move("AS>c")
    guest.move("call")
