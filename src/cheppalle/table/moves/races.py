"""Fair races: a place in the centre goes to the faster hand, not to the nearer one.

A play is stamped with its arrival minus its player's round trip. It waits only while a slower
rival's play, stamped earlier, could still be on its way. After Guo, Mukherjee, Rangarajan and
Paul, "A fair message exchange framework for distributed multi-player games" (NetGames 2003).
"""

from bisect import insort
from dataclasses import dataclass
from math import inf, nextafter

from cheppalle.rules.cards import Card
from cheppalle.rules.errors import InvalidNotation
from cheppalle.rules.legal import legal_moves
from cheppalle.rules.moves import FLIP, Move, ToCentre
from cheppalle.table.log.state import Seat, State
from cheppalle.table.people.attendance import Attendance
from cheppalle.table.people.visitors import Visitor

# The most that a player can gain by feigning lag, and the longest that a play waits.
ROUND_TRIP_CAP = 0.25
# Round trips closer than this differ by noise.
_NOISE = 0.002
# From a message's arrival at a page to the frame that shows it.
_SIGHT_SECONDS = 0.03


@dataclass(slots=True, eq=False)
class Attempt:
    seat: Seat
    move: Move | InvalidNotation
    id: int | None
    era: int | None
    stamp: float
    by: Visitor | None = None
    """None for a bot, and for the table's own declaration."""
    deadline: float | None = None
    """Fixed when its turn comes, which is on arrival unless it is queued."""
    by_partner: bool = False


def round_trip_of(visitor: Visitor | None) -> float:
    return min(visitor.round_trip, ROUND_TRIP_CAP) if visitor else 0.0


class Races:
    """The moves that have arrived and must wait, in stamp order."""

    def __init__(self, state: State, attendance: Attendance) -> None:
        self._state = state
        self._attendance = attendance
        self.waiting: list[Attempt] = []

    def round_trip(self, seat: Seat) -> float:
        """Bots are players with no lag."""
        return (
            0.0 if seat.occupant.level else min(self._attendance.round_trip(seat), ROUND_TRIP_CAP)
        )

    def last_of(self, seat: Seat) -> Attempt | None:
        return next((each for each in reversed(self.waiting) if each.seat is seat), None)

    def add(self, attempt: Attempt) -> None:
        own = [each for each in self.waiting if each.seat is attempt.seat]
        layout, card = attempt.seat.layout, getattr(attempt.move, "card", None)
        # A player's moves keep their order even if their round trip has just changed. And a card
        # that is not in sight yet waits for the partner's flip that shows it.
        is_in_sight = layout is not None and (card is None or card in layout.face_up())
        earlier = [e.stamp for e in own if e.by_partner == attempt.by_partner or not is_in_sight]
        attempt.stamp = max([attempt.stamp, *earlier])
        if card and layout and card is layout.waste_top and not earlier:
            flips = [each.stamp for each in own if each.move is FLIP]
            attempt.stamp = min([attempt.stamp, *(nextafter(each, -inf) for each in flips)])
        insort(self.waiting, attempt, key=lambda each: each.stamp)

    def hold_for(self, flip: Attempt, partner: Visitor, now: float) -> bool:
        """Until news of the flip reaches the partner, they may play the card that they see."""
        hand, layout, wait = self._state.hand, flip.seat.layout, round_trip_of(partner)
        if hand is None or layout is None or wait <= _NOISE:
            return False
        moves = legal_moves(layout, hand.centre.takes, hand.rules)
        is_playable = any(getattr(each, "card", FLIP) is layout.waste_top for each in moves)
        if is_playable or self.last_of(flip.seat):
            flip.stamp, flip.deadline = now, now + wait + _SIGHT_SECONDS
        return flip.deadline is not None

    def next_due(self, now: float) -> Attempt | None:
        """Take out the earliest move that need not wait any longer."""
        for place, attempt in enumerate(self.waiting):
            earlier = self.waiting[:place]
            if all(each.seat is not attempt.seat for each in earlier) and self._is_due(
                attempt, earlier, now
            ):
                return self.waiting.pop(place)
        return None

    def take_first(self, before: float = inf) -> Attempt | None:
        """Take out the earliest move, due or not, if it is stamped before then."""
        return self.waiting.pop(0) if self.waiting and self.waiting[0].stamp < before else None

    def put_back_last(self, attempt: Attempt) -> None:
        """Behind all but its own seat's later moves."""
        later = [each for each in self.waiting if each.seat is attempt.seat]
        self.waiting = [*(each for each in self.waiting if each not in later), attempt, *later]

    def wake_at(self, now: float) -> float:
        deadlines = (each.deadline for each in self.waiting)
        return min((each for each in deadlines if each is not None and each > now), default=inf)

    def _is_due(self, attempt: Attempt, earlier: list[Attempt], now: float) -> bool:
        if not isinstance(attempt.move, ToCentre):
            return attempt.deadline is None or now >= attempt.deadline
        card = attempt.move.card
        places = self._places_for(attempt.seat, card)
        if not places:
            return True
        if attempt.deadline is None:
            attempt.deadline = self._deadline(attempt, card, places)
        is_behind = any(isinstance(e.move, ToCentre) and e.move.card is card for e in earlier)
        return now >= attempt.deadline and not is_behind

    def _deadline(self, attempt: Attempt, card: Card, places: int) -> float:
        """When no rival's earlier play can still arrive; -inf if nobody can contest it."""
        own = round_trip_of(attempt.by)
        slower = [
            lag
            for seat in self._attendance.connected_seats
            if (lag := self.round_trip(seat)) > own + _NOISE
            and seat is not attempt.seat
            and seat.layout
            and card in seat.layout.tops()
        ]
        return attempt.stamp + max(slower) if len(slower) >= places else -inf

    def _places_for(self, seat: Seat, card: Card) -> int:
        """The piles that this card is racing for: none for an ace or an illegal move."""
        hand, layout = self._state.hand, seat.layout
        if hand is None or layout is None or card not in layout.tops():
            return 0
        return len(hand.centre.wanted.get(card, ()))
