"""The sockets that have joined a table."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count

from cheppalle.table.log.state import Seat
from cheppalle.table.outbox import Outbox, Peer


@dataclass(slots=True, eq=False)
class Visitor:
    peer: Peer
    number: int
    name: str
    member: int | None = None
    token: str | None = None
    is_operator: bool = False
    opened_at: float = 0.0
    """This and the fields above it are set by `Members` and `Arrivals`."""
    round_trip: float = 0.0
    reachable: bool = True
    left_idle: bool = False
    """Was found away, and is silent since: one who has lost a seat, or one of a pair.

    This and the two above it are set by `Attendance`, and the fields below by `Seating`.
    """
    seat: Seat | None = None
    welcomed_as: tuple[Seat | None, int | None, bool, str | None] | None = None
    came_to_play: bool = False
    """Has had no seat yet, and has not chosen to watch."""
    waiting: bool = False
    wanted_player: int | None = None
    is_learning: bool = False
    follows_reaches: bool = False
    follows_races: bool = False
    """These two are set by `Reaches`."""

    @property
    def is_partner(self) -> bool:
        """The second of a pair, whose moves are numbered apart from those of the seat's person."""
        return self.seat is not None and self.seat.occupant.partner == self.member is not None


class Visitors:
    def __init__(self, outbox: Outbox) -> None:
        self._outbox = outbox
        self._by_peer: dict[Peer, Visitor] = {}
        self._numbers = count()

    def __iter__(self) -> Iterator[Visitor]:
        return iter(self._by_peer.values())

    def of(self, peer: Peer) -> Visitor | None:
        return self._by_peer.get(peer)

    def of_member(self, member: int | None) -> Visitor | None:
        return next((each for each in self if each.member == member is not None), None)

    def add(self, peer: Peer, name: str) -> Visitor:
        visitor = self._by_peer[peer] = Visitor(peer, next(self._numbers), name)
        self._announce()
        return visitor

    def remove(self, visitor: Visitor) -> None:
        del self._by_peer[visitor.peer]
        self._announce()

    def _announce(self) -> None:
        self._outbox.set_audience(tuple(self._by_peer))
        self._outbox.refresh_views()
