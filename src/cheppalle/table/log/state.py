"""What a table remembers: a fold over its log."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Self

from cheppalle.rules.hand import Hand
from cheppalle.rules.layout import Layout
from cheppalle.rules.match import Match
from cheppalle.rules.moves import Move, parse_move
from cheppalle.rules.options import MAX_PLAYERS, MIN_PLAYERS, Rules
from cheppalle.table.log.entries import (
    Beaten,
    Checkpoint,
    Customised,
    Customs,
    Dealt,
    Entry,
    IdSpent,
    Occupant,
    Played,
    Result,
    Resumed,
    Ruled,
    Seated,
)

# Some 300 six-player hands. It bounds the size of a record, and the time to load a table.
MOST_MOVES_PER_MATCH = 200_000


@dataclass(slots=True, eq=False)
class Seat:
    occupant: Occupant
    number: int = 0
    last_id: int = 0
    moves: int = 0
    """Accepted and refused since the deal."""
    layout: Layout | None = None
    """Its cards in the latest hand, if it was dealt in."""

    @property
    def is_person(self) -> bool:
        return self.occupant.token_hash is not None


class State:
    def __init__(self) -> None:
        self.rules = Rules()
        self.customs = Customs()
        self.seats: list[Seat] = []
        self.era = 0
        self.arrivals = 0
        self.match: Match | None = None
        self.hand: Hand | None = None
        self.dealt_in: list[Seat] = []
        """The seats of `hand`, which `seats` may leave behind once it has ended."""
        self.ms = 0
        self.match_number = 0
        self.result = Result()
        self.match_moves = 0
        self.changes = 0
        """Changes of seats and customs since the deal."""

    @classmethod
    def fold(cls, entries: Iterable[Entry]) -> Self:
        state = cls()
        for entry in entries:
            state.apply(entry)
        return state

    def apply(self, entry: Entry) -> None:
        match entry:
            case Played():
                self.play(self.seats[entry.seat], parse_move(entry.move), entry.id, entry.ms)
            case IdSpent():
                self.seats[entry.seat].last_id = entry.id
                self.seats[entry.seat].moves += 1
                self.match_moves += 1
            case Beaten():
                self.match_moves += 1
            case Seated():
                self._reseat(entry.occupants)
                self.changes += 1
            case Customised():
                self.customs = entry.customs
                self.changes += 1
            case Ruled():
                self.rules = Rules.from_dict(entry.rules)
                self.match = self.hand = None
                self.changes += 1
            case Dealt():
                self._deal(entry.decks)
            case Resumed():
                self.era += 1
            case Checkpoint():
                self._restore(entry)

    def play(self, seat: Seat, move: Move, move_id: int | None, ms: int) -> Move:
        """The one way in for a move, live or from the log."""
        hand = self.hand
        assert hand is not None
        rotations = hand.rotations
        accepted = hand.apply(seat.number, move)
        self.era += hand.rotations - rotations
        self.ms = ms
        seat.moves += 1
        self.match_moves += 1
        if move_id is not None:
            seat.last_id = move_id
        if hand.ended:
            self._add_to_result(hand)
        return accepted

    def spend_id_unlogged(self, seat: Seat, move_id: int) -> None:
        """For the refused moves of a flood, which must not fill the disk."""
        seat.last_id = move_id

    def _add_to_result(self, hand: Hand) -> None:
        names = [seat.occupant.name for seat in self.seats]
        for seat, score in enumerate(hand.scores()):
            self.result.scores.setdefault(names[seat], []).append(score)
            self.result.terms[names[seat]] = hand.rules.terms(seat)
        if self.match and self.match.winner is not None:
            self.result.winners = [names[seat] for seat in hand.rules.side_of(self.match.winner)]

    @property
    def hand_is_open(self) -> bool:
        return self.hand is not None and not self.hand.ended

    @property
    def match_is_open(self) -> bool:
        if self.match is None or self.match.over:
            return False
        return self.hand_is_open or self.match_moves < MOST_MOVES_PER_MATCH

    @property
    def places(self) -> int:
        """How many seats the table has room for."""
        return len(self.rules.teams) or MAX_PLAYERS

    @property
    def fewest_players(self) -> int:
        return len(self.rules.teams) or MIN_PLAYERS

    @property
    def occupants(self) -> list[Occupant]:
        return [seat.occupant for seat in self.seats]

    def checkpoint(self) -> Checkpoint:
        last_ids = [seat.last_id for seat in self.seats]
        rules = replace(self.rules, handicaps=self.rules.handicaps[: len(self.seats)])
        return Checkpoint(
            rules.to_dict(),
            self.occupants,
            last_ids,
            self.era,
            self.arrivals,
            self.customs,
            self.match_number + 1,
            self.result,
        )

    def _restore(self, checkpoint: Checkpoint) -> None:
        self.match = self.hand = None
        self.customs = checkpoint.customs
        self.match_number, self.result = checkpoint.number, Result()
        self.match_moves = 0
        self.era = checkpoint.era
        self.arrivals = checkpoint.arrivals
        self._reseat(checkpoint.occupants)
        self.rules = Rules.from_dict(checkpoint.rules)
        for seat, last_id in zip(self.seats, checkpoint.last_ids, strict=True):
            seat.last_id = last_id

    def _reseat(self, occupants: list[Occupant]) -> None:
        before = {seat.occupant.player: seat for seat in self.seats}
        numbers = {player: seat.number for player, seat in before.items()}
        lineup = [(each.name, numbers.get(each.player)) for each in occupants]
        self.rules = self.rules.reseated(len(before), [was for _, was in lineup])
        if self.rules.teams and len(occupants) != len(before):
            # Only once the match is over; its teams no longer fit the seats, so back to the lobby.
            self.match = self.hand = None
        if self.match and not self.hand_is_open:
            self.match.reseat(lineup)
        self.seats = [before.get(each.player) or Seat(each) for each in occupants]
        for number, (seat, occupant) in enumerate(zip(self.seats, occupants, strict=True)):
            seat.number, seat.occupant = number, occupant
            self.arrivals = max(self.arrivals, occupant.arrival + 1)

    def _deal(self, decks: list[str]) -> None:
        if self.match is None:
            self.match = Match([seat.occupant.name for seat in self.seats], self.rules)
        self.hand = self.match.deal([deck.split() for deck in decks])
        self.dealt_in = self.seats
        for seat, layout in zip(self.seats, self.hand.layouts, strict=True):
            seat.layout, seat.moves = layout, 0
        self.era += 1
        self.ms = self.changes = 0
