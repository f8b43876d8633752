"""Turns a table's log into the record of its match."""

from collections.abc import Iterable

from cheppalle.rules import record
from cheppalle.table.log.entries import Beaten, Dealt, Entry, Occupant, Played
from cheppalle.table.log.state import State


def record_of(log: Iterable[Entry]) -> list[record.Line]:
    """`log` runs from the match's checkpoint. A hand still in play is left out: it has secrets."""
    state = State()
    lines: list[record.Line] = []
    ended_hands_stop_at = 0
    header: record.Header | None = None
    latest: list[Occupant] = []
    for entry in log:
        state.apply(entry)
        if isinstance(entry, Dealt):
            if latest and _identities(latest) != _identities(state.occupants):
                lines.append(_lineup(latest, state.occupants))
            latest = state.occupants
            header = header or _header(state)
            lines.append(record.Deal([deck.split() for deck in entry.decks]))
        elif isinstance(entry, Beaten):
            result = record.RaceResult(entry.ms, entry.card, entry.by, entry.seat, entry.margin_ms)
            lines.append(record.Race(result))
        elif isinstance(entry, Played):
            lines.append(record.Play(ms=entry.ms, seat=entry.seat, move=entry.move))
            if not state.hand_is_open:
                ended_hands_stop_at = len(lines)
    return [header or _header(state), *lines[:ended_hands_stop_at]]


def _header(state: State) -> record.Header:
    return record.Header(
        record.FORMAT, [each.name for each in state.occupants], state.rules.to_dict()
    )


def _identities(occupants: list[Occupant]) -> list[tuple[int, str]]:
    return [(each.player, each.name) for each in occupants]


def _lineup(before: list[Occupant], after: list[Occupant]) -> record.Lineup:
    seats = {each.player: number for number, each in enumerate(before)}
    return record.Lineup([record.Place(each.name, seats.get(each.player)) for each in after])
