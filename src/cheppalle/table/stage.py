"""What the parts of a table share: its state, its visitors, the time, and the way out."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from math import inf

from cheppalle.rules.cards import Card
from cheppalle.table.chance import Chance
from cheppalle.table.entries import Entry
from cheppalle.table.messages import Message, Phase
from cheppalle.table.state import Seat, State

Peer = Hashable
"""Whatever the caller uses to tell its sockets apart."""

Sends = list[tuple[tuple[Peer, ...], Message | None]]
"""In order. None in place of a message closes those sockets."""


@dataclass(slots=True)
class Effects:
    """What an event asks of the caller: commit `entries`, only then send, and wake the table."""

    entries: list[Entry] = field(default_factory=list)
    sends: Sends = field(default_factory=list)
    wake_at: float = inf
    ends_hand: bool = False


@dataclass(slots=True, eq=False)
class Visitor:
    """A socket that has joined."""

    peer: Peer
    number: int
    name: str
    seat: Seat | None = None
    token: str | None = None
    round_trip: float = 0.0
    waiting: bool = False
    wanted_player: int | None = None


class Stage:
    def __init__(self, state: State, chance: Chance, now: float) -> None:
        self.state = state
        self.chance = chance
        self.now = now
        self.effects = Effects()
        self.visitors: dict[Peer, Visitor] = {}
        self.audience: tuple[Peer, ...] = ()
        self.playing = False
        """False for a hand that is paused, as one just loaded from its log is."""
        self.paused_by: Seat | None = None
        self.hand_began_at = now
        """Moved on by each pause, so that the hand's own clock leaves pauses out."""
        self.countdown_ends_at: float | None = None
        self.centre_plays: dict[Card, tuple[int, float]] = {}
        """Who last played each card to the centre in this hand, and when."""
        self.level_change = 0
        """What an even match did to the bots after the latest hand."""
        self.may_go_on = False
        self.view_is_due = False

    @property
    def phase(self) -> Phase:
        if self.playing:
            return "playing"
        if self.countdown_ends_at is not None:
            return "countdown"
        if self.state.match is None:
            return "lobby"
        if self.state.hand_is_open:
            return "paused"
        return "scored" if self.state.match_is_open else "finished"

    @property
    def hand_ms(self) -> int:
        return round((self.now - self.hand_began_at) * 1000)

    @property
    def host(self) -> Seat | None:
        """The earliest to arrive of the people who are here."""
        here = [seat for seat in self.state.seats if seat.presence.connected]
        return min(
            here, key=lambda seat: (seat.presence.walked_off, seat.occupant.arrival), default=None
        )

    def visitor_in(self, seat: Seat) -> Visitor | None:
        return next((each for each in self.visitors.values() if each.seat is seat), None)

    def admit(self, visitor: Visitor) -> None:
        self.visitors[visitor.peer] = visitor
        self.audience = tuple(self.visitors)
        self.view_is_due = True

    def dismiss(self, visitor: Visitor) -> None:
        del self.visitors[visitor.peer]
        self.audience = tuple(self.visitors)
        self.view_is_due = True
        if visitor.seat:
            visitor.seat.presence.set_connected(False, self.now)

    def log(self, entry: Entry) -> None:
        self.state.apply(entry)
        self.effects.entries.append(entry)

    def tell(self, peer: Peer, message: Message | None) -> None:
        self.effects.sends.append(((peer,), message))

    def tell_all(self, message: Message) -> None:
        self.effects.sends.append((self.audience, message))
