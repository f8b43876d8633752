"""Turns a table's log into the record of its match."""

from dataclasses import dataclass

from msgspec import UNSET
from msgspec.structs import replace

from cheppalle.rules import record
from cheppalle.rules.options import Handicap
from cheppalle.table.log.emblems import title_of
from cheppalle.table.log.entries import Beaten, Checkpoint, Dealt, Entry, Occupant, Played
from cheppalle.table.log.state import Seat, State

# Bounds the work of reading a match that is ended and taken up again and again.
MOST_PARTS = 1_000


@dataclass(slots=True)
class _OpenHand:
    """As it was dealt."""

    header: record.Header
    lineup: record.Lineup | None
    occupants: list[Occupant]
    lines: list[record.Line]


def earlier_part(checkpoint: Entry) -> int | None:
    """The match that this checkpoint takes up, with whose hands its record begins."""
    assert isinstance(checkpoint, Checkpoint)
    return checkpoint.set_aside.number if checkpoint.resumes and checkpoint.set_aside else None


class Recorder:
    """Takes entries from the match's checkpoint on; of a match that was set aside and taken up,
    those of each part in turn. A hand still in play has secrets, so it is held until it ends."""

    def __init__(self, *, with_members: bool = False) -> None:
        self._with_members = with_members
        self._state = State()
        self._ready: list[record.Line] = []
        self._open: _OpenHand | None = None
        self._latest: list[tuple[Seat, str]] = []
        """The seats and names of the last hand that has ended."""
        self._has_told_backs = False

    def add(self, entry: Entry) -> None:
        state = self._state
        terms = [seat.terms for seat in state.seats] if isinstance(entry, Dealt) else []
        state.apply(entry)
        if self._open and isinstance(entry, Played):
            self._open.lines.append(record.Play(ms=entry.ms, seat=entry.seat, move=entry.move))
            if not state.hand_is_open:
                self._release(self._open)
        elif self._open and isinstance(entry, Beaten):
            result = record.RaceResult(entry.ms, entry.card, entry.by, entry.seat, entry.margin_ms)
            self._open.lines.append(record.Race(result))
        elif isinstance(entry, Dealt):
            self._open = self._opening(entry, terms)
        elif isinstance(entry, Checkpoint):
            self._open = None
            if self._latest:
                # It is taken up with the seats of its last ended hand, in their order.
                names = (name for _, name in self._latest)
                self._latest = [*zip(state.seats, names, strict=True)]

    def take_lines(self, *, is_last: bool = False) -> list[record.Line]:
        """Those that are ready, and have not been taken."""
        if is_last and not self._latest:
            return [self._open.header if self._open else _header(self._state)]
        lines, self._ready = self._ready, []
        return lines

    def _opening(self, dealt: Dealt, terms_before: list[Handicap]) -> _OpenHand:
        state, before = self._state, [seat for seat, _ in self._latest]
        lineup = _lineup(before, terms_before, state) if before else _carried_over(state)
        deal = record.Deal([deck.split() for deck in dealt.decks])
        return _OpenHand(_header(state), lineup, state.occupants, [deal])

    def _release(self, hand: _OpenHand) -> None:
        state, before = self._state, self._latest
        assert state.result is not None
        names = [line.name for line in state.result.players]
        self._latest, self._open = [*zip(state.seats, names, strict=True)], None
        if not before:
            self._ready.append(replace(hand.header, players=names))
        has_new_terms = hand.lineup and any(p.handicap is not UNSET for p in hand.lineup.lineup)
        if hand.lineup and (has_new_terms or before != self._latest):
            places = zip(hand.lineup.lineup, names, strict=True)
            self._ready.append(record.Lineup([replace(each, name=name) for each, name in places]))
        backs = [each.back for each in hand.occupants]
        self._has_told_backs |= backs != [*range(len(backs))]
        if self._has_told_backs:
            self._ready.append(record.Backs(backs))
        if self._with_members:
            lines = state.result.players
            self._ready.append(
                record.Members([e.member for e in lines], [e.partner for e in lines])
            )
        self._ready += hand.lines


def _header(state: State) -> record.Header:
    names, deal = [title_of(each, state.members) for each in state.occupants], state.customs.deal
    header = record.Header(record.FORMAT, names, (state.hand or state).rules.to_dict())
    if deal:
        header.deal_name = deal.name
        header.deal_from = UNSET if deal.first_hand == 1 else deal.first_hand
    return header


def _lineup(before: list[Seat], terms_before: list[Handicap], state: State) -> record.Lineup:
    assert state.match is not None
    places = []
    for seat in state.seats:
        place = record.Place(seat.occupant.name, before.index(seat) if seat in before else None)
        if place.was is None:
            scores = [hand[seat.number] for hand in state.match.scores]
            place.wins = state.match.wins[seat.number] or UNSET
            place.scores = scores if any(scores) or place.wins else UNSET
            place.handicap = state.match.rules.handicap_of(seat.number).to_dict() or UNSET
        elif seat.terms != terms_before[seat.number]:
            place.handicap = seat.terms.to_dict()
        places.append(place)
    return record.Lineup(places)


def _carried_over(state: State) -> record.Lineup | None:
    """The points of the earlier parts, if they are too many to be in the record."""
    assert state.match is not None
    if not state.summary.continues:
        return None
    scores = enumerate(zip(*state.match.scores, strict=True))
    names, wins = [each.name for each in state.occupants], state.match.wins
    return record.Lineup(
        [record.Place(names[n], n, list(own), wins=wins[n] or UNSET) for n, own in scores]
    )
