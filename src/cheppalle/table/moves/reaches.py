"""Shows players' reaches and races, to the clients that ask. None of it is logged."""

from msgspec import UNSET, UnsetType

from cheppalle.protocol.messages import Raced, Reached
from cheppalle.protocol.requests import Follow, Reach
from cheppalle.rules.cards import Card
from cheppalle.table.log.state import Seat
from cheppalle.table.outbox import Outbox
from cheppalle.table.people.visitors import Visitor, Visitors
from cheppalle.table.phases import Phases


class Reaches:
    def __init__(self, outbox: Outbox, visitors: Visitors, phases: Phases) -> None:
        self._outbox = outbox
        self._visitors = visitors
        self._phases = phases

    @property
    def are_watched(self) -> bool:
        return any(each.follows_reaches for each in self._visitors)

    def follow(self, visitor: Visitor, request: Follow) -> None:
        visitor.follows_reaches, visitor.follows_races = request.hands, request.races

    def reach(
        self, seat: Seat, reach: Reach, by: Visitor | None, ms: int | UnsetType = UNSET
    ) -> None:
        """A reach with a card that is not the seat's own, and face up, is dropped."""
        layout = seat.layout
        if layout is None or self._phases.phase != "playing":
            return
        if reach.card is not None and all(card.name != reach.card for card in layout.face_up()):
            return
        peers = tuple(v.peer for v in self._visitors if v.follows_reaches and v is not by)
        if peers:
            self._outbox.mention(peers, Reached(seat.number, reach.card, reach.to, reach.way, ms))

    def raced(self, card: Card, winner: int, loser: int) -> None:
        for visitor in self._visitors:
            if visitor.follows_races and winner != loser:
                self._outbox.tell(visitor.peer, Raced(card.name, winner, loser))
