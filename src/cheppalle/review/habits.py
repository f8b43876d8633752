"""Costly habits: what a seat did, or left undone, while the centre wanted one of its cards."""

from collections.abc import Iterator

from cheppalle.protocol.review import Habit, Kind, Slip
from cheppalle.review.misses import LOOK_SHARE, MOST_FINDINGS
from cheppalle.review.played import PlayedHand, Turn
from cheppalle.review.shadow import Shadow
from cheppalle.review.ways import in_sight, shortest_way
from cheppalle.rules.cards import Card
from cheppalle.rules.hand import Hand
from cheppalle.rules.moves import FLIP, ToCentre, ToWork

# With the Nerts card playable all the while.
_FLIPS_TO_BE_SLOW = 3
# A work pile's top card has waited this many moves' time: if it never went, and if it did.
_MOVES_TO_BE_LEFT, _MOVES_TO_BE_LATE = 3, 8


class Habits:
    def __init__(self, played: PlayedHand, seat: int, expert: Shadow) -> None:
        self.found: list[Slip] = []
        self._played, self._seat, self._expert = played, seat, expert
        self._move_ms = played.typical_ms(seat)
        self._wanted_since: dict[Card, tuple[int, bool]] = {}
        """For each card that the centre would take: since when, and whether by an own move."""
        self._idle: Slip | None = None
        self._idle_flips = 0

    def follow(self) -> Iterator[None]:
        hand, turns = self._played.deal(), self._played.turns
        self._look(hand, 0, is_own=True)
        for number, turn in enumerate(turns):
            # Findings name a time, which cannot point between two moves of one millisecond.
            if turn.seat == self._seat and (number == 0 or turns[number - 1].ms < turn.ms):
                self._judge(hand, turn)
            hand.apply(turn.seat, turn.move)
            is_settled = number + 1 == len(turns) or turns[number + 1].ms > turn.ms
            if turn.seat == self._seat and isinstance(turn.move, ToCentre):
                self._note_played(turn.move.card, turn.ms)
            if is_settled:
                self._look(hand, turn.ms, is_own=turn.seat == self._seat)
            yield
        self.found.sort(key=lambda each: each.ms)

    def _judge(self, hand: Hand, turn: Turn) -> None:
        own, move = hand.layouts[self._seat], turn.move
        if move is FLIP:
            self._count_idle_flip(hand, turn.ms)
            self._note("flipped_past", own.waste_top, turn.ms)
        elif isinstance(move, ToCentre | ToWork) and move.card is own.nerts_top:
            idle = self._idle if self._idle_flips >= _FLIPS_TO_BE_SLOW else None
            if idle and not self._expert.excuses(idle.ms, turn.ms):
                idle.played_ms = turn.ms
                self.found.append(idle)
            self._idle = None
        elif isinstance(move, ToWork) and own.work[move.pile]:
            self._note("buried", own.work[move.pile][-1], turn.ms)
        elif isinstance(move, ToCentre) and move.card is not own.waste_top:
            since, _ = self._wanted_since.get(move.card, (turn.ms, False))
            if turn.ms - since >= _MOVES_TO_BE_LATE * self._move_ms:
                self._note("left_waiting", move.card, turn.ms)

    def _count_idle_flip(self, hand: Hand, ms: int) -> None:
        card = hand.layouts[self._seat].nerts_top
        way = shortest_way(in_sight(hand, self._seat), hand.rules, 1)
        if not (card and way and ms):
            self._idle = None
        elif self._idle and self._idle.card == card.name:
            self._idle_flips += 1
        else:
            is_space = isinstance(way[0], ToWork) and not hand.layouts[self._seat].work[way[0].pile]
            kind: Kind = "fill_space" if is_space else "slow_nerts"
            self._idle = Slip("slow_nerts", ms - 1, card.name, [str(way[0])], None, kind)
            self._idle_flips = 1

    def _look(self, hand: Hand, ms: int, *, is_own: bool) -> None:
        own, before = hand.layouts[self._seat], self._wanted_since
        tops = [pile[-1] for pile in own.work if pile]
        for card in tops:
            is_gone = card in before and (hand.ended or not hand.centre.takes(card))
            if is_gone and ms - before[card][0] >= _MOVES_TO_BE_LEFT * self._move_ms:
                self._note("left_waiting", card, ms)
        wanted = filter(hand.centre.takes, [*tops, *own.waste[-1:]])
        self._wanted_since = {card: before.get(card, (ms, is_own)) for card in wanted}

    def _note(self, habit: Habit, card: Card | None, ms: int) -> None:
        if card is None or card not in self._wanted_since or len(self.found) >= MOST_FINDINGS:
            return
        since, is_own = self._wanted_since[card]
        was_raced = any(r.loser == self._seat and r.card == card.name for r in self._played.races)
        was_seen = is_own or ms - since >= LOOK_SHARE * self._move_ms
        if was_seen and not was_raced and not self._expert.excuses(since, ms):
            self.found.append(Slip(habit, since, card.name, [str(ToCentre(card))], None, habit))

    def _note_played(self, card: Card, ms: int) -> None:
        for each in self.found:
            if each.card == card.name and each.played_ms is None:
                each.played_ms = ms
