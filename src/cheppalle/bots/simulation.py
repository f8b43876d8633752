"""One hand among bots, on a simulated clock."""

from collections.abc import Iterator, Sequence
from heapq import heapify, heapreplace
from random import Random

from cheppalle.bots.bot import Bot
from cheppalle.bots.failure import BotFailed
from cheppalle.rules.cards import Card
from cheppalle.rules.errors import IllegalMove
from cheppalle.rules.hand import Hand
from cheppalle.rules.moves import Move, ToCentre

# Hundreds of times what any hand needs.
MOST_TURNS = 100_000


class EndlessHand(BotFailed):
    pass


def play_out(hand: Hand, bots: Sequence[Bot], random: Random) -> list[tuple[float, int, Move]]:
    return [*moves_of(hand, bots, random)]


def moves_of(hand: Hand, bots: Sequence[Bot], random: Random) -> Iterator[tuple[float, int, Move]]:
    """Each accepted move with its time and seat, as it is made. Times are random, so none tie."""
    plays: dict[Card, tuple[int, float]] = {}
    plans = [bot.plan(hand, seat, 0, plays, random) for seat, bot in enumerate(bots)]
    queue = [(at, seat, move, 0) for seat, (move, at) in enumerate(plans)]
    heapify(queue)
    for _ in range(MOST_TURNS):
        now, seat, move, rotations = queue[0]
        if move is not None and rotations == hand.rotations:
            try:
                move = hand.apply(seat, move)
            except IllegalMove:
                pass  # A lost race: the time is spent all the same.
            else:
                yield now, seat, move
                if type(move) is ToCentre:
                    plays[move.card] = seat, now
                if hand.ended:
                    return
        move, at = bots[seat].plan(hand, seat, now, plays, random)
        heapreplace(queue, (at, seat, move, hand.rotations))
    raise EndlessHand(
        f'a hand did not end in {MOST_TURNS:,} turns: does each bot say "stuck" and "call"?'
    )
