"""One table's connections. A driver calls it with bytes and the time, and carries out its `Output`.

A peer is whatever the driver uses to tell its connections apart. Times are in seconds, on any
steady clock. The table is loaded when a peer first asks to join, and unloaded after any trouble:
the log is the truth, and the next `join` loads it again.
"""

from collections.abc import Callable
from math import inf

import msgspec

from cheppalle.host.loaded_table import LoadedTable
from cheppalle.host.log import Saved, reading
from cheppalle.host.output import Output
from cheppalle.host.peers import DROPPED_REACHES, MESSAGES, PeerState, decoded
from cheppalle.protocol.messages import Error, Message, MoveRefused, Ping, encode_message
from cheppalle.protocol.requests import Join, Play, Pong, Reach, Request
from cheppalle.table.chance import Chance
from cheppalle.table.outbox import Effects, Peer
from cheppalle.table.table import Table

PING_SECONDS = 0.9
UNREACHABLE_SECONDS = 3.5
JOIN_SECONDS = 10.0
DEAD_SECONDS = 60.0
IDLE_SECONDS = 60.0
# No work of a driver's own makes a timer this late, and every page has given up on it by then.
STALL_SECONDS = 4.0
# An answer older than this may have lain in the backlog of a driver that was frozen.
FRESH_SECONDS = 2.0
FAULT_REMEMBERED_SECONDS = 300.0
_WORTH_REPORTING_SECONDS = 0.0015
_TURN_SECONDS = PING_SECONDS / 45

_JOIN_FIRST = Error("the first message must be join", "join_first")
_TOO_FAST = Error(f"more than {MESSAGES.per_second:g} messages a second", "too_fast")
_NEVER_JOINED = Error(
    f"a socket must join, and answer pings, within {JOIN_SECONDS:g} s", "join_timeout"
)
_FAILED = Error("the server failed at that request, and did not carry it out", "failed")
_RELOADING = Error("the server had a fault; nothing confirmed is lost: join again", "reloading")


class Host:
    def __init__(self, code: str, chance: Chance, now: float, operator_key: str | None) -> None:
        self.peers: dict[Peer, PeerState] = {}
        self._code = code
        self._chance = chance
        self._operator_key = operator_key
        self._loaded: LoadedTable | None = None
        self._output = Output()
        self._round_at = self._wake_at = now + IDLE_SECONDS
        """The next round of pings; with no peers, when the host is idle."""
        self._date_ahead = inf
        self._faulty: dict[bytes, float] = {}
        """Requests that broke the table, so that a client which resends one cannot do it again."""

    @property
    def table(self) -> Table | None:
        return self._loaded.table if self._loaded else None

    def open(self, peer: Peer, now: float) -> Output:
        self._catch_up(now)
        if not self.peers:
            self._round_at = _next_round(now)
        self.peers[peer] = PeerState(now, join_by=now + JOIN_SECONDS)
        return self._take()

    def receive(self, peer: Peer, data: str | bytes | None, now: float) -> Output:
        """With no `data`, it is a sign of life that carries no request."""
        self._catch_up(now)
        state = self.peers.get(peer)
        if state and state.stage != "closing":
            request = None if data is None else decoded(data)
            if type(request) is Reach:
                self._reach(peer, state, request, now)
            elif self._hear(peer, state, now) and request:
                self._dispatch(peer, state, request, now)
        return self._take()

    def set_hidden(self, peer: Peer, is_hidden: bool, now: float) -> Output:
        """For a driver that knows when nobody is looking at a peer's screen."""
        self._catch_up(now)
        if state := self.peers.get(peer):
            state.is_hidden = is_hidden
            self._hear(peer, state, now)
        return self._take()

    def close(self, peer: Peer, now: float) -> Output:
        self._catch_up(now)
        if self.peers.pop(peer, None):
            self._run(lambda table: table.disconnect(peer, now))
            if not self.peers:
                self._round_at = now + IDLE_SECONDS
        return self._take()

    def committed(self, length: int) -> Output:
        """The log's first `length` rows are written."""
        if self._loaded:
            self._loaded.committed(length, self._output)
        return self._take()

    def wake(self, now: float, date: float) -> Output:
        """`date` is Unix time: on most systems the steady clock stops while the device sleeps."""
        slept, self._date_ahead = date - now - self._date_ahead, date - now
        self._catch_up(now)
        if slept > STALL_SECONDS:
            self._skip_time(now, now, slept)
        if self._loaded and now >= self._loaded.wake_at:
            self._run(lambda table: table.wake(now))
        if now >= self._round_at:
            self._make_round(now)
        return self._take()

    def load(self, saved: Saved, now: float) -> Output:
        """Raises `UnreadableTable`."""
        self._catch_up(now)
        with reading(self._code):
            table = Table(saved.state, self._chance, now, self._operator_key)
        self._loaded = LoadedTable(self._code, table, saved.length)
        if saved.upgrade:
            self._run(lambda table: table.upgrade(saved.upgrade, now))
        return self._take()

    def let_in(self, peer: Peer, now: float) -> Output:
        self._catch_up(now)
        if (state := self.peers.get(peer)) and state.stage == "outside":
            state.stage, early, state.early = "inside", state.early, []
            for request in early:
                self._ask_table(peer, state, request, now)
            self._report_reachable(peer, state, now)
        return self._take()

    def held_elsewhere(self, peer: Peer, now: float) -> Output:
        """A `join` can be stale, so the table is taken over only once the peer answers a ping."""
        if state := self.peers.get(peer):
            state.challenged_at = now
            self._tell(peer, Ping(state.round_trip.ping(now)))
        return self._take()

    def turn_away(self, peer: Peer, error: Error) -> Output:
        self._shut(peer, error)
        return self._take()

    def pause(self, now: float) -> Output:
        """The driver is about to stop."""
        self._catch_up(now)
        self._run(lambda table: table.pause(now))
        return self._take()

    def unload(self, error: Error) -> Output:
        """Forgets all that is not in the log, and tells those at the table why."""
        self._unload(error)
        return self._take()

    def _hear(self, peer: Peer, state: PeerState, now: float) -> bool:
        """False if that was too much."""
        state.heard_at = now
        if state.is_reachable == state.is_hidden:
            self._report_reachable(peer, state, now)
        if state.messages.spend(now):
            return True
        self._shut(peer, _TOO_FAST)
        return False

    def _dispatch(self, peer: Peer, state: PeerState, request: Request | Error, now: float) -> None:
        if isinstance(request, Error):
            self._tell(peer, request)
        elif type(request) is Pong:
            self._pong(peer, state, request, now)
        elif state.stage == "inside":
            self._ask_table(peer, state, request, now)
        elif state.early or isinstance(request, Join):
            self._output.claim = None if state.early else "ask"
            state.early.append(request)
        else:
            self._tell(peer, _JOIN_FIRST)

    def _reach(self, peer: Peer, state: PeerState, reach: Reach, now: float) -> None:
        """Reaches have a limit of their own, past which they are dropped and nothing is closed."""
        if state.stage == "inside" and state.reaches.spend(now):
            self._ask_table(peer, state, reach, now)
        elif not state.dropped_reaches.spend(now):
            self._output.rest_seconds = 1 / DROPPED_REACHES.per_second

    def _pong(self, peer: Peer, state: PeerState, pong: Pong, now: float) -> None:
        if (pinged_at := state.round_trip.pong(pong.id, now)) is None:
            return
        seconds, since = state.round_trip.seconds, state.challenged_at
        if since is not None and pinged_at >= since and now - pinged_at < FRESH_SECONDS:
            self._output.claim, state.challenged_at = "take", None
        if (
            state.stage == "inside"
            and abs(seconds - state.reported_trip) > _WORTH_REPORTING_SECONDS
        ):
            state.reported_trip = seconds
            self._run(lambda table: table.measure(peer, seconds, now))

    def _ask_table(self, peer: Peer, state: PeerState, request: Request, now: float) -> None:
        if not (loaded := self._loaded):
            return
        if self._faulty and self._faulty.get(msgspec.json.encode(request), 0) > now:
            self._refuse(peer, request)
            return
        try:
            effects = loaded.table.receive(peer, request, now, state.opened_at)
        except Exception as fault:
            self._faulty = {each: until for each, until in self._faulty.items() if until > now}
            self._faulty[msgspec.json.encode(request)] = now + FAULT_REMEMBERED_SECONDS
            self._refuse(peer, request)
            self._unload(_RELOADING, fault)
        else:
            loaded.carry_out(effects, self._output)

    def _run(self, event: Callable[[Table], Effects]) -> None:
        if loaded := self._loaded:
            try:
                effects = event(loaded.table)
            except Exception as fault:
                self._unload(_RELOADING, fault)
            else:
                loaded.carry_out(effects, self._output)

    def _make_round(self, now: float) -> None:
        self._round_at = _next_round(now) if self.peers else inf
        if not self.peers:
            self._unload(_RELOADING)
            self._output.is_idle = True
        for peer, state in self.peers.items():
            if self.table and self.table.has_joined(peer):
                state.join_by = inf
            elif state.early and state.challenged_at is None:
                # It has asked, and the driver is still loading the table.
                state.join_by = now + JOIN_SECONDS
            if now - state.heard_at > DEAD_SECONDS:
                self._shut(peer, None)
            elif now >= state.join_by:
                self._shut(peer, _NEVER_JOINED)
            elif state.stage != "closing":
                self._report_reachable(peer, state, now)
                self._tell(peer, Ping(state.round_trip.ping(now)))

    def _report_reachable(self, peer: Peer, state: PeerState, now: float) -> None:
        is_reachable = not state.is_hidden and now - state.heard_at <= UNREACHABLE_SECONDS
        if state.stage == "inside" and is_reachable != state.is_reachable:
            state.is_reachable = is_reachable
            self._run(lambda table: table.set_reachable(peer, is_reachable, now))

    def _catch_up(self, now: float) -> None:
        """Before anything else: time in which the driver was not running is held against nobody."""
        late = now - self._wake_at
        if late > PING_SECONDS:
            for state in self.peers.values():
                state.heard_at = min(now, state.heard_at + late)
            self._round_at = max(self._round_at, now)
            if late > STALL_SECONDS:
                self._skip_time(self._wake_at, now, late)

    def _skip_time(self, since: float, now: float, seconds: float) -> None:
        self._output.stalled_seconds = seconds
        self._run(lambda table: table.skip_time(since, now))

    def _unload(self, error: Error, fault: Exception | None = None) -> None:
        """After a fault the table may be half changed, but its log is whole."""
        if self._loaded:
            self._loaded, output = None, self._output
            output.rows, output.has_unloaded, output.fault = [], True, fault
            for peer in [peer for peer, state in self.peers.items() if state.stage == "inside"]:
                self._shut(peer, error)

    def _refuse(self, peer: Peer, request: Request) -> None:
        if isinstance(request, Play):
            self._tell(peer, MoveRefused(request.id, _FAILED.reason, "not_playing"))
        self._tell(peer, _FAILED)

    def _shut(self, peer: Peer, error: Error | None) -> None:
        if (state := self.peers.get(peer)) and state.stage != "closing":
            if error:
                self._tell(peer, error)
            self._output.closes.append((peer, error.code if error else None))
            state.stage = "closing"

    def _tell(self, peer: Peer, message: Message) -> None:
        """At once: it says nothing of the table, so it waits for no commit."""
        self._output.sends.append(((peer,), encode_message(message)))

    def _take(self) -> Output:
        output, self._output = self._output, Output()
        for peer, _ in output.closes:
            if state := self.peers.get(peer):
                state.stage = "closing"
        table_at = self._loaded.wake_at if self._loaded else inf
        output.wake_at = self._wake_at = min(table_at, self._round_at)
        return output


def _next_round(now: float) -> float:
    """At one of a few moments that all hosts share, so that a server wakes once for many tables."""
    return _TURN_SECONDS * round((now + PING_SECONDS) / _TURN_SECONDS)
