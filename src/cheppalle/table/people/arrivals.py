"""Who comes in, and as whom: by token, by name, by a device code, or by knocking."""

from contextlib import suppress
from dataclasses import dataclass, field
from hmac import compare_digest
from itertools import count

from cheppalle.protocol.messages import Error, RequestRefused, WaitReason
from cheppalle.protocol.requests import Join
from cheppalle.table.log.entries import Member
from cheppalle.table.log.state import State
from cheppalle.table.outbox import Outbox, Peer
from cheppalle.table.people.authority import Authority
from cheppalle.table.people.budget import ChangeBudget
from cheppalle.table.people.members import Members
from cheppalle.table.people.names import checked_name
from cheppalle.table.people.seating import Seating
from cheppalle.table.people.visitors import Visitor, Visitors

MOST_WATCHERS = 50
MOST_KNOCKS = 20


@dataclass(slots=True)
class Arrival:
    peer: Peer
    request: Join
    opened_at: float
    """When its connection was made."""
    name: str = ""
    member: int | None = None
    """Who they say that they are; None for a newcomer."""
    knock: int = 0


@dataclass(slots=True)
class Arrivals:
    state: State
    outbox: Outbox
    visitors: Visitors
    authority: Authority
    members: Members
    seating: Seating
    budget: ChangeBudget
    operator_key: str | None
    knocks: dict[Peer, Arrival] = field(default_factory=dict)
    _knock_numbers: "count[int]" = field(default_factory=count)

    def join(self, arrival: Arrival) -> None:
        request, members = arrival.request, self.members
        if request.token is not None:
            if (member := self.state.member_with(request.token)) is None:
                raise RequestRefused("unknown_token", "no member of this table has that token")
            if request.unless_in_use and any(each.token == request.token for each in self.visitors):
                raise RequestRefused("seat_taken", "another socket is using that token")
            (self._claim if member.barred else self._enter_as)(arrival, member)
        elif request.device_code is not None:
            member = members.spend_device_code(request.device_code)
            self.budget.spend(member.id)
            self._enter_as(arrival, member)
        elif request.member is not None:
            self._claim(arrival, members.numbered(request.member))
        else:
            self._come_new(arrival)

    def reason_to_wait(self, arrival: Arrival) -> WaitReason | None:
        if self._is_operator(arrival):
            return None
        if arrival.member is not None:
            return "removed" if self.state.members[arrival.member].barred else "new_device"
        if self.state.customs.locked or (arrival.name and not self.budget.has_left(None)):
            return "locked"
        # A screen is nobody, and can do nothing.
        needs_regular = arrival.name and self.state.is_established
        return "no_regular" if needs_regular and not self.authority.host else None

    def let_waiting_in(self) -> None:
        for knock in list(self.knocks.values()):
            if knock.member is not None and knock.member not in self.state.members:
                self._open_door(knock, None, admit=False)
            elif not self.reason_to_wait(knock):
                self.budget.try_spend(None)
                self._open_door(knock, None, admit=True)

    def answer(self, visitor: Visitor, numbers: list[int], *, admit: bool) -> None:
        """A knock that has been answered or withdrawn is passed over."""
        knocks = [each for each in self.knocks.values() if each.knock in numbers]
        if not all(self.authority.may_answer(visitor, each.member) for each in knocks):
            raise RequestRefused("not_allowed", "only the host can answer that")
        for knock in knocks:
            by = None if knock.member == visitor.member else visitor.name
            self._open_door(knock, by, admit=admit)

    def remember_screens(self) -> None:
        """Once the table is locked, they need a token to come back without knocking."""
        for screen in [each for each in self.visitors if each.member is None]:
            with suppress(RequestRefused):
                self.members.enrol(screen)
        self.seating.tell_seats()

    def send_screens_to_the_door(self) -> None:
        """Any of them may belong to the person who was removed. They connect again, and knock."""
        for screen in [each for each in self.visitors if each.member is None]:
            self.show_out(screen, None)

    def withdraw(self, peer: Peer) -> None:
        if self.knocks.pop(peer, None):
            self.outbox.refresh_views()

    def show_out(self, visitor: Visitor, error: Error | None) -> None:
        self.seating.dismiss(visitor)
        self.outbox.turn_away(visitor.peer, error)

    def _claim(self, arrival: Arrival, member: Member) -> None:
        arrival.name, arrival.member = member.name, member.id
        if self.reason_to_wait(arrival):
            self._knock(arrival)
        else:
            self._enter_as(arrival, member, by="")

    def _come_new(self, arrival: Arrival) -> None:
        request = arrival.request
        arrival.name = "" if request.watch and request.name is None else checked_name(request.name)
        if request.unique and arrival.name and (twin := self.members.named(arrival.name)):
            raise RequestRefused("name_taken", f"a member is called {arrival.name}", twin.id)
        if self.reason_to_wait(arrival):
            self._knock(arrival)
            return
        if arrival.name and not self._is_operator(arrival):
            self.budget.spend(None)
        self._enter_new(arrival)

    def _knock(self, arrival: Arrival) -> None:
        if len(self.knocks) >= MOST_KNOCKS:
            raise RequestRefused("table_full", f"{MOST_KNOCKS} people are knocking already")
        arrival.knock, self.knocks[arrival.peer] = next(self._knock_numbers), arrival
        self.outbox.refresh_views()

    def _open_door(self, knock: Arrival, by: str | None, *, admit: bool) -> None:
        self.withdraw(knock.peer)
        try:
            if not admit:
                raise RequestRefused("declined", "the table did not let you in")
            if knock.member is None:
                self._enter_new(knock)
            else:
                self._enter_as(knock, self.state.members[knock.member], by=by, was_answered=True)
        except RequestRefused as refusal:
            self.outbox.turn_away(knock.peer, refusal.message)

    def _enter_new(self, arrival: Arrival) -> None:
        would_sit = not arrival.request.watch and self.seating.has_room
        if not would_sit and sum(each.seat is None for each in self.visitors) >= MOST_WATCHERS:
            raise RequestRefused("table_full", f"a table has room for {MOST_WATCHERS} watchers")
        if is_member := bool(arrival.name or self.state.customs.locked):
            self.members.check_room()
        visitor = self._add_visitor(arrival, arrival.name)
        if is_member:
            self.members.enrol(visitor)
        self.seating.welcome(visitor, came_to_play=not arrival.request.watch)

    def _enter_as(
        self, arrival: Arrival, member: Member, by: str | None = None, *, was_answered: bool = False
    ) -> None:
        """`by` is who let this device in, unless the member did."""
        older, token = self.visitors.of_member(member.id), arrival.request.token
        replaced = Error("this member is now on another socket", "replaced")
        if older and older.opened_at > arrival.opened_at and not was_answered:
            # A connection that its client gave up can still deliver its `join`.
            self.outbox.turn_away(arrival.peer, replaced)
            return
        if token is None or self.state.member_with(token) != member:
            token = self.members.add_device(member, by)
        self.members.change(member.id, barred=False)
        if older:
            self.show_out(older, replaced)
        visitor = self._add_visitor(arrival, member.name)
        visitor.member, visitor.token = member.id, token
        may_sit = bool(member.name) and not arrival.request.watch
        needs_seat = may_sit and self.state.seat_of(member.id) is None
        self.seating.welcome(visitor, came_to_play=needs_seat and self.budget.try_spend(member.id))

    def _add_visitor(self, arrival: Arrival, name: str) -> Visitor:
        visitor = self.visitors.add(arrival.peer, name)
        visitor.is_operator, visitor.opened_at = self._is_operator(arrival), arrival.opened_at
        return visitor

    def _is_operator(self, arrival: Arrival) -> bool:
        key, given = self.operator_key, arrival.request.key
        return bool(key and given and compare_digest(key.encode(), given.encode()))
