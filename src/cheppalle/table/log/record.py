"""Turns a table's log into the record of its match."""

from collections.abc import Iterable

from msgspec import UNSET

from cheppalle.rules import record
from cheppalle.table.log.entries import Beaten, Dealt, Entry, Played
from cheppalle.table.log.state import Seat, State


def record_of(log: Iterable[Entry]) -> list[record.Line]:
    """`log` runs from the match's checkpoint. A hand still in play is left out: it has secrets."""
    state = State()
    lines: list[record.Line] = []
    ended_hands_stop_at = 0
    header: record.Header | None = None
    latest: list[tuple[Seat, str]] = []
    for entry in log:
        state.apply(entry)
        if isinstance(entry, Dealt):
            before, latest = latest, [(seat, seat.occupant.name) for seat in state.seats]
            if before and before != latest:
                lines.append(_lineup([seat for seat, _ in before], state))
            elif not before and state.summary.continues:
                lines.append(_carried_over(state))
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


def _lineup(before: list[Seat], state: State) -> record.Lineup:
    assert state.match is not None
    places = []
    for seat in state.seats:
        place = record.Place(seat.occupant.name, before.index(seat) if seat in before else None)
        if place.was is None:
            scores = [hand[seat.number] for hand in state.match.scores]
            place.scores = scores if any(scores) else UNSET
            place.handicap = state.match.rules.handicap_of(seat.number).to_dict() or UNSET
        places.append(place)
    return record.Lineup(places)


def _carried_over(state: State) -> record.Lineup:
    """The points with which a match that was set aside goes on."""
    assert state.match is not None
    scores = enumerate(zip(*state.match.scores, strict=True))
    return record.Lineup([record.Place(state.occupants[n].name, n, list(own)) for n, own in scores])
