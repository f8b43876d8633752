"""Bots: what they see, how they choose, and how long they take."""

from cheppalle.bots.expert import Expert
from cheppalle.bots.greedy import Greedy
from cheppalle.bots.sight import Rival, Sight

__all__ = ["Expert", "Greedy", "Rival", "Sight"]
