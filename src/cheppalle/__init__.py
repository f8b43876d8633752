"""The rules of Cheppalle (Nerts), with no server loaded."""

from cheppalle.rules.cards import Card, shuffled_deck
from cheppalle.rules.errors import IllegalMove, InvalidNotation, InvalidRecord, InvalidRules
from cheppalle.rules.hand import Hand
from cheppalle.rules.match import Match
from cheppalle.rules.options import Handicap, Rules
from cheppalle.rules.replay import replay

__all__ = [
    "Card",
    "Hand",
    "Handicap",
    "IllegalMove",
    "InvalidNotation",
    "InvalidRecord",
    "InvalidRules",
    "Match",
    "Rules",
    "replay",
    "shuffled_deck",
]
