"""A table whose one person is whoever holds the device."""

from itertools import count
from math import inf

from msgspec.structs import replace

from cheppalle.browser.calls import GameSummary, OpenGame, Outcome
from cheppalle.browser.history import latest_state
from cheppalle.protocol.messages import Message, View, Welcome
from cheppalle.protocol.requests import Join, Request
from cheppalle.rules.named_deals import checked_deal
from cheppalle.rules.options import Rules
from cheppalle.table.chance import Chance
from cheppalle.table.log.entries import encode_entry
from cheppalle.table.outbox import Effects
from cheppalle.table.phases import COUNTDOWN_SECONDS
from cheppalle.table.table import Table, first_entry

# Its hash is in every stored game, so it must never change.
_TOKEN = "this device"
# A timer that is this late has slept with the device.
_STALL_SECONDS = 2.0
_SHORTEST_COUNTDOWN_SECONDS = 0.8


class _DeviceChance(Chance):
    def token(self) -> str:
        return _TOKEN


class DeviceGame:
    def __init__(self, call: OpenGame) -> None:
        state = latest_state(call.log)
        self._effects: list[Effects] = []
        if not call.log:
            deal = checked_deal(call.deal, call.deal_from) if call.deal else None
            state.apply(entry := first_entry(Rules.for_table(call.rules), deal))
            self._effects.append(Effects([entry]))
        self._table = Table(state, _DeviceChance(call.seed), call.now)
        self._peers = count()
        self._peer = next(self._peers)
        self._wake_at = inf
        self._waited = min(call.waited, COUNTDOWN_SECONDS - _SHORTEST_COUNTDOWN_SECONDS)

    def receive(self, request: Request, now: float) -> Outcome:
        self._skip_stall(now)
        if isinstance(request, Join):
            self._effects.append(self._table.disconnect(self._peer, now))
            self._peer = next(self._peers)
            if self._table.state.members:
                request = Join(token=_TOKEN)
        effects = self._table.receive(self._peer, request, now)
        if self._waited > 0 and _starts_countdown(effects):
            self._effects.append(effects)
            effects, self._waited = self._table.shorten_countdown(self._waited, now), 0
        return self._outcome(effects)

    def set_visible(self, visible: bool, now: float) -> Outcome:
        self._skip_stall(now)
        return self._outcome(self._table.set_reachable(self._peer, visible, now))

    def wake(self, now: float) -> Outcome:
        self._skip_stall(now)
        return self._outcome(self._table.wake(now))

    def _skip_stall(self, now: float) -> None:
        if now - self._wake_at > _STALL_SECONDS:
            self._effects.append(self._table.skip_time(self._wake_at, now))

    def _outcome(self, last: Effects) -> Outcome:
        effects, self._effects = [*self._effects, last], []
        self._wake_at = last.wake_at
        sends = [send for each in effects for send in (*each.sends, *(each.mentions or ()))]
        return Outcome(
            [encode_entry(entry).decode() for each in effects for entry in each.entries],
            [_without_token(m) for peers, m in sends if m is not None and self._peer in peers],
            None if last.wake_at == inf else last.wake_at,
            any(each.needs_flush for each in effects),
            self._summary(),
        )

    def _summary(self) -> GameSummary:
        state = self._table.state
        players = [each.name for each in state.occupants]
        match = state.match if state.match_is_open else None
        totals = match.rules.pooled(match.totals) if match else []
        return GameSummary(players, totals, state.match_number > 0, state.match_is_open)


def _starts_countdown(effects: Effects) -> bool:
    return any(isinstance(each, View) and each.phase == "countdown" for _, each in effects.sends)


def _without_token(message: Message) -> Message:
    """The page would keep it as a seat on a server."""
    return replace(message, token=None) if isinstance(message, Welcome) else message
