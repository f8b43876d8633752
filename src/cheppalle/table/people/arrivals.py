"""Who comes in, and as whom: by token, by name, by a device code, or by knocking."""

from contextlib import suppress
from dataclasses import dataclass
from hmac import compare_digest
from itertools import count

from cheppalle.protocol.messages import Error, RequestRefused
from cheppalle.protocol.requests import Answer, Join
from cheppalle.table.log.entries import Member
from cheppalle.table.log.state import State
from cheppalle.table.outbox import Outbox, Peer
from cheppalle.table.people.attendance import Attendance
from cheppalle.table.people.authority import host_among, may_let_in, outranks
from cheppalle.table.people.budget import ChangeBudget
from cheppalle.table.people.members import Members
from cheppalle.table.people.names import checked_name
from cheppalle.table.people.seating import Seating
from cheppalle.table.people.visitors import Visitor, Visitors

MOST_WATCHERS = 50
MOST_KNOCKS = 20


@dataclass(frozen=True, slots=True)
class Knock:
    number: int
    peer: Peer
    request: Join
    name: str
    member: int | None


class Arrivals:
    def __init__(
        self,
        state: State,
        outbox: Outbox,
        visitors: Visitors,
        attendance: Attendance,
        members: Members,
        seating: Seating,
        budget: ChangeBudget,
        operator_key: str | None,
    ) -> None:
        self.knocks: dict[Peer, Knock] = {}
        self._state = state
        self._outbox = outbox
        self._visitors = visitors
        self._attendance = attendance
        self._members = members
        self._seating = seating
        self._budget = budget
        self._operator_key = operator_key
        self._knock_numbers = count()

    def join(self, peer: Peer, request: Join) -> None:
        if request.token is not None:
            self._come_back(peer, request, request.token)
        elif request.device_code is not None:
            member, device = self._members.spend_device_code(request.device_code)
            self._budget.spend(member.id)
            self._enter_as(peer, request, member, provisional=device.provisional)
        elif request.member is not None:
            claimed = self._state.members.get(request.member)
            if claimed is None or not claimed.name:
                raise RequestRefused("no_such_player", f"there is no member {request.member}")
            self._claim(peer, request, claimed)
        else:
            self._come_new(peer, request)

    def claimed_by(self, knock: Knock) -> Member | None:
        return None if knock.member is None else self._state.members.get(knock.member)

    def answer(self, visitor: Visitor, request: Answer) -> None:
        """A knock that has been answered or withdrawn is passed over."""
        host = host_among(self._visitors, self._attendance)
        knocks = [each for each in self.knocks.values() if each.number in request.knocks]
        if not all(may_let_in(visitor, self.claimed_by(k), host, self._state) for k in knocks):
            raise RequestRefused("not_allowed", "someone of longer standing must answer that")
        is_provisional = visitor.member is not None and self._members.device_of(visitor).provisional
        for knock in knocks:
            self.withdraw(knock.peer)
            try:
                if not request.admit:
                    raise RequestRefused("declined", "the table did not let you in")
                if member := self.claimed_by(knock):
                    provisional = is_provisional or not outranks(visitor, member.id)
                    self._enter_as(knock.peer, knock.request, member, provisional=provisional)
                else:
                    self._enter_new(knock.peer, knock.request, knock.name, remember=True)
            except RequestRefused as refusal:
                self._outbox.tell(knock.peer, refusal.message)
                self._outbox.close(knock.peer)

    def check_nobody_waits_for_match(self, host: Visitor) -> None:
        """Its players are not away if they are at the door, and this host cannot let them in."""
        state = self._state
        for knock in self.knocks.values():
            is_playing = state.match_is_open and knock.member in state.match_members
            if is_playing and not may_let_in(host, self.claimed_by(knock), host, state):
                raise RequestRefused("not_allowed", f"{knock.name} is waiting to go on with it")

    def remember_screens(self) -> None:
        """Once the table is locked, they need a token to come back without knocking."""
        for visitor in self._visitors:
            if visitor.keeps_tokens and visitor.member is None:
                with suppress(RequestRefused):
                    self._members.enrol(visitor)
        self._seating.tell_seats()

    def withdraw(self, peer: Peer) -> None:
        if self.knocks.pop(peer, None):
            self._outbox.refresh_views()

    def show_out(self, visitor: Visitor, error: Error) -> None:
        self._seating.dismiss(visitor)
        self._outbox.tell(visitor.peer, error)
        self._outbox.close(visitor.peer)

    def _come_back(self, peer: Peer, request: Join, token: str) -> None:
        member = self._members.with_token(token)
        if member and member.barred and request.remember:
            self._claim(peer, request, member)
        elif member is None or member.barred:
            raise RequestRefused("unknown_token", "no member of this table has that token")
        else:
            visitor = self._add_visitor(peer, request, member.name, member.id)
            self._members.recognise(visitor, member, token)
            self._settle_in(visitor, request)

    def _claim(self, peer: Peer, request: Join, member: Member) -> None:
        if self._is_operator(request):
            self._enter_as(peer, request, member, provisional=False)
        else:
            self._knock(peer, request, member.name, member.id)

    def _come_new(self, peer: Peer, request: Join) -> None:
        name = "" if request.watch and request.name is None else checked_name(request.name)
        if request.unique and name and (twin := self._members.named(name)):
            raise RequestRefused("name_taken", f"a member is called {twin.name}", twin.id)
        is_crowded = request.remember and not self._budget.has_left(None)
        if (self._state.customs.locked or is_crowded) and not self._is_operator(request):
            self._knock(peer, request, name, None)
            return
        remember = bool(name) and (request.remember or self._would_sit(request))
        if remember and not self._is_operator(request):
            self._budget.spend(None)
        self._enter_new(peer, request, name, remember=remember)

    def _knock(self, peer: Peer, request: Join, name: str, member: int | None) -> None:
        if len(self.knocks) >= MOST_KNOCKS:
            raise RequestRefused("table_full", f"{MOST_KNOCKS} people are knocking already")
        self.knocks[peer] = Knock(next(self._knock_numbers), peer, request, name, member)
        self._outbox.refresh_views()

    def _enter_new(self, peer: Peer, request: Join, name: str, *, remember: bool) -> None:
        watchers = sum(each.seat is None for each in self._visitors)
        if watchers >= MOST_WATCHERS and not self._would_sit(request):
            raise RequestRefused("table_full", f"a table has room for {MOST_WATCHERS} watchers")
        if remember:
            self._members.check_room()
        visitor = self._add_visitor(peer, request, name, None)
        if remember:
            self._members.enrol(visitor)
        if self._would_sit(request):
            self._seating.seat_if_possible(visitor)
        self._seating.tell_seats()

    def _enter_as(self, peer: Peer, request: Join, member: Member, *, provisional: bool) -> None:
        if request.token and self._members.with_token(request.token) == member:
            # Removed and let back in, on the device that they had.
            self._members.change(member.id, barred=False)
            self._come_back(peer, request, request.token)
            return
        self._members.check_room_for_device(member)
        visitor = self._add_visitor(peer, request, member.name, member.id)
        self._members.add_device(visitor, member, provisional=provisional)
        self._settle_in(visitor, request)

    def _add_visitor(self, peer: Peer, request: Join, name: str, member: int | None) -> Visitor:
        if older := self._visitors.of_member(member):
            self.show_out(older, Error("this member is now on another socket", "replaced"))
        visitor = self._visitors.add(peer, name)
        visitor.is_operator, visitor.keeps_tokens = self._is_operator(request), request.remember
        return visitor

    def _settle_in(self, visitor: Visitor, request: Join) -> None:
        """A member is back: in their own seat, or else in a free one."""
        seating = self._seating
        if (
            not seating.take_back(visitor)
            and visitor.name
            and self._budget.has_left(visitor.member)
        ):
            self._budget.spend(visitor.member)
            if self._would_sit(request):
                seating.seat_if_possible(visitor)
            elif (
                not (request.watch or request.remember)
                and seating.free_seats
                and seating.takes_a_person
            ):
                seating.sit(visitor, None)
        seating.tell_seats()

    def _would_sit(self, request: Join) -> bool:
        return not (request.watch or self._state.match_is_open) and self._seating.has_room

    def _is_operator(self, request: Join) -> bool:
        key, given = self._operator_key, request.key
        return bool(key and given and compare_digest(key.encode(), given.encode()))
