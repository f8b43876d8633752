"""Puzzles, mined from simulated hands: positions in which the Nerts card can be played."""

from collections.abc import Iterator
from random import Random

from cheppalle.bots.bot import Bot
from cheppalle.bots.characters import Character
from cheppalle.bots.greedy import Greedy
from cheppalle.bots.pace import Pace
from cheppalle.bots.simulation import moves_of
from cheppalle.protocol.review import Puzzle
from cheppalle.review.steps import cards_of
from cheppalle.review.ways import in_sight, shortest_way
from cheppalle.rules.cards import Card, shuffled_deck
from cheppalle.rules.hand import Hand

# How many of each length.
WANTED = {1: 4, 2: 10, 3: 14, 4: 8}
_PLAYERS = 3
_MOST_HANDS = 40
# It overlooks so much that chances pile up.
_CARELESS = Character(Greedy, Pace(1.0), overlooks=0.5)


def mining(seed: int) -> Iterator[list[Puzzle] | None]:
    """Yields None often, so that the work can be sliced, and at last the puzzles, easiest first."""
    random, found = Random(seed), {length: list[Puzzle]() for length in WANTED}
    for _ in range(_MOST_HANDS):
        hand, used = (
            Hand([shuffled_deck(random) for _ in range(_PLAYERS)]),
            set[tuple[int, Card | None]](),
        )
        for seconds, seat, _ in moves_of(hand, [Bot(_CARELESS) for _ in range(_PLAYERS)], random):
            own = hand.layouts[seat]
            if own.nerts and seconds > 10 and (seat, own.nerts_top) not in used and not hand.ended:
                way = shortest_way(in_sight(hand, seat), hand.rules, max(WANTED))
                if way and len(found[len(way)]) < WANTED[len(way)]:
                    used.add((seat, own.nerts_top))
                    found[len(way)].append(Puzzle(cards_of(hand), seat, [*map(str, way)]))
            yield None
        if all(len(found[length]) == count for length, count in WANTED.items()):
            break
    yield [each for puzzles in found.values() for each in random.sample(puzzles, len(puzzles))]
