"""Par: what the expert makes of the same deal at the same pace, against the same rivals."""

from collections.abc import Generator
from contextlib import suppress
from random import Random
from statistics import fmean

from cheppalle.bots.bot import Bot
from cheppalle.bots.characters import Character
from cheppalle.bots.expert import Expert, PatientExpert
from cheppalle.bots.greedy import Greedy
from cheppalle.bots.pace import Pace
from cheppalle.bots.simulation import EndlessHand, moves_of
from cheppalle.protocol.review import Par
from cheppalle.review.played import PlayedHand
from cheppalle.review.shadow import Shadow, follow
from cheppalle.rules.options import lead_of

RUNS = 24
_FEWEST_RUNS = 8
# Long hands get fewer runs, which bounds the time on a phone.
_MOST_MOVES = 3_000
_MOST_OVERLOOKED = 0.7


def par_of(played: PlayedHand, seat: int, pace: Pace) -> Generator[None, None, Par | None]:
    """Yields after each simulated move."""
    rivals = [n for n in range(len(played.decks)) if n != seat]
    shadows = [[Shadow(played, n, policy) for policy in (Greedy, PatientExpert)] for n in rivals]
    yield from follow(played, [each for pair in shadows for each in pair])
    characters = [_likeness(max(pair, key=lambda s: s.agreements), played) for pair in shadows]
    characters.insert(seat, Character(_expert_like(played, seat), pace))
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


def _likeness(closest: Shadow, played: PlayedHand) -> Character:
    """A bot that plays as that rival did."""
    overlooks = min(_MOST_OVERLOOKED, closest.overlooked / max(1, closest.plays))
    policy = Greedy if closest.policy is Greedy else _expert_like(played, closest.seat)
    return Character(policy, played.pace_of(closest.seat), overlooks=overlooks)


def _expert_like(played: PlayedHand, seat: int) -> type[Expert]:
    """Not reaching ahead leaves no finding, so par must not count on it."""
    return Expert if played.reaches_ahead(seat) else PatientExpert
