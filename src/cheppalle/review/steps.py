"""Checks a record, as `replay` does, and tells it in the steps that a page draws."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

import msgspec
from msgspec import UNSET

from cheppalle.protocol.steps import (
    Cards,
    EndStep,
    HandStep,
    MoveStep,
    RaceStep,
    RecordRefusal,
    SeatCards,
    Step,
)
from cheppalle.rules.cards import Card, names
from cheppalle.rules.errors import IllegalMove, InvalidRecord
from cheppalle.rules.hand import Hand
from cheppalle.rules.layout import Layout
from cheppalle.rules.match import Match
from cheppalle.rules.record import Backs, Deal, Members, Play, Race
from cheppalle.rules.replay import RecordFollower

_encode = msgspec.json.Encoder().encode_lines
_LATEST_MS = 10**9
_UNREADABLE = ValueError, msgspec.DecodeError, RecursionError


def steps_of(lines: Iterable[str]) -> Iterator[bytes]:
    """A piece for each line, so that the work can be sliced."""
    steps = RecordSteps()
    try:
        yield from map(steps.add, lines)
        steps.finish()
    except (InvalidRecord, IllegalMove) as error:
        problem = error.fault if isinstance(error, IllegalMove) else error.problem
        yield _encode([RecordRefusal(error.line, problem, error.reason)])


class RecordSteps:
    def __init__(self) -> None:
        self._follower = RecordFollower(scores_kept=0)
        self._ms = 0
        self._nerts: list[int] = []
        self._backs: list[int] = []
        self._people = Members([])

    def add(self, text: str) -> bytes:
        line = self._follower.add(text)
        match, hand = self._follower.match, self._follower.hand
        if line is None:
            with suppress(*_UNREADABLE):
                self._backs = msgspec.json.decode(text, type=Backs).backs
            with suppress(*_UNREADABLE):
                self._people = msgspec.json.decode(text, type=Members)
        if match is None or hand is None:
            return b""
        if isinstance(line, Deal):
            self._ms, self._nerts = 0, [len(each.nerts) for each in hand.layouts]
            seats = [*range(len(match.players))]
            backs = self._backs if len(self._backs) == len(seats) else seats
            listed = self._people.members, self._people.partners
            members, partners = ([*each, *(None for _ in seats)][: len(seats)] for each in listed)
            totals = match.totals, hand.rules.pooled(match.totals)
            step = HandStep(
                hand.rules, match.players, backs, members, partners, *totals, cards_of(hand)
            )
            return _encode([step])
        if isinstance(line, Play):
            return _encode([self._move(hand, line), *_ending(match, hand)])
        return _encode(races_in(text, hand) if line is None else [])

    def finish(self) -> None:
        self._follower.finish()

    def _move(self, hand: Hand, line: Play) -> MoveStep:
        layout = hand.layouts[line.seat]
        self._ms = moment_of(line, self._ms)
        was_nerts = len(layout.nerts) != self._nerts[line.seat]
        self._nerts[line.seat] = len(layout.nerts)
        shown = layout.nerts_top if was_nerts else layout.waste_top
        is_agreement = line.move == "stuck" and not layout.stuck
        cards = cards_of(hand) if is_agreement else UNSET
        return MoveStep(self._ms, line.seat, line.move, shown.name if shown else UNSET, cards)


def moment_of(line: Play, latest_ms: int) -> int:
    """A record's times decide nothing, so they may be out of order, or absurd."""
    return max(latest_ms, int(min(line.ms, _LATEST_MS)))


def cards_of(hand: Hand) -> Cards:
    centre = hand.centre
    return Cards(
        [*map(names, centre.piles)], [*map(list, centre.owners)], [*map(_seat_cards, hand.layouts)]
    )


def _seat_cards(layout: Layout) -> SeatCards:
    nerts_top, waste_top = layout.nerts_top, layout.waste_top
    return SeatCards(
        len(layout.nerts),
        nerts_top.name if nerts_top else None,
        [*map(names, layout.work)],
        len(layout.stock),
        len(layout.waste),
        waste_top.name if waste_top else None,
        layout.stuck,
        layout.played,
        layout.bonus,
    )


def _ending(match: Match, hand: Hand) -> list[Step]:
    if not hand.ended:
        return []
    winners = [] if match.winner is None else hand.rules.side_of(match.winner)
    totals = match.totals, hand.rules.pooled(match.totals)
    return [EndStep(hand.ended, hand.scores(), *totals, match.over, winners)]


def races_in(text: str, hand: Hand) -> list[RaceStep]:
    """A race decides nothing, so a line that makes no sense is passed over, as `replay` does."""
    with suppress(*_UNREADABLE):
        race = msgspec.json.decode(text, type=Race).race
        if {race.winner, race.loser} <= set(range(len(hand.layouts))):
            card = Card.parse(race.card).name
            return [RaceStep(race.ms, card, race.winner, race.loser, race.margin_ms)]
    return []
