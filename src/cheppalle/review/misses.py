"""Follows one seat through a hand, and notes the chances that it let go."""

from collections.abc import Iterator
from itertools import accumulate, groupby
from math import inf
from typing import NamedTuple

from cheppalle.protocol.review import Kind, Missed, Puzzle
from cheppalle.review.played import PlayedHand
from cheppalle.review.shadow import Shadow
from cheppalle.review.steps import cards_of
from cheppalle.review.ways import Known, Way, every_way, in_sight, known_to, shortest_way
from cheppalle.rules.cards import Card
from cheppalle.rules.hand import Hand
from cheppalle.rules.moves import FLIP, ToWork

MOST_MOVES = 3
MOST_FINDINGS = 100
# Seeing a chance takes this share of a move's time.
LOOK_SHARE = 0.5
# A way that stood open for this many moves' time was let go, even if the card went in the end.
_MOVES_TO_BE_LATE = 5

# By whether it takes several moves, and whether the Nerts card goes into a space.
_KINDS: dict[tuple[bool, bool], Kind] = {
    (False, False): "watch_nerts",
    (False, True): "fill_space",
    (True, False): "look_ahead",
    (True, True): "make_space",
}


class _Chance(NamedTuple):
    found: Missed
    by_own_move: bool
    """It came with the player's own move or with the deal, so they were looking."""


class Misses:
    def __init__(self, played: PlayedHand, seat: int, expert: Shadow) -> None:
        self.found: list[Missed] = []
        self._played, self._seat, self._expert = played, seat, expert
        self._move_ms = played.typical_ms(seat)
        self._open: dict[int, _Chance] = {}
        """By the most moves that it takes: since when there has been a way that short."""
        self._fair: Missed | None = None
        """The shortest way to be let go since the card last had none."""
        self._known: Known | None = None

    def follow(self) -> Iterator[None]:
        """Yields often, so that the work can be sliced."""
        hand, seat, seen = self._played.deal(), self._seat, set[Card]()
        moments = groupby(self._played.turns, key=lambda turn: turn.ms)
        if not self._played.turns or self._played.turns[0].ms > 0:
            self._look(hand, seen, 0, has_moved=True)
        for ms, turns in moments:
            has_moved, nerts = False, hand.layouts[seat].nerts_top
            for turn in turns:
                hand.apply(turn.seat, turn.move)
                has_moved |= turn.seat == seat and turn.move not in ("stuck", "unstuck", "call")
                seen.update(hand.layouts[seat].waste[-1:])
                yield
            if nerts is not hand.layouts[seat].nerts_top:
                self._note_played(nerts, ms)
            if not hand.ended:
                self._look(hand, seen, ms, has_moved=has_moved)
        self._close(inf, self._played.end_ms, has_moved=False)

    def _note_played(self, card: Card | None, ms: int) -> None:
        # Flips with a way of one move open are a habit, and are counted as that.
        longer = [each for each in self._open.values() if len(each.found.moves) > 1]
        for chance in sorted(longer, key=lambda each: len(each.found.moves))[:1]:
            until_ms = self._open[1].found.ms if 1 in self._open else ms
            is_late = until_ms - chance.found.ms >= _MOVES_TO_BE_LATE * self._move_ms
            if is_late and self._was_fair(chance, until_ms, has_moved=True):
                self.found.append(chance.found)
        self._open, self._fair = {}, None
        for each in self.found:
            if card and each.card == card.name:
                each.played_ms = ms

    def _look(self, hand: Hand, seen: set[Card], ms: int, *, has_moved: bool) -> None:
        known = known_to(hand, self._seat, seen)
        if known == self._known:
            return
        self._known = known
        way = shortest_way(known, hand.rules, MOST_MOVES) if known.nerts_top else None
        self._close(len(way) if way else inf, ms, has_moved=has_moved)
        if way and len(way) not in self._open:
            chance = _Chance(_describe(hand, self._seat, known, ms), has_moved)
            self._open = dict.fromkeys(range(len(way), MOST_MOVES + 1), chance) | self._open

    def _close(self, shortest: float, ms: int, *, has_moved: bool) -> None:
        """Ways of fewer than `shortest` moves are gone."""
        for length in sorted(each for each in self._open if each < shortest):
            chance = self._open.pop(length)
            is_shorter = self._fair is None or len(chance.found.moves) < len(self._fair.moves)
            if is_shorter and self._was_fair(chance, ms, has_moved=has_moved):
                self._fair = chance.found
        if not self._open and self._fair:
            if len(self.found) < MOST_FINDINGS:
                self.found.append(self._fair)
            self._fair = None

    def _was_fair(self, chance: _Chance, closed_ms: int, *, has_moved: bool) -> bool:
        found, look_ms = chance.found, LOOK_SHARE * self._move_ms
        needed_ms, lasted_ms = look_ms + len(found.moves) * self._move_ms, closed_ms - found.ms
        was_raced = any(
            race.loser == self._seat and race.card in (move[:2] for move in found.moves)
            for race in self._played.races
            if found.ms <= race.ms <= closed_ms + needed_ms
        )
        if was_raced or self._played.end_ms - found.ms < needed_ms:
            return False
        if self._expert.excuses(found.ms, closed_ms):
            return False
        chose_otherwise = has_moved and (chance.by_own_move or lasted_ms >= look_ms)
        return chose_otherwise or lasted_ms >= needed_ms


def _describe(hand: Hand, seat: int, known: Known, ms: int) -> Missed:
    ways = every_way(known, hand.rules, MOST_MOVES)
    positions = [*accumulate(ways[0], Known.after, initial=known)]
    last, before_last = ways[0][-1], positions[-2]
    is_space = isinstance(last, ToWork) and not before_last.work[last.pile]
    # A space that needs a card from the waste first is found by looking ahead.
    needs_waste = any(
        move is FLIP or (isinstance(move, ToWork) and move.card is at.waste_top)
        for move, at in zip(ways[0], positions, strict=False)
    )
    kind = _KINDS[len(ways[0]) > 1, is_space and not needs_waste]
    assert known.nerts_top is not None
    plain = (
        None
        if hand.rules.runs_to_space
        else shortest_way(in_sight(hand, seat), hand.rules, MOST_MOVES)
    )
    return Missed(
        ms,
        known.nerts_top.name,
        _written(ways[0]),
        [each.waste_top.name if each.waste_top else None for each in positions[1:]],
        [*map(_written, ways)],
        is_space and len(ways[0]) > 1,
        None,
        kind,
        Puzzle(cards_of(hand), seat, _written(plain)) if plain else None,
    )


def _written(way: Way) -> list[str]:
    return [*map(str, way)]
