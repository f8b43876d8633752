"""One hand of a record, picked out to be reviewed."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from statistics import fmean, median
from typing import NamedTuple

from cheppalle.bots.candidates import moves_ahead
from cheppalle.bots.expert import Expert
from cheppalle.bots.pace import FLIP_SHARE, Pace, share_of
from cheppalle.bots.sight import Sight
from cheppalle.protocol.steps import RaceStep
from cheppalle.review.steps import moment_of, races_in
from cheppalle.rules.hand import Hand
from cheppalle.rules.moves import FLIP, STUCK, Action, Move, ToCentre, parse_move
from cheppalle.rules.options import Rules
from cheppalle.rules.record import Deal, Play
from cheppalle.rules.replay import RecordFollower

_USUAL_CARD_SECONDS = 1.5
_FEWEST_MOVES, _FEWEST_CARDS = 5, 2
_QUICKEST_MEAN, _SLOWEST_MEAN = 0.1, 20.0
_QUICKEST, _SLOWEST = 0.3, 6.0
# A move that takes this many times the usual is no bot's. A lost race can double a bot's.
STARE = 2.7
# Moves and races. A file can hold far more than any table would take.
MOST_LINES = 40_000


class NoSuchHand(LookupError):
    pass


class Turn(NamedTuple):
    ms: int
    seat: int
    move: Move


@dataclass
class _Gaps:
    """The seconds before each of one seat's moves."""

    cards: list[float] = field(default_factory=list)
    flips: list[float] = field(default_factory=list)
    ms: int = 0
    is_stuck: bool = False
    was_beaten: bool = False
    """Time that goes on waiting while stuck, or perhaps on a lost race, is no part of a pace."""
    ahead: list[Move] = field(default_factory=list)
    """What it could reach ahead for. A reach that comes too soon is lost time as well."""
    has_played_ahead: bool = False
    has_flipped_instead: bool = False

    def add(self, turn: Turn, typical_ms: float) -> None:
        move, ms = turn.move, turn.ms - self.ms
        is_prompt = ms < STARE * typical_ms
        came_too_soon = self.ahead and ms < (STARE + Expert.tries_ahead) * typical_ms
        if not (self.is_stuck or (self.was_beaten and is_prompt) or came_too_soon):
            (self.flips if type(move) is Action else self.cards).append(ms / 1000)
        if isinstance(move, ToCentre) and is_prompt and not self.was_beaten:
            self.has_played_ahead |= ToCentre(move.card) in self.ahead
        elif move is FLIP and self.ahead:
            self.has_flipped_instead |= ms < typical_ms
        self.ms, self.is_stuck, self.was_beaten = turn.ms, move is STUCK, False


@dataclass
class PlayedHand:
    rules: Rules
    decks: list[list[str]]
    turns: list[Turn] = field(default_factory=list)
    races: list[RaceStep] = field(default_factory=list)
    _gaps: list[_Gaps] = field(default_factory=list, init=False, repr=False, compare=False)

    @property
    def end_ms(self) -> int:
        return self.turns[-1].ms if self.turns else 0

    def deal(self) -> Hand:
        return Hand(self.decks, self.rules)

    def timing(self) -> Iterator[None]:
        """Times the moves, once. It yields often, so that the work can be sliced."""
        if self._gaps:
            return
        hand, all_gaps = self.deal(), [_Gaps() for _ in self.decks]
        typical_ms = [self.typical_ms(seat) for seat in range(len(self.decks))]
        for turn in self.turns:
            own, move = all_gaps[turn.seat], turn.move
            own.add(turn, typical_ms[turn.seat])
            hand.apply(turn.seat, move)
            own.ahead = [each.move for each in moves_ahead(Sight(hand, turn.seat))]
            if isinstance(move, ToCentre) and not hand.centre.takes(move.card):
                for gaps, layout in zip(all_gaps, hand.layouts, strict=True):
                    gaps.was_beaten |= move.card in layout.tops()
            yield
        self._gaps = all_gaps

    def _gaps_of(self, seat: int) -> _Gaps:
        for _ in self.timing():
            pass
        return self._gaps[seat]

    def pace_of(self, seat: int) -> Pace:
        """The mean time before a card move, and before a flip."""
        own = self._gaps_of(seat)
        cards, flips = own.cards, own.flips
        flip = fmean(flips or [fmean(cards or [_USUAL_CARD_SECONDS]) * FLIP_SHARE])
        guess = max(_USUAL_CARD_SECONDS, flip / FLIP_SHARE)
        card = fmean(cards) if len(cards) >= _FEWEST_CARDS else guess
        # Time in which nothing at all was done, at the end, slows both.
        idle = 0 if own.is_stuck else max(0, (self.end_ms - own.ms) / 1000 - 2 * card)
        stretch = 1 + idle / max(card, sum(cards) + sum(flips))
        card, flip = (min(_SLOWEST_MEAN, max(_QUICKEST_MEAN, stretch * s)) for s in (card, flip))
        return Pace(round(card, 2), round(flip / card, 2))

    def reaches_ahead(self, seat: int) -> bool:
        """Whether it had cards ready for places that rivals were still opening."""
        own = self._gaps_of(seat)
        return own.has_played_ahead or not own.has_flipped_instead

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
