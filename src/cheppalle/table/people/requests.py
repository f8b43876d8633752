"""The requests about people and their seats, with the checks on who may ask what."""

from dataclasses import dataclass

from msgspec.structs import replace

from cheppalle.protocol import requests
from cheppalle.protocol.messages import Error, NewTable, RequestRefused
from cheppalle.table.log.entries import Customised
from cheppalle.table.log.state import Seat, State
from cheppalle.table.outbox import Outbox
from cheppalle.table.people.arrivals import Arrivals
from cheppalle.table.people.attendance import Attendance
from cheppalle.table.people.authority import Authority
from cheppalle.table.people.comfort import handicap_for
from cheppalle.table.people.members import Members
from cheppalle.table.people.names import checked_name, unlike
from cheppalle.table.people.seating import Seating
from cheppalle.table.people.visitors import Visitor, Visitors

_REMOVED = Error("you no longer have a seat at this table", "removed")


@dataclass(frozen=True, slots=True)
class PeopleRequests:
    state: State
    outbox: Outbox
    visitors: Visitors
    attendance: Attendance
    authority: Authority
    members: Members
    seating: Seating
    arrivals: Arrivals

    def leave(self, visitor: Visitor) -> None:
        """They stay a member, and their token brings them back."""
        self.arrivals.show_out(visitor, _REMOVED)
        self.seating.cancel_wish(visitor)
        self.seating.stand_up(visitor.member)

    def take_guests(self, visitor: Visitor, code: str) -> None:
        guests = self.authority.guests
        if visitor not in guests or self.authority.host:
            raise RequestRefused("not_now", "only guests with no regular here move on together")
        for guest in guests:
            self.outbox.tell(guest.peer, NewTable(code))
            self.leave(guest)

    def sit_out(self, visitor: Visitor, player: int | None, *, is_host: bool) -> None:
        seat = visitor.seat if player is None else self.seating.seat_of(player)
        if seat is not visitor.seat and not is_host:
            raise RequestRefused("host_only", "only the host can have someone else sit out")
        if seat and seat is visitor.seat:
            self.seating.stand_up(visitor.member)
        elif seat:
            self.seating.vacate(seat)
        else:
            self.seating.cancel_wish(visitor)

    def rename(self, visitor: Visitor, request: requests.Rename) -> None:
        if visitor.member is None or not visitor.name:
            raise RequestRefused("seated_only", "only a member of the table can change name")
        if self.state.match_is_open and visitor.member in self.state.match_members:
            raise RequestRefused("not_now", "a name can change between matches")
        typed = checked_name(request.name)
        name = unlike(typed, self.members.names(but=visitor.member))
        if request.unique and name != typed:
            raise RequestRefused("name_taken", f"someone at this table is called {typed}")
        self.members.change(visitor.member, name=name)
        if visitor.seat and not visitor.is_partner:
            self.seating.change(visitor.seat, replace(visitor.seat.occupant, name=name))

    def set_emblem(self, visitor: Visitor, request: requests.SetEmblem) -> None:
        if visitor.member is None:
            raise RequestRefused("seated_only", "only a member of the table has an emblem")
        self.members.change(visitor.member, emblem=request.emblem)

    def set_comfort(self, visitor: Visitor, request: requests.SetComfort, *, is_host: bool) -> None:
        member = visitor.member if request.member is None else request.member
        if request.player is not None:
            member = self.seating.seat_of(request.player).occupant.member
        seat = self.state.seat_of(member)
        if member != visitor.member and not is_host:
            raise RequestRefused("host_only", "only the host can change someone else's seat")
        if seat is None or member is None:
            raise RequestRefused("seated_only", "only a person's seat can be made kinder")
        if self.state.match_is_open:
            raise RequestRefused("not_now", "a seat's terms can change between matches")
        self.members.change(member, comfort=request.comfort)
        if seat.occupant.partner is not None:
            # What they will have when they play alone again.
            own = handicap_for(request.comfort, self.state.rules)
            self.members.change(member, handicap=own.to_dict())
        comfort = self.state.comfort_of(seat.occupant)
        self.seating.set_handicap(seat, handicap_for(comfort, self.state.rules))

    def sign_out(self, visitor: Visitor, request: requests.SignOut) -> None:
        self.members.sign_out(visitor, others=request.devices == "others")
        if request.devices == "this":
            self.arrivals.show_out(visitor, Error("this device is signed out", "signed_out"))

    def set_level(self, request: requests.SetLevel) -> None:
        seat = self.seating.seat_of(request.player)
        if seat.occupant.level is None:
            raise RequestRefused("no_such_player", "only a bot has a level")
        self.seating.change(seat, replace(seat.occupant, level=request.level))

    def stand_in(self, request: requests.StandIn) -> None:
        seat = self._absent_seat(request.player)
        self.seating.change(seat, replace(seat.occupant, level=request.level))

    def give_seat(self, request: requests.GiveSeat) -> None:
        seat, watcher = self._absent_seat(request.player), self._watcher(request.watcher)
        if not watcher.name:
            raise RequestRefused("not_now", "only a watcher with a name can be given a seat")
        self.seating.lend(seat, watcher)

    def remove(self, host: Visitor, request: requests.Remove) -> None:
        seat, visitor, member = self._named_by(request)
        if visitor is host:
            self.leave(host)
        elif seat and not seat.is_person:
            self.seating.vacate(seat)
        else:
            if member is not None:
                if self.state.members[member].name:
                    self.authority.check_may_shut_out(host, member)
                self.members.change(member, barred=True)
            if visitor:
                self.arrivals.show_out(visitor, _REMOVED)
            if seat and seat.occupant.partner is not None:
                self.seating.stand_up(member)
            elif seat:
                self.seating.vacate(seat)
            if not self.state.customs.locked:
                self.outbox.log(Customised(replace(self.state.customs, locked=True)))
                if member is not None:
                    self.arrivals.send_screens_to_the_door()

    def readmit(self, host: Visitor, number: int) -> None:
        if self.members.numbered(number).barred:
            knocks = [each.knock for each in self.arrivals.knocks.values() if each.member == number]
            self.members.change(number, barred=False)
            self.arrivals.answer(host, knocks, admit=True)

    def set_guest(self, host: Visitor, request: requests.SetGuest) -> None:
        member = self.members.numbered(request.member)
        if request.guest and not member.guest:
            self.authority.check_may_shut_out(host, member.id)
        self.members.change(member.id, guest=request.guest)

    def _named_by(self, request: requests.Remove) -> tuple[Seat | None, Visitor | None, int | None]:
        if request.watcher is not None:
            watcher = self._watcher(request.watcher)
            return None, watcher, watcher.member
        if request.player is not None:
            seat = self.seating.seat_of(request.player)
            return seat, self.visitors.of_member(seat.occupant.member), seat.occupant.member
        member = self.members.numbered(request.member).id
        return self.state.seat_of(member), self.visitors.of_member(member), member

    def _watcher(self, number: int) -> Visitor:
        for visitor in self.visitors:
            if visitor.number == number and visitor.seat is None:
                return visitor
        raise RequestRefused("no_such_player", f"watcher {number} is not at this table")

    def _absent_seat(self, player: int) -> Seat:
        seat = self.seating.seat_of(player)
        if not self.attendance.is_absent(seat) or seat.occupant.leaving:
            raise RequestRefused("not_now", f"{seat.occupant.name} is not away")
        return seat
