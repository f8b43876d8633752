"""One hand of a record, picked out to be reviewed."""

from dataclasses import dataclass, field
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from cheppalle.bots.pace import share_of
from cheppalle.protocol.steps import RaceStep
from cheppalle.review.steps import moment_of, races_in
from cheppalle.rules.hand import Hand
from cheppalle.rules.moves import Move, parse_move
from cheppalle.rules.options import Rules
from cheppalle.rules.record import Deal, Play
from cheppalle.rules.replay import RecordFollower

_USUAL_CARD_SECONDS = 1.5
_FEWEST_MOVES = 5
_QUICKEST, _SLOWEST = 0.3, 6.0
# Moves and races. A file can hold far more than any table would take.
MOST_LINES = 40_000


class NoSuchHand(LookupError):
    pass


class Turn(NamedTuple):
    ms: int
    seat: int
    move: Move


@dataclass
class PlayedHand:
    rules: Rules
    decks: list[list[str]]
    turns: list[Turn] = field(default_factory=list)
    races: list[RaceStep] = field(default_factory=list)

    @property
    def end_ms(self) -> int:
        return self.turns[-1].ms if self.turns else 0

    def deal(self) -> Hand:
        return Hand(self.decks, self.rules)

    def card_seconds(self, seat: int) -> float:
        """As a bot's pace is given: the time of a card move, thought included."""
        shares = [share_of(each.move) for each in self.turns if each.seat == seat]
        if len(shares) < _FEWEST_MOVES:
            return (
                _SLOWEST if self.end_ms > 1000 * _SLOWEST * _FEWEST_MOVES else _USUAL_CARD_SECONDS
            )
        return min(_SLOWEST, max(_QUICKEST, self.end_ms / 1000 / sum(shares)))

    def typical_ms(self, seat: int) -> float:
        """Of a card move. Unlike the mean, a long stare does not change it."""
        own = [each for each in self.turns if each.seat == seat]
        if len(own) < _FEWEST_MOVES:
            return 1000 * _USUAL_CARD_SECONDS
        gaps = [(after.ms - before.ms) / share_of(after.move) for before, after in pairwise(own)]
        return min(1000 * _SLOWEST, max(1000 * _QUICKEST, median(gaps)))


class HandFinder:
    """Checks every line that it is given, and keeps one hand, counted from 1."""

    def __init__(self, number: int) -> None:
        self._follower = RecordFollower(scores_kept=0)
        self._wanted, self._dealt = number, 0
        self._found: PlayedHand | None = None
        self._is_too_long = False

    def add(self, text: str) -> None:
        line, hand = self._follower.add(text), self._follower.hand
        self._dealt += isinstance(line, Deal)
        if self._dealt != self._wanted or hand is None:
            return
        if self._found and len(self._found.turns) + len(self._found.races) >= MOST_LINES:
            self._is_too_long = True
        elif isinstance(line, Deal):
            self._found = PlayedHand(hand.rules, line.deal)
        elif self._found and isinstance(line, Play):
            ms = moment_of(line, self._found.end_ms)
            self._found.turns.append(Turn(ms, line.seat, parse_move(line.move)))
        elif self._found and line is None:
            self._found.races += races_in(text, hand)

    def hand_with(self, seat: int) -> PlayedHand:
        self._follower.finish()
        if self._found is None:
            raise NoSuchHand(f"there is no hand {self._wanted}: the record has {self._dealt}")
        if self._is_too_long:
            raise NoSuchHand(
                f"hand {self._wanted} has over {MOST_LINES:,} moves, too many to review"
            )
        if not 0 <= seat < (seats := len(self._found.decks)):
            raise NoSuchHand(f"there is no seat {seat}: that hand has seats 0 to {seats - 1}")
        return self._found
