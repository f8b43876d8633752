"""What a table remembers: a fold over its log."""

from dataclasses import dataclass, field, replace

from msgspec import structs

from cheppalle.protocol.messages import Result
from cheppalle.protocol.requests import Comfort
from cheppalle.rules.hand import Hand
from cheppalle.rules.layout import Layout
from cheppalle.rules.match import Match
from cheppalle.rules.moves import Move, parse_move
from cheppalle.rules.options import MAX_PLAYERS, MIN_PLAYERS, Handicap, Rules
from cheppalle.table.chance import hash_token
from cheppalle.table.log import entries, results, version_1
from cheppalle.table.log.awards import Feats
from cheppalle.table.log.entries import Checkpoint, Customs, Entry, Member, Occupant, Summary

# Some 300 six-player hands. It bounds the size of a record, and the time to load a table.
MOST_MOVES_PER_MATCH = 200_000
# Every view has every hand's scores, so this bounds its size.
MOST_HANDS_PER_MATCH = 2_000


@dataclass(slots=True, eq=False)
class Seat:
    occupant: Occupant
    number: int = 0
    last_ids: list[int] = field(default_factory=lambda: [0, 0])
    """Of its person's moves, and of their partner's."""
    moves: int = 0
    """Accepted and refused since the deal."""
    has_moved: bool = False
    """Since the deal, and not through a bot or the table's own declaration."""
    layout: Layout | None = None
    """Its cards in the latest hand, if it was dealt in."""
    terms: Handicap = field(default_factory=Handicap)
    """Those of the house rules at its latest deal."""
    last_person: Occupant | None = None
    """Since the deal."""

    @property
    def is_person(self) -> bool:
        return self.occupant.member is not None

    def last_id_of(self, member: int | None) -> int:
        return self.last_ids[member is not None and member == self.occupant.partner]


class State:
    def __init__(self) -> None:
        self.rules = Rules()
        self.customs = Customs()
        self.members: dict[int, Member] = {}
        self.seats: list[Seat] = []
        self.era = 0
        self.next_id = 0
        """For a member or a player."""
        self.match: Match | None = None
        self.match_number = 0
        self.match_moves = 0
        self.match_members: set[int] = set()
        """All who have been dealt into the match."""
        self.hand: Hand | None = None
        self.dealt_in: list[Seat] = []
        """The seats of `hand`, which `seats` may leave behind once it has ended."""
        self.ms = 0
        self.pause: entries.Paused | None = None
        self.result: Result | None = None
        self.summary = Summary()
        self.result_occupants: list[Occupant] = []
        """Who had the seats when `result` was written."""
        self.set_aside: entries.SetAside | None = None
        self._undo: entries.SetAside | None = None
        """What `set_aside` would be if the match were ended now."""
        self._feats = Feats({})
        self._wins_left_behind: dict[int, int] = {}
        self._scores_left_behind: dict[int, list[int]] = {}
        """By member, for those who gave up a seat in this match."""

    def apply(self, entry: Entry) -> None:
        match entry:
            case entries.Played():
                move = parse_move(entry.move)
                self.play(self.seats[entry.seat], move, entry.id, entry.ms, entry.by_partner)
            case entries.IdSpent():
                self.seats[entry.seat].last_ids[entry.by_partner] = entry.id
                self.seats[entry.seat].moves += 1
                self.match_moves += 1
            case entries.Beaten():
                self._feats.add_race(entry, self.seats[entry.by].occupant)
                self.match_moves += 1
            case entries.Reseated():
                self._reseat(entry.occupants, Rules.from_dict(entry.rules))
            case entries.Seated():
                self._reseat_version_1(entry.occupants)
            case entries.Enrolled():
                self.members[entry.member.id] = entry.member
                self.next_id = max(self.next_id, entry.member.id + 1)
            case entries.Forgotten():
                del self.members[entry.member]
            case entries.Customised():
                self.customs = entry.customs
            case entries.Ruled():
                self.rules = Rules.from_dict(entry.rules)
                self._clear_match()
            case entries.Dealt():
                self._deal(entry.decks)
            case entries.Paused():
                self.pause = entry
            case entries.Resumed():
                self.era, self.pause = self.era + 1, None
            case entries.Closed():
                if entry.sets_aside and self._undo:
                    self.set_aside = self._undo
                self._clear_match()
            case Checkpoint():
                self._restore(entry)

    def play(self, seat: Seat, move: Move, move_id: int | None, ms: int, by_partner: bool) -> Move:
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
            seat.last_ids[by_partner], seat.has_moved = move_id, True
        if hand.ended:
            self._end_hand(hand)
        return accepted

    def spend_id_unlogged(self, seat: Seat, move_id: int, by_partner: bool) -> None:
        """For the refused moves of a flood, which must not fill the disk."""
        seat.last_ids[by_partner] = move_id

    @property
    def hand_is_open(self) -> bool:
        return self.hand is not None and not self.hand.ended

    @property
    def match_is_open(self) -> bool:
        hands = len(self.result.players[0].scores) if self.result else 0
        return self._match_can_go_on and (self.hand_is_open or hands < MOST_HANDS_PER_MATCH)

    @property
    def _match_can_go_on(self) -> bool:
        """For the fold, since older logs go on past the limit on hands."""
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

    @property
    def rules_in_play(self) -> Rules:
        """Terms follow their person from the next deal: a hand keeps those it was dealt with."""
        return self._rules_as_dealt() if self.hand_is_open else self.rules

    @property
    def founder(self) -> Member | None:
        return next((m for m in self.members.values() if m.is_regular and not m.barred), None)

    @property
    def is_established(self) -> bool:
        """It has something to lose to a stranger, or its code is public."""
        return self.customs.was_listed or any(each.has_played for each in self.members.values())

    def member_with(self, token: str) -> Member | None:
        hashed, members = hash_token(token), self.members.values()
        return next((m for m in members if any(d.token_hash == hashed for d in m.devices)), None)

    def seat_of(self, member: int | None) -> Seat | None:
        """Not one that they are leaving."""
        held = (s for s in self.seats if member in s.occupant.people and not s.occupant.leaving)
        return next(held, None)

    def comfort_of(self, occupant: Occupant) -> Comfort | None:
        """Of a pair, the kinder."""
        chosen = [self.members[each].comfort for each in occupant.people]
        return "child" if "child" in chosen else "relaxed" if "relaxed" in chosen else None

    def _restore(self, checkpoint: Checkpoint) -> None:
        self._clear_match()
        self.rules, self.customs = Rules.from_dict(checkpoint.rules), checkpoint.customs
        self.match_number, self.summary = checkpoint.number, Summary()
        self.era, self.next_id = checkpoint.era, checkpoint.arrivals
        self.set_aside = checkpoint.set_aside
        members = checkpoint.members or version_1.members_among(checkpoint.occupants)
        self.members = {each.id: each for each in members}
        self._place(version_1.with_members(checkpoint.occupants))
        partners = checkpoint.partners_last_ids or [0] * len(self.seats)
        for seat, *last_ids in zip(self.seats, checkpoint.last_ids, partners, strict=True):
            seat.last_ids = last_ids
        if checkpoint.resumes and self.set_aside:
            self._take_up(self.set_aside)

    def _take_up(self, kept: entries.SetAside) -> None:
        self.match = Match([each.name for each in self.occupants], Rules.from_dict(kept.rules))
        dealt = self.rules if kept.house_rules is None else Rules.from_dict(kept.house_rules)
        for seat, scores in zip(self.seats, kept.scores, strict=True):
            self.match.restore_scores(
                seat.number, scores, kept.wins[seat.number] if kept.wins else 0
            )
            seat.terms = dealt.handicap_of(seat.number)
        self.match_members = {n for each in kept.occupants for n in each.people}
        self.result = results.result_set_aside(self.match_number, kept)
        results.add_people(self.result, kept.occupants, self.members)
        self.summary = structs.replace(kept.summary, continues=kept.number)
        self._feats, self._scores_left_behind = Feats(kept.tallies), dict(kept.left_behind)
        self._wins_left_behind = dict(kept.wins_left_behind)
        self._undo = structs.replace(kept, number=self.match_number, summary=self.summary)
        self.result_occupants, self.set_aside = kept.occupants, None

    def _clear_match(self) -> None:
        self.match = self.hand = self.result = self.pause = self._undo = None
        self.match_moves, self.match_members, self._scores_left_behind = 0, set(), {}
        self._feats, self._wins_left_behind = Feats({}), {}
        for seat in self.seats:
            seat.layout = None

    def _reseat_version_1(self, occupants: list[Occupant]) -> None:
        numbers = {seat.occupant.player: seat.number for seat in self.seats}
        rules = self.rules.reseated(len(numbers), [numbers.get(each.player) for each in occupants])
        if rules.teams and len(occupants) != len(numbers):
            self._clear_match()
        self._reseat(version_1.with_members(occupants), rules)
        self.members = {each.id: each for each in version_1.members_among(occupants)}

    def _reseat(self, occupants: list[Occupant], rules: Rules) -> None:
        staying = {each.identity for each in occupants}
        for seat in self.seats:
            # A pair's terms are neither partner's own.
            member = seat.occupant.member if seat.occupant.partner is None else None
            if member is not None and seat.occupant.identity not in staying:
                team = self.rules.teams[seat.number] if self.rules.teams else None
                handicap = self.rules.handicap_of(seat.number).to_dict()
                self._change_member(member, handicap=handicap, team=team)
        if self.hand and self.hand_is_open:
            self._feats.end_turn(self.hand, self.occupants)
        elif self.match and self._match_can_go_on:
            self._reseat_match(self.match, occupants)
        self.rules = rules
        self._place(occupants)

    def _reseat_match(self, match: Match, occupants: list[Occupant]) -> None:
        numbers = {seat.occupant.player: seat.number for seat in self.seats}
        staying = {each.player for each in occupants}
        for each in self.occupants:
            if each.player not in staying and each.member is not None:
                scores = [hand[numbers[each.player]] for hand in match.scores]
                self._scores_left_behind[each.member] = scores
                self._wins_left_behind[each.member] = match.wins[numbers[each.player]]
        match.reseat([(each.name, numbers.get(each.player)) for each in occupants])
        for seat, each in enumerate(occupants):
            if each.player not in numbers and each.member is not None:
                wins = self._wins_left_behind.pop(each.member, 0)
                match.restore_scores(seat, self._scores_left_behind.pop(each.member, []), wins)

    def _place(self, occupants: list[Occupant]) -> None:
        before = {seat.occupant.player: seat for seat in self.seats}
        self.seats = [before.get(each.player) or Seat(each) for each in occupants]
        for number, (seat, occupant) in enumerate(zip(self.seats, occupants, strict=True)):
            if occupant.member is not None and occupant.member == seat.occupant.partner:
                seat.last_ids.reverse()
            seat.number, seat.occupant = number, occupant
            seat.last_person = occupant if seat.is_person else seat.last_person
            self.next_id = max(self.next_id, occupant.player + 1, occupant.arrival + 1)

    def _deal(self, decks: list[str]) -> None:
        if self.match is None:
            self.match = Match([seat.occupant.name for seat in self.seats], self.rules)
        else:
            for seat in self.seats:
                if (terms := self.rules.handicap_of(seat.number)) != seat.terms:
                    self.match.set_handicap(seat.number, terms)
        self.hand = self.match.deal([deck.split() for deck in decks])
        self.dealt_in = self.seats
        for seat, layout in zip(self.seats, self.hand.layouts, strict=True):
            seat.layout, seat.moves, seat.has_moved = layout, 0, False
            seat.terms = self.rules.handicap_of(seat.number)
            seat.last_person = seat.occupant if seat.is_person else None
        self.match_members |= {n for each in self.occupants for n in each.people}
        self.era, self.ms, self.pause = self.era + 1, 0, None

    def _end_hand(self, hand: Hand) -> None:
        assert self.match is not None
        self.result_occupants = occupants = self.occupants
        players = [self._credited_with(seat) for seat in self.seats]
        self.result = result = results.result_of(self.match_number, self.match, hand, players)
        results.add_people(result, players, self.members)
        self._feats.add_hand(hand, self.ms, occupants, [s.has_moved for s in self.seats], result)
        if result.over:
            self._feats.give_awards(result, players)
        self.summary = results.summary_after(self.summary, result)
        for member in {n for each in players for n in each.people} & self.members.keys():
            self._change_member(member, has_played=True)
        self._undo = entries.SetAside(
            self.match_number,
            hand.rules.after_hand(hand.scores()).to_dict(),
            occupants,
            [line.scores for line in result.players],
            self.summary,
            self._rules_as_dealt().to_dict(),
            self._feats.tallies,
            dict(self._scores_left_behind),
            self.match.wins,
            dict(self._wins_left_behind),
        )

    def _credited_with(self, seat: Seat) -> Occupant:
        """A hand belongs to the last person who held its seat, even if a bot finished it."""
        person = seat.last_person
        if seat.is_person or person is None or self.seat_of(person.member):
            return seat.occupant
        return structs.replace(person, leaving=True, partner=None)

    def _rules_as_dealt(self) -> Rules:
        terms = tuple(seat.terms for seat in self.seats)
        is_same = all(each == self.rules.handicap_of(n) for n, each in enumerate(terms))
        return self.rules if is_same else replace(self.rules, handicaps=terms)

    def _change_member(self, member: int, **changes: object) -> None:
        self.members[member] = structs.replace(self.members[member], **changes)
