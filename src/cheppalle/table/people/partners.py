"""Two people at one seat: pairing, parting, and who holds the stock."""

from dataclasses import dataclass

from msgspec.structs import replace

from cheppalle.protocol.messages import RequestRefused
from cheppalle.table.chance import Chance
from cheppalle.table.log.entries import Occupant
from cheppalle.table.log.state import State
from cheppalle.table.people.attendance import Attendance
from cheppalle.table.people.authority import Authority
from cheppalle.table.people.members import Members
from cheppalle.table.people.readiness import Readiness
from cheppalle.table.people.seating import Seating
from cheppalle.table.people.visitors import Visitor, Visitors


def stock_holder(pair: Occupant) -> int | None:
    return pair.member if pair.keeps_stock else pair.partner


@dataclass(frozen=True, slots=True)
class Partners:
    state: State
    visitors: Visitors
    attendance: Attendance
    authority: Authority
    members: Members
    readiness: Readiness
    seating: Seating
    chance: Chance

    def pair(self, number: int, player: int | None) -> None:
        state, member = self.state, self.members.numbered(number)
        self._check_between_hands()
        if player is None:
            self._part(number)
            return
        seat, own = self.seating.seat_of(player), state.seat_of(number)
        if seat.occupant.partner == number:
            return
        if not seat.is_person or seat.occupant.leaving or seat is own or member.barred:
            raise RequestRefused("no_such_player", "a partner joins another person's seat")
        if seat.occupant.partner is not None:
            raise RequestRefused("seat_taken", f"{seat.occupant.name} has a partner")
        if not self.seating.takes_a_person:
            raise RequestRefused("table_full", "a table with a named deal seats one person")
        is_needed = own and own.occupant.partner is None and state.rules.teams
        if (is_needed and state.match_is_open) or any(o.owner == number for o in state.occupants):
            raise RequestRefused("not_now", f"{member.name} has a seat that must be kept")
        if own and own.occupant.partner is None:
            self.seating.vacate(own, tell=False)
        elif own:
            self.seating.change(own, self.seating.without(own.occupant, number), tell=False)
        self.seating.change(seat, replace(seat.occupant, partner=number, keeps_stock=False))

    def pair_up(self, visitor: Visitor, player: int | None) -> None:
        """Only with someone who is here, and can part from them again."""
        if visitor.member is None or not visitor.name:
            raise RequestRefused("seated_only", "only a member of the table can have a partner")
        if self.authority.awaited:
            raise RequestRefused("not_now", "the guests wait for someone who is away")
        if player is not None and self.attendance.is_absent(self.seating.seat_of(player)):
            raise RequestRefused("not_now", "that player is away")
        if player is not None and self.state.match_is_open and visitor in self.authority.guests:
            raise RequestRefused("host_only", "during a match, the host gives a guest a partner")
        self.pair(visitor.member, player)

    def swap_stock(self, visitor: Visitor, holder: int) -> None:
        seat = visitor.seat
        if seat is None or seat.occupant.partner is None or holder not in seat.occupant.people:
            raise RequestRefused("no_such_player", "the stock goes to one of the sender's pair")
        self._check_between_hands()
        self.seating.change(
            seat, replace(seat.occupant, keeps_stock=holder == seat.occupant.member)
        )

    def draw(self) -> None:
        """Pairs off by lot all who have a seat or wait for one. Bots keep what is left."""
        state, queue = self.state, self.seating.queue
        if state.match_is_open:
            raise RequestRefused("not_now", "partners are drawn between matches")
        seated = [v for seat in state.seats for v in self.attendance.people_at(seat)]
        others = (v for v in self.visitors if v.reachable and (v.waiting or v.came_to_play))
        playing = [*dict.fromkeys([*seated, *queue, *others])][: 2 * state.places]
        people = self.chance.shuffled([each.member for each in playing if each.member is not None])
        bots = [each for each in state.occupants if each.member is None]
        if len(people) < 2 or len(people[::2]) + len(bots) < 2:
            raise RequestRefused("not_now", "there are too few people for two sides")
        occupants = bots[: state.places - len(people[::2])]
        for place, first in enumerate(people[::2]):
            partner = next(iter(people[2 * place + 1 :]), None)
            pair = replace(self.seating.newcomer(first, occupants), partner=partner)
            occupants.insert(place, pair)
        self.seating.reseat(occupants)
        self.readiness.clear()

    def _part(self, number: int) -> None:
        """The seat stays with its person, and the partner takes a free one or waits for a turn."""
        if (seat := self.state.seat_of(number)) is None or seat.occupant.partner is None:
            return
        partner = self.visitors.of_member(seat.occupant.partner)
        pair = seat.occupant
        self.seating.change(seat, self.seating.without(pair, pair.partner))
        if partner and self.seating.free_seats > 0:
            self.seating.sit(partner, None)
        elif partner:
            self.seating.line_up(partner)

    def _check_between_hands(self) -> None:
        if self.state.hand_is_open:
            raise RequestRefused("not_now", "partners change between hands")
