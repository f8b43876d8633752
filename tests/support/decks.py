"""Stacked decks and made-up positions, written as the rule book would."""

from random import Random

from cheppalle import Card, Hand, Rules, shuffled_deck
from cheppalle.bots.greedy import Greedy
from cheppalle.bots.sight import Sight
from cheppalle.bots.simulation import MOST_TURNS
from cheppalle.rules.cards import DECK, names
from cheppalle.rules.layout import Layout
from cheppalle.table.chance import Chance


def cards(text):
    return [Card.parse(each) for each in text.split()]


def stacked(nerts="", work="", stock="", rules=None):
    """A deck whose Nerts pile and stock begin, from the top, with the cards given."""
    rules = rules or Rules()
    chosen = cards(f"{nerts} {work} {stock}")
    # High cards first: unless a test asks for them, nothing fits the centre.
    spare = iter(sorted((c for c in DECK if c not in chosen), key=lambda card: -card.rank))

    def filled(text, size):
        return cards(text) + [next(spare) for _ in range(size - len(text.split()))]

    work_cards = filled(work, rules.work_piles)
    nerts_cards = filled(nerts, rules.nerts_size)[::-1]
    return names([*nerts_cards, *work_cards, *cards(stock), *spare])


def layout(nerts="", work=("", "", "", ""), stock="", waste=""):
    """Every pile is bottom first."""
    return Layout(cards(nerts), [cards(pile) for pile in work], cards(stock), cards(waste))


def position(*layouts, centre=(), rules=None):
    seats = [*layouts, *(layout(nerts="KS") for _ in range(2 - len(layouts)))]
    hand = Hand([DECK] * len(seats), rules)
    hand.layouts = seats
    for number, pile in enumerate(centre):
        for card in cards(pile):
            hand.centre.place(card, 1, number)
    return hand


def random_decks(players, seed):
    random = Random(seed)
    return [names(shuffled_deck(random)) for _ in range(players)]


def greedy_moves(decks, rules=None, until=lambda hand: False, seed=0):
    """The (seat, move) pairs of a hand among greedy bots, to its end or until told."""
    hand, random = Hand(decks, rules), Random(seed)
    bots = [Greedy() for _ in decks]
    moves = []
    for _ in range(MOST_TURNS):
        if hand.ended or until(hand):
            return moves
        seat = random.randrange(len(decks))
        if move := bots[seat].choose(Sight(hand, seat)):
            moves.append((seat, str(hand.apply(seat, move))))
    raise AssertionError("the hand did not end")


class Rigged(Chance):
    """Deals the decks in `decks` first, and seeded ones after them."""

    def __init__(self, decks=(), seed=0):
        super().__init__(seed)
        self.decks = list(decks)

    def deck(self):
        return cards(" ".join(self.decks.pop(0))) if self.decks else super().deck()
