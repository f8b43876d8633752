"""What a call would do to the match."""

from typing import Literal

from cheppalle.rules.cards import DECK
from cheppalle.rules.hand import Hand
from cheppalle.rules.stakes import Stakes

Verdict = Literal["wins", "loses", "lost"]
"""With `loses`, more cards in the centre could still change that. With `lost`, they could not."""

_KINGS = 4


def verdict_on_call(hand: Hand, seat: int, stakes: Stakes) -> Verdict | None:
    """None if the match would go on, or be drawn. A last Nerts card counts as gone."""
    rules, own, scores = hand.rules, hand.layouts[seat], hand.scores()
    scores[seat] = own.played + own.bonus + rules.call_bonus
    winners = stakes.winners_after(scores, rules)
    if not winners:
        return None
    if seat in winners:
        return "wins"
    for each in rules.side_of(seat):
        best = len(DECK) + _KINGS * rules.king_bonus + rules.handicap_of(each).bonus
        scores[each] = best + rules.call_bonus * (each == seat)
    at_best = stakes.winners_after(scores, rules)
    return "lost" if at_best and seat not in at_best else "loses"
