"""Who sits where. Every change of seats goes through `reseat`."""

from dataclasses import dataclass, field

from msgspec.structs import replace

from cheppalle.protocol.messages import RequestRefused, Welcome
from cheppalle.protocol.requests import DEFAULT_LEVEL
from cheppalle.rules.options import MAX_PLAYERS, Handicap
from cheppalle.table.log.entries import Occupant, Reseated
from cheppalle.table.log.state import Seat, State
from cheppalle.table.outbox import Outbox
from cheppalle.table.people.attendance import Attendance
from cheppalle.table.people.authority import Authority
from cheppalle.table.people.comfort import with_handicap
from cheppalle.table.people.lineup import rules_for, with_bots_named
from cheppalle.table.people.members import Members
from cheppalle.table.people.readiness import Readiness
from cheppalle.table.people.visitors import Visitor, Visitors


@dataclass(frozen=True, slots=True)
class Seating:
    _state: State
    _outbox: Outbox
    _visitors: Visitors
    _attendance: Attendance
    _authority: Authority
    _readiness: Readiness
    _members: Members
    _in_line: list[int | None] = field(default_factory=list)
    """The members who have come to play, in their order. A lost connection keeps its place."""

    @property
    def free_seats(self) -> int:
        """At the next deal, less those that are promised."""
        return self._state.places - len(self._staying()) - self._promised_free_seats()

    @property
    def has_room(self) -> bool:
        """For someone who has just come. During a match they choose a seat themselves."""
        has_seat = self.free_seats > 0 or any(map(self._attendance.is_away, self._lendable()))
        return has_seat and self.takes_a_person and not self._state.match_is_open

    @property
    def takes_a_person(self) -> bool:
        """Anyone can work out a named deal's decks, so its table seats only one."""
        people = (n for each in self._state.occupants for n in (each.member, each.owner))
        return self._state.customs.deal is None or all(each is None for each in people)

    @property
    def has_enough_players(self) -> bool:
        """For a deal, once the changes of seat that wait for it are made."""
        players = self._players_of_next_deal()
        has_a_person = any(each.member is not None for each in players)
        arriving = sum(self._waits_for_free_seat(v) and not v.is_learning for v in self._visitors)
        return has_a_person and len(players) + arriving >= self._state.fewest_players

    @property
    def queue(self) -> list[Visitor]:
        """Those who wait their turn at a full table, the longest waiting first."""
        if not self._state.customs.take_turns or self.free_seats > 0 or not self.takes_a_person:
            return []
        waiting = [v for v in self._visitors if v.came_to_play and v.member in self._in_line]
        return sorted(waiting, key=lambda each: self._in_line.index(each.member))

    def line_up(self, visitor: Visitor) -> None:
        """For the first seat that comes free, or else for their turn."""
        if not visitor.came_to_play or visitor.waiting:
            visitor.came_to_play, visitor.waiting, visitor.wanted_player = True, False, None
            self._outbox.refresh_views()
        if visitor.member not in self._in_line:
            self._in_line.append(visitor.member)

    def seats_to_take(self) -> tuple[int, int]:
        """How many are free, and how many are bots' that are not promised."""
        if not self.takes_a_person:
            return 0, 0
        promised = {each.wanted_player for each in self._visitors}
        bots = [o for o in self._staying() if o.member is None and o.player not in promised]
        of_absentees = sum(map(self._attendance.is_away, self._lendable()))
        return max(0, self.free_seats) + of_absentees, len(bots)

    def seat_of(self, player: int) -> Seat:
        for seat in self._state.seats:
            if seat.occupant.player == player:
                return seat
        raise RequestRefused("no_such_player", f"player {player} is not at this table")

    def sit(self, visitor: Visitor, player: int | None) -> None:
        """A watcher asks for a free seat or a bot's. During a hand, it waits for the next deal."""
        if visitor.seat or not visitor.name:
            raise RequestRefused("not_now", "only a watcher with a name can ask for a seat")
        if self.take_back(visitor):
            return
        self._check_takes_a_person()
        if player is not None:
            wanted = self.seat_of(player)
            if wanted.is_person or wanted.occupant.leaving:
                raise RequestRefused("no_such_player", "only a bot gives up its seat")
            if any(v.waiting and v.wanted_player == player for v in self._visitors if v != visitor):
                raise RequestRefused("seat_taken", "that seat is promised to someone else")
        elif (
            not self._waits_for_free_seat(visitor) and self.free_seats < 1 and not self._lendable()
        ):
            if not self._state.customs.take_turns:
                raise RequestRefused("table_full", f"all {self._state.places} seats are taken")
            self.line_up(visitor)
            return
        self._set_wish(visitor, True, player)
        if not self._state.hand_is_open:
            self.make_waiting_changes()

    def cancel_wish(self, visitor: Visitor) -> None:
        if visitor in self.queue:
            self._outbox.refresh_views()
        if visitor.member in self._in_line:
            self._in_line.remove(visitor.member)
        self._set_wish(visitor, False, None)

    def set_learning(self, visitor: Visitor, *, learning: bool) -> None:
        if visitor.is_learning != learning:
            visitor.is_learning = learning
            self._outbox.refresh_views()
        if visitor.seat and learning:
            self._readiness.set_ready(visitor, ready=False)

    def welcome(self, visitor: Visitor, *, came_to_play: bool) -> None:
        if not self.take_back(visitor) and came_to_play:
            self.line_up(visitor)
        self.queue_newcomers()
        if visitor.waiting:
            self.make_waiting_changes()
        self.tell_seats()

    def queue_newcomers(self) -> None:
        for visitor in self._visitors:
            if visitor.came_to_play and self.has_room:
                self._set_wish(visitor, True, None)

    def take_back(self, visitor: Visitor) -> bool:
        """Give a member their own seat, whatever was done with it while they were away."""
        if visitor.member is None:
            return False
        own = [s for s in self._state.seats if visitor.member in s.occupant.people]
        lent = [s for s in self._state.seats if s.occupant.owner == visitor.member]
        if own:
            self.change(own[0], replace(own[0].occupant, level=None, leaving=False))
        elif lent:
            borrower = self._visitors.of_member(lent[0].occupant.member)
            self.change(lent[0], self._in_place_of(lent[0], visitor.member), tell=False)
            if borrower and not self._state.match_is_open and self.free_seats > 0:
                self._seat(borrower, None)
            self.tell_seats()
        return bool(own or lent)

    def lend(self, seat: Seat, visitor: Visitor) -> None:
        self._check_takes_a_person()
        if any(visitor.member in (*o.people, o.owner) for o in self._state.occupants):
            raise RequestRefused("not_now", f"{visitor.name} already has a seat to go back to")
        borrower = self._in_place_of(seat, _member_of(visitor))
        self.change(seat, replace(borrower, owner=_owner_of(seat)))

    def add_bot(self, level: int) -> None:
        if self._state.hand_is_open:
            raise RequestRefused("not_now", "a bot can be added between hands")
        self._drop_leavers()
        number = self._state.next_id
        if self.free_seats > 0:
            bot = Occupant(number, "", _free_back(0, self._state.occupants), number, level=level)
            self.reseat([*self._state.occupants, bot])
        elif lendable := self._lendable():
            self.change(lendable[-1], self._bot_in_place_of(lendable[-1], level))
        else:
            raise RequestRefused("table_full", f"all {self._state.places} seats are taken")

    def end_stand_in(self, seat: Seat) -> None:
        if seat.occupant.level is not None:
            self.change(seat, replace(seat.occupant, level=None))

    def stand_up(self, member: int | None) -> None:
        """One of a pair leaves the seat to the other."""
        if (seat := self._state.seat_of(member)) and seat.occupant.partner is not None:
            self.change(seat, self.without(seat.occupant, member))
        elif seat:
            self.vacate(seat)

    def without(self, pair: Occupant, member: int | None) -> Occupant:
        (other,) = (each for each in pair.people if each != member)
        name = self._state.members[other].name
        return replace(pair, member=other, name=name, partner=None, keeps_stock=False)

    def vacate(self, seat: Seat, *, tell: bool = True) -> None:
        """Its points wait for its member until the match is over."""
        state, owner = self._state, seat.occupant.owner
        if owner is not None and not state.members[owner].barred:
            self.change(seat, self._in_place_of(seat, owner), tell=tell)
        elif state.rules.teams and state.match_is_open:
            # A team keeps its size until the match is over.
            if not seat.is_person:
                raise RequestRefused("not_now", "the teams need this seat until the match is over")
            self.change(seat, self._bot_in_place_of(seat, DEFAULT_LEVEL))
        elif state.hand_is_open:
            self.change(seat, replace(seat.occupant, leaving=True, owner=None, partner=None))
        else:
            self.reseat([each for each in state.occupants if each is not seat.occupant], tell=tell)

    def make_waiting_changes(self) -> None:
        """Those that had to wait for the hand to end, or for a regular."""
        if self._authority.awaited:
            return
        self._drop_leavers()
        for visitor in [each for each in self._visitors if each.waiting and not each.is_learning]:
            wanted = visitor.wanted_player
            self.cancel_wish(visitor)
            try:
                self._seat(visitor, wanted)
            except RequestRefused as refusal:
                self._outbox.tell(visitor.peer, refusal.message)

    def prepare_deal(self) -> None:
        """Those who are absent sit a new match out, and their seats are no longer kept for them."""
        for seat, learners in self._learners().items():
            self.vacate(seat)
            for each in learners:
                self._set_wish(each, True, None)
        if not self._state.match_is_open:
            for seat in self._state.seats:
                here = [each.member for each in self._attendance.people_at(seat)]
                if len(here) == 1 and seat.occupant.partner is not None:
                    (absent,) = (each for each in seat.occupant.people if each not in here)
                    self.stand_up(absent)
            self.reseat([replace(each, owner=None) for each in self._players_of_next_deal()])
        self.make_waiting_changes()

    def release_seats(self) -> None:
        """The match is over, so no bot need keep the place of someone who has left its team."""
        self.reseat([o for o in self._staying() if o.member is not None or o.owner is None])

    def dismiss(self, visitor: Visitor) -> None:
        self._visitors.remove(visitor)
        if visitor.seat:
            self._attendance.stood_up(visitor.seat, visitor)

    def change(self, seat: Seat, occupant: Occupant, *, tell: bool = True) -> None:
        seats = self._state.seats
        self.reseat([occupant if each is seat else each.occupant for each in seats], tell=tell)

    def set_handicap(self, seat: Seat, handicap: Handicap) -> None:
        """Between matches. Unlike new house rules, it leaves the last result on show."""
        state = self._state
        if handicap != state.rules.handicap_of(seat.number):
            rules = with_handicap(state.rules, seat.number, handicap)
            self._outbox.log(Reseated(state.occupants, rules.to_dict()))
            self._outbox.refresh_views()
            self._readiness.clear()

    def reseat(self, occupants: list[Occupant], *, tell: bool = True) -> None:
        state, occupants = self._state, with_bots_named(occupants, self._state)
        if occupants != state.occupants:
            staying = {member for each in occupants for member in each.people}
            gone = {each.member for each in state.occupants} - staying
            has_lost_a_teammate = bool(state.rules.teams and gone - {None})
            self._outbox.log(Reseated(occupants, rules_for(occupants, state).to_dict()))
            self._outbox.refresh_views()
            if has_lost_a_teammate:
                self._readiness.clear()
        if tell:
            self.tell_seats()

    def tell_seats(self) -> None:
        """Put each visitor in their member's seat, and welcome those for whom that is news."""
        moved = [
            (v, s) for v in self._visitors if (s := self._state.seat_of(v.member)) is not v.seat
        ]
        for visitor, _ in moved:
            if visitor.seat:
                self._attendance.stood_up(visitor.seat, visitor)
        for visitor, seat in moved:
            visitor.seat = seat
            if seat:
                self.cancel_wish(visitor)
                self._attendance.sat_down(seat, visitor)
        self._attendance.forget_departed()
        self._readiness.forget_unseated()
        for visitor in self._visitors:
            seat = visitor.seat
            number, last_id = (seat.number, seat.last_id_of(visitor.member)) if seat else (None, 0)
            if visitor.welcomed_as != (place := (seat, number, visitor.is_partner, visitor.token)):
                visitor.welcomed_as = place
                self._outbox.tell(visitor.peer, Welcome(number, visitor.token, last_id))
                self._outbox.refresh_views()

    def _seat(self, visitor: Visitor, wanted_player: int | None) -> None:
        self._check_takes_a_person()
        state = self._state
        bots = {s.occupant.player: s for s in state.seats if not s.is_person}
        if wanted_player in bots:
            # The deck and the points stay with the seat.
            seat = bots[wanted_player]
            person = self._in_place_of(seat, _member_of(visitor))
            self.change(seat, replace(person, owner=seat.occupant.owner))
        elif self.free_seats > 0:
            self.reseat([*state.occupants, self.newcomer(_member_of(visitor), state.occupants)])
        elif lendable := self._lendable():
            self.lend(max(reversed(lendable), key=self._attendance.is_away), visitor)
        else:
            raise RequestRefused("table_full", "the seat that was asked for is gone")

    def newcomer(self, number: int, beside: list[Occupant]) -> Occupant:
        """A new seat for a member, among those that will be at the table."""
        state, member = self._state, self._state.members[number]
        used = [each.player for each in (*state.occupants, *beside)]
        player = max(state.next_id, max(used) + 1) if number in used else number
        return Occupant(player, member.name, _free_back(member.back, beside), player, member=number)

    def _check_takes_a_person(self) -> None:
        if not self.takes_a_person:
            raise RequestRefused("table_full", "a table with a named deal seats one person")

    def _in_place_of(self, seat: Seat, member: int) -> Occupant:
        name = self._state.members[member].name
        return replace(
            _alone(seat), name=name, member=member, level=None, leaving=False, owner=None
        )

    def _bot_in_place_of(self, seat: Seat, level: int) -> Occupant:
        return replace(_alone(seat), name="", member=None, level=level, owner=_owner_of(seat))

    def _set_wish(self, visitor: Visitor, waiting: bool, player: int | None) -> None:
        visitor.came_to_play = False
        if (visitor.waiting, visitor.wanted_player) != (waiting, player):
            visitor.waiting, visitor.wanted_player = waiting, player
            self._outbox.refresh_views()

    def _drop_leavers(self) -> None:
        if len(staying := self._staying()) < len(self._state.seats):
            self.reseat(staying)

    def _staying(self) -> list[Occupant]:
        return [each for each in self._state.occupants if not each.leaving]

    def _players_of_next_deal(self) -> list[Occupant]:
        learning = self._learners()
        seats = [s for s in self._state.seats if not (s.occupant.leaving or s in learning)]
        if not self._state.match_is_open:
            seats = [seat for seat in seats if not self._attendance.is_absent(seat)]
        return [seat.occupant for seat in seats]

    def _learners(self) -> dict[Seat, list[Visitor]]:
        """The seats that nobody would play, since their people are in the lesson."""
        seats = [each.seat for each in self._visitors if each.is_learning and each.seat]
        return {
            seat: [each for each in self._visitors if each.seat is seat]
            for seat in seats
            if seat.occupant.level is None
            if all(each.is_learning for each in self._attendance.people_at(seat))
        }

    def _lendable(self) -> list[Seat]:
        """Between matches, the seats of those who are absent."""
        seats = [] if self._state.match_is_open else self._state.seats
        return [s for s in seats if self._attendance.is_absent(s) and not s.occupant.leaving]

    def _waits_for_free_seat(self, visitor: Visitor) -> bool:
        return visitor.waiting and visitor.wanted_player is None

    def _promised_free_seats(self) -> int:
        return sum(map(self._waits_for_free_seat, self._visitors))


def _free_back(wanted: int, occupants: list[Occupant]) -> int:
    free = set(range(MAX_PLAYERS)) - {each.back for each in occupants}
    return wanted if wanted in free else min(free)


def _alone(seat: Seat) -> Occupant:
    return replace(seat.occupant, partner=None, keeps_stock=False)


def _member_of(visitor: Visitor) -> int:
    assert visitor.member is not None, "everyone with a name is a member"
    return visitor.member


def _owner_of(seat: Seat) -> int | None:
    return seat.occupant.member if seat.occupant.owner is None else seat.occupant.owner
