"""Hands with one Nerts card, which are won in two moves."""

from cheppalle import Rules
from tests.support.decks import Rigged, cards, stacked
from tests.support.table import Sim

QUICK = Rules(nerts_size=1)
WINS = stacked(nerts="AS", rules=QUICK)
LOSES = stacked(rules=QUICK)


class EveryDeckWins(Rigged):
    """Whoever calls `win_hand` first wins, with 1 point; the others lose 2."""

    def deck(self):
        return cards(" ".join(WINS))


def quick_table(**rules):
    sim = Sim(**{"nerts_size": 1, **rules})
    sim.chance = EveryDeckWins()
    sim.restart()
    return sim


def win_hand(guest):
    guest.move("AS>c")
    guest.move("call")
