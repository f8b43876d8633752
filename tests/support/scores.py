"""Hands that end with the scores that a test asks for."""

from cheppalle.rules.cards import DECK


def score(match, *points):
    hand = match.deal([DECK] * len(points))
    for layout, each in zip(hand.layouts, points, strict=True):
        layout.nerts.clear()
        layout.played = each
    hand.play(0, "call")
