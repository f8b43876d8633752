"""Many hands among bots. Each hand has its own seed, so the cores used change no result."""

import random as shared_random
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from math import sqrt
from multiprocessing import get_context
from random import Random
from signal import SIG_IGN, SIGINT, signal
from statistics import fmean, stdev
from typing import NamedTuple, TypeVar

from cheppalle.bots.bot import Bot
from cheppalle.bots.failure import blaming_the_bot
from cheppalle.bots.roster import character_named
from cheppalle.bots.simulation import play_out
from cheppalle.rules.cards import Card, names, shuffled_deck
from cheppalle.rules.hand import Hand
from cheppalle.rules.match import Match
from cheppalle.rules.options import Rules
from cheppalle.rules.record import Deal, Play, write_lines
from cheppalle.rules.stakes import Stakes

_HANDS_AT_A_TIME, _MATCHES_AT_A_TIME = 50, 5
# Under some rules nobody ever gets to the target. Such a match has no winner.
MOST_HANDS_IN_A_MATCH = 500

_Result = TypeVar("_Result")


class Outcome(NamedTuple):
    scores: list[int]
    caller: int | None
    moves: int
    seconds: float
    record: bytes


class MatchOutcome(NamedTuple):
    hands: list[Outcome]
    winners: list[int]


@dataclass(frozen=True)
class Arena:
    bots: Sequence[str]
    seed: int
    rules: Rules = field(default_factory=Rules)
    keeps_record: bool = False
    even_deals: bool = False
    """Each set of decks goes round all the seats, so that the luck of the deal cancels out."""

    @property
    def hands_in_a_lap(self) -> int:
        return len(self.bots) if self.even_deals else 1

    def estimate(self, values: Sequence[float]) -> "Estimate":
        """From a value for each hand. The hands of a lap share their luck, so they count as one."""
        size = self.hands_in_a_lap
        return Estimate.of([fmean(values[n : n + size]) for n in range(0, len(values), size)])

    def play(self, hands: int, jobs: int = 1) -> Iterator[Outcome]:
        """In order."""
        # Where a hand's winner takes more cards, each hand must wait for the one before.
        if jobs == 1 or hands <= _HANDS_AT_A_TIME or self.rules.winner_takes_more:
            rules = self.rules
            for number in range(hands):
                yield (outcome := self.play_hand(number, rules))
                rules = rules.after_hand(outcome.scores)
            return
        yield from _in_parallel(self.play_hand, hands, jobs, _HANDS_AT_A_TIME)

    def play_matches(self, matches: int, jobs: int = 1) -> Iterator[MatchOutcome]:
        """In order. With even deals, it is each match's decks that go round the seats."""
        if jobs == 1 or matches <= _MATCHES_AT_A_TIME:
            return map(self.play_match, range(matches))
        return _in_parallel(self.play_match, matches, jobs, _MATCHES_AT_A_TIME)

    def play_hand(self, number: int, rules: Rules | None = None) -> Outcome:
        random, decks = self._chance_of(number, "")
        return self._play_out(Hand(decks, rules or self.rules), decks, random, None)

    def play_match(self, number: int) -> MatchOutcome:
        match, hands = Match(self.bots, self.rules), list[Outcome]()
        while not match.over and len(hands) < (self.rules.hands or MOST_HANDS_IN_A_MATCH):
            random, decks = self._chance_of(number, f" hand {len(hands)}")
            hands.append(self._play_out(match.deal(decks), decks, random, match.stakes))
        return MatchOutcome(hands, [] if match.winner is None else self.rules.side_of(match.winner))

    def _chance_of(self, number: int, part: str) -> tuple[Random, list[list[Card]]]:
        random = Random(f"{self.seed}:{number}{part}")
        # So that a user's bot which draws from `random` repeats too.
        shared_random.seed(random.random())
        lap, turn = divmod(number, self.hands_in_a_lap)
        shuffler = Random(f"{self.seed}:lap {lap}{part}") if self.even_deals else random
        decks = [shuffled_deck(shuffler) for _ in self.bots]
        return random, decks[turn:] + decks[:turn]

    def _play_out(
        self, hand: Hand, decks: list[list[Card]], random: Random, stakes: Stakes | None
    ) -> Outcome:
        with blaming_the_bot():
            moves = play_out(hand, [Bot(character_named(n), stakes) for n in self.bots], random)
        record = b""
        if self.keeps_record:
            plays = (
                Play(ms=round(1000 * at), seat=seat, move=str(move)) for at, seat, move in moves
            )
            record = write_lines([Deal([names(deck) for deck in decks]), *plays])
        return Outcome(hand.scores(), hand.caller, len(moves), moves[-1][0], record)


def _in_parallel(
    play: Callable[[int], _Result], count: int, jobs: int, at_a_time: int
) -> Iterator[_Result]:
    # Ctrl-C is for the parent alone to handle.
    pool = ProcessPoolExecutor(jobs, get_context("spawn"), signal, (SIGINT, SIG_IGN))
    try:
        yield from pool.map(play, range(count), chunksize=at_a_time)
    finally:
        pool.shutdown(cancel_futures=True)


class Estimate(NamedTuple):
    mean: float
    margin: float | None
    """Half the width of a 95% confidence interval; None from a single value."""

    @staticmethod
    def of(values: Sequence[float]) -> "Estimate":
        count = len(values)
        if count < 2:
            return Estimate(fmean(values), None)
        # Student's t to within 2%, from three degrees of freedom up.
        t = {2: 12.71, 3: 4.30}.get(count) or 1.96 + 2.37 / (count - 2)
        return Estimate(fmean(values), t * stdev(values) / sqrt(count))
