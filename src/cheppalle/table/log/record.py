"""Turns a table's log into the record of its match."""

from msgspec import UNSET

from cheppalle.rules import record
from cheppalle.table.log.entries import Beaten, Dealt, Entry, Played
from cheppalle.table.log.state import Seat, State


class Recorder:
    """Takes entries from the match's checkpoint on. A hand still in play has secrets, so its lines
    are held back until it ends."""

    def __init__(self) -> None:
        self._state = State()
        self._ready: list[record.Line] = []
        self._held: list[record.Line] = []
        self._latest: list[tuple[Seat, str]] = []
        self._has_told_backs = False

    def add(self, entry: Entry) -> None:
        state = self._state
        state.apply(entry)
        if isinstance(entry, Played):
            self._held.append(record.Play(ms=entry.ms, seat=entry.seat, move=entry.move))
            if not state.hand_is_open:
                self._ready += self._held
                self._held = []
        elif isinstance(entry, Beaten):
            result = record.RaceResult(entry.ms, entry.card, entry.by, entry.seat, entry.margin_ms)
            self._held.append(record.Race(result))
        elif isinstance(entry, Dealt):
            self._open_hand(entry)

    def take_lines(self, *, is_last: bool = False) -> list[record.Line]:
        """Those that are ready, and have not been taken."""
        if is_last and not self._latest:
            return [_header(self._state)]
        lines, self._ready = self._ready, []
        return lines

    def _open_hand(self, dealt: Dealt) -> None:
        state, before = self._state, self._latest
        self._latest = [(seat, seat.occupant.name) for seat in state.seats]
        if not before:
            self._ready.append(_header(state))
            if state.summary.continues:
                self._held.append(_carried_over(state))
        elif before != self._latest:
            self._held.append(_lineup([seat for seat, _ in before], state))
        backs = [each.back for each in state.occupants]
        self._has_told_backs |= backs != [*range(len(backs))]
        if self._has_told_backs:
            self._held.append(record.Backs(backs))
        self._held.append(record.Deal([deck.split() for deck in dealt.decks]))


def _header(state: State) -> record.Header:
    names, deal = [each.name for each in state.occupants], state.customs.deal
    header = record.Header(record.FORMAT, names, state.rules.to_dict())
    if deal:
        header.deal_name = deal.name
        header.deal_from = UNSET if deal.first_hand == 1 else deal.first_hand
    return header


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
