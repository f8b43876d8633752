"""Par: what the expert makes of the same deal at the same pace, against the same rivals."""

from collections.abc import Generator
from contextlib import suppress
from dataclasses import replace
from random import Random
from statistics import fmean

from cheppalle.bots.bot import Bot, Character
from cheppalle.bots.pace import HIGHEST_LEVEL, LOWEST_LEVEL, Pace
from cheppalle.bots.simulation import EndlessHand, moves_of
from cheppalle.protocol.review import Par
from cheppalle.review.played import PlayedHand
from cheppalle.rules.options import lead_of

RUNS = 24
_FEWEST_RUNS = 8
# Long hands get fewer runs, so that a phone is done within two seconds.
_MOST_MOVES = 9_000


def par_of(played: PlayedHand, seat: int) -> Generator[None, None, Par | None]:
    """Yields after each simulated move."""
    paces = [Pace(round(played.card_seconds(each), 2)) for each in range(len(played.decks))]
    characters = [
        replace(Character.of_level(HIGHEST_LEVEL if n == seat else _nearest_level(pace)), pace=pace)
        for n, pace in enumerate(paces)
    ]
    results, moves = list[list[int]](), 0
    with suppress(EndlessHand):
        while len(results) < (RUNS if moves < _MOST_MOVES else _FEWEST_RUNS):
            hand = played.deal()
            for _ in moves_of(hand, [*map(Bot, characters)], Random(len(results))):
                moves += 1
                yield
            results.append(hand.scores())
    if len(results) < _FEWEST_RUNS:
        return None
    scores, tenth = sorted(each[seat] for each in results), len(results) // 10
    lead = fmean(lead_of(seat, each, played.rules) for each in results)
    return Par(
        round(fmean(scores), 1), scores[tenth], scores[-1 - tenth], round(lead, 1), len(results)
    )


def _nearest_level(pace: Pace) -> int:
    return min(HIGHEST_LEVEL, max(LOWEST_LEVEL, round(pace.level)))
