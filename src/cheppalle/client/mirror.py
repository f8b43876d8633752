"""A client's copy of the hand, kept from what the table tells it."""

from cheppalle.protocol.messages import Moved, SeatView, View
from cheppalle.rules.cards import DECK, Card
from cheppalle.rules.hand import Hand
from cheppalle.rules.layout import Layout
from cheppalle.rules.moves import parse_move

# Not the real king of spades: cards compare by identity, so no move can name this one.
FACE_DOWN = Card("KS")


def hand_seen(view: View) -> Hand | None:
    """None while no cards are shown."""
    if not isinstance(view.centre, list) or not isinstance(view.owners, list):
        return None
    hand = Hand([DECK] * 2)
    hand.rules = view.rules
    hand.layouts = [_layout(seat) for seat in view.seats]
    for number, (pile, owners) in enumerate(zip(view.centre, view.owners, strict=True)):
        for name, owner in zip(pile, owners, strict=True):
            hand.centre.place(Card.parse(name), owner, number)
    hand.rotations, hand.idle_agreements = view.rotations or 0, view.agreements or 0
    hand.ended = view.ended or None
    return hand


def follow(hand: Hand, moved: Moved) -> None:
    layout = hand.layouts[moved.seat]
    nerts = len(layout.nerts)
    hand.apply(moved.seat, parse_move(moved.move))
    if moved.shows:
        pile = layout.waste if len(layout.nerts) == nerts else layout.nerts
        pile[-1] = Card.parse(moved.shows)


def _layout(seat: SeatView) -> Layout:
    def pile(size: int, top: str | None) -> list[Card]:
        return [FACE_DOWN] * (size - 1) + [Card.parse(top)] if top else [FACE_DOWN] * size

    return Layout(
        nerts=pile(seat.nerts or 0, seat.nerts_top or None),
        work=[[Card.parse(name) for name in names] for names in seat.work or []],
        stock=pile(seat.stock or 0, None),
        waste=pile(seat.waste or 0, seat.waste_top or None),
        stuck=bool(seat.stuck),
        played=seat.played or 0,
        bonus=seat.bonus or 0,
    )
