"""Passes the page's events to one game's host, and its output back."""

from math import inf
from traceback import format_exception
from typing import cast

from cheppalle.browser import calls
from cheppalle.browser.memory_log import MemoryLog
from cheppalle.browser.slices import at_once
from cheppalle.host.host import Host
from cheppalle.host.log import UnreadableTable, Work, saved_table
from cheppalle.host.output import Output
from cheppalle.protocol.messages import Error
from cheppalle.rules.errors import InvalidRules
from cheppalle.rules.named_deals import checked_deal
from cheppalle.rules.options import Rules
from cheppalle.table.chance import Chance
from cheppalle.table.log.emblems import title_of
from cheppalle.table.log.entries import encode_entry
from cheppalle.table.log.state import State
from cheppalle.table.table import first_entry


class DeviceGame:
    def __init__(self, code: str, opening: calls.OpenGame, work: Work, now: float) -> None:
        self.log = MemoryLog(code, work, opening.log)
        self._new = None if opening.log else opening.new
        self._host = Host(code, Chance(opening.seed), now, opening.operator_key)
        self._unwritten: list[calls.StoredEntry] = []
        self._summary = _summary_of(State())

    def tell(self, event: calls.GameEvent, now: float, date: float) -> calls.Outcome:
        outputs = [self._pass_on(event, now, date)]
        if isinstance(event, calls.Receive) and outputs[0].claim:
            outputs += self._claim(event.peer, now, date)
        self._add([row.body for each in outputs for row in each.rows], date)
        entries, self._unwritten = self._unwritten, []
        if entries and self._host.table:
            self._summary = _summary_of(self._host.table.state)
        needs_flush, wake_at = any(each.needs_flush for each in outputs), outputs[-1].wake_at
        sends = [send for each in outputs for send in (*each.sends, *each.mentions)]
        faults = [line for each in outputs if each.fault for line in format_exception(each.fault)]
        return calls.Outcome(
            calls.Commit(entries, needs_flush, self._summary) if entries else None,
            [calls.Send(cast(list[int], [*peers]), data.decode()) for peers, data in sends],
            [cast(int, peer) for each in outputs for peer, _ in each.closes],
            None if wake_at == inf else wake_at,
            "".join(faults) or None,
        )

    def _pass_on(self, event: calls.GameEvent, now: float, date: float) -> Output:
        host = self._host
        match event:
            case calls.Receive():
                return host.receive(event.peer, event.text, now)
            case calls.Committed():
                return host.committed(event.length)
            case calls.OpenPeer():
                return host.open(event.peer, now)
            case calls.ClosePeer():
                return host.close(event.peer, now)
            case calls.SetHidden():
                return host.set_hidden(event.peer, event.is_hidden, now)
            case calls.PauseGame():
                return host.pause(now)
        return host.wake(now, date)

    def _claim(self, peer: int, now: float, date: float) -> list[Output]:
        """The page took the game from other tabs before it opened it."""
        host = self._host
        try:
            loading = [] if host.table else [self._load(now, date)]
        except InvalidRules as error:
            return [host.turn_away(peer, Error(str(error), "bad_rules"))]
        except UnreadableTable as error:
            return [host.turn_away(peer, Error(str(error), "unreadable"))]
        return [*loading, host.let_in(peer, now)]

    def _load(self, now: float, date: float) -> Output:
        """Unsliced, since nobody plays at a table that is not loaded."""
        if new := self._new:
            deal = checked_deal(new.deal, new.deal_from) if new.deal else None
            self._add([encode_entry(first_entry(Rules.for_table(new.rules), deal))], date)
            self._new = None
        if (last := at_once(self.log.span())) is None:
            raise UnreadableTable(self.log.code)
        output = self._host.load(at_once(saved_table(self.log, last)), now)
        if new and self._host.table:
            self._host.table.shorten_next_countdown(new.waited)
        return output

    def _add(self, bodies: list[bytes], date: float) -> None:
        entries = [calls.StoredEntry(int(date), body.decode()) for body in bodies]
        self.log.extend(entries)
        self._unwritten += entries


def _summary_of(state: State) -> calls.GameSummary:
    players = [title_of(each, state.members) for each in state.occupants]
    match = state.match if state.match_is_open else None
    totals = match.rules.pooled(match.totals) if match else []
    return calls.GameSummary(players, totals, state.match_number > 0, state.match_is_open)
