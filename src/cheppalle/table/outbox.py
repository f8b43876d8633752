"""Collects what an event asks of the table's host: entries to commit, and messages to send."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from math import inf

from cheppalle.protocol.messages import Error, Message
from cheppalle.table.log.entries import Customised, Enrolled, Entry, Forgotten
from cheppalle.table.log.state import State

Peer = Hashable
"""Whatever the host uses to tell its sockets apart."""

Sends = list[tuple[tuple[Peer, ...], Message | None]]
"""In order. None in place of a message closes those sockets."""


@dataclass(slots=True)
class Effects:
    """What an event asks of the host: commit `entries`, only then send, and wake the table."""

    entries: list[Entry] = field(default_factory=list)
    sends: Sends = field(default_factory=list)
    wake_at: float = inf
    needs_flush: bool = False
    """Not even a power cut may undo these entries: they end a hand, or say who may come in."""
    mentions: tuple[tuple[tuple[Peer, ...], Message], ...] = ()
    """Sent at once or never: they are dropped if anything else is waiting to be sent."""


class Outbox:
    def __init__(self, state: State) -> None:
        self._state = state
        self._effects = Effects()
        self._audience: tuple[Peer, ...] = ()
        self.views_are_stale = False

    def log(self, entry: Entry) -> None:
        """The way to change the state, so that it never differs from the log."""
        self._state.apply(entry)
        self._effects.entries.append(entry)
        self._effects.needs_flush |= isinstance(entry, Enrolled | Forgotten | Customised)

    def log_applied(self, entry: Entry, *, ends_hand: bool) -> None:
        """For a move, which must be applied first to learn whether and how it is accepted."""
        self._effects.entries.append(entry)
        self._effects.needs_flush |= ends_hand

    def tell(self, peer: Peer, message: Message) -> None:
        self._effects.sends.append(((peer,), message))

    def tell_all(self, message: Message) -> None:
        self._effects.sends.append((self._audience, message))

    def tell_apart(self, peer: Peer, own: Message, for_the_rest: Message) -> None:
        if peer in self._audience:
            self.tell(peer, own)
        self._effects.sends.append((tuple(p for p in self._audience if p != peer), for_the_rest))

    def mention(self, peers: tuple[Peer, ...], message: Message) -> None:
        self._effects.mentions += ((peers, message),)

    def turn_away(self, peer: Peer, error: Error | None) -> None:
        if error:
            self.tell(peer, error)
        self._effects.sends.append(((peer,), None))

    def set_audience(self, peers: tuple[Peer, ...]) -> None:
        self._audience = peers

    def refresh_views(self) -> None:
        """Something has changed that only a view tells. However often asked, one is sent."""
        self.views_are_stale = True

    def take_refresh(self) -> bool:
        """Whether views were asked for since the last call."""
        was_asked, self.views_are_stale = self.views_are_stale, False
        return was_asked

    def take_effects(self, wake_at: float) -> Effects:
        effects, self._effects = self._effects, Effects()
        effects.wake_at = wake_at
        return effects
