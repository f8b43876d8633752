"""The people whom a table knows, and the devices with which each has come."""

from dataclasses import dataclass, field
from typing import Any

from msgspec.structs import replace

from cheppalle.protocol.messages import DeviceCode, RequestRefused
from cheppalle.rules.options import MAX_PLAYERS
from cheppalle.table.chance import Chance, hash_token
from cheppalle.table.clock import Clock
from cheppalle.table.log.entries import Device, Enrolled, Forgotten, Member
from cheppalle.table.log.state import State
from cheppalle.table.outbox import Outbox
from cheppalle.table.people.names import look_alike, unlike
from cheppalle.table.people.visitors import Visitor, Visitors

MOST_MEMBERS = 100
MOST_DEVICES = 50
DEVICE_CODE_SECONDS = 120


@dataclass(frozen=True, slots=True)
class Members:
    _state: State
    _clock: Clock
    _outbox: Outbox
    _visitors: Visitors
    _chance: Chance
    _device_codes: dict[int, tuple[str, float]] = field(default_factory=dict)
    """By member: the code's hash, and when it runs out."""

    def numbered(self, number: int | None) -> Member:
        member = None if number is None else self._state.members.get(number)
        if member is None or not member.name:
            raise RequestRefused("no_such_player", f"there is no member {number}")
        return member

    def named(self, name: str) -> Member | None:
        return next((m for m in self._state.members.values() if look_alike(m.name, name)), None)

    def names(self, but: int | None = None) -> list[str]:
        """The members' and the bots'."""
        kept = self._state.set_aside.occupants if self._state.set_aside else []
        bots = [each.name for each in (*self._state.occupants, *kept) if each.member is None]
        return [each.name for each in self._state.members.values() if each.id != but] + bots

    def device_of(self, visitor: Visitor) -> Device | None:
        if visitor.member is None or visitor.token is None:
            return None
        hashed, member = hash_token(visitor.token), self._state.members[visitor.member]
        return next(each for each in member.devices if each.token_hash == hashed)

    def check_room(self) -> None:
        if len(self._state.members) >= MOST_MEMBERS and self._forgettable() is None:
            raise RequestRefused("too_many_members", f"a table has at most {MOST_MEMBERS} members")

    def enrol(self, visitor: Visitor) -> None:
        """Make a visitor a new member. A screen that was let in is one with no name."""
        self.check_room()
        state = self._state
        if len(state.members) >= MOST_MEMBERS and (forgettable := self._forgettable()) is not None:
            self._outbox.log(Forgotten(forgettable))
        name = visitor.name and unlike(visitor.name, self.names())
        seated = [each.back for each in state.occupants]
        known = [each.back for each in state.members.values() if each.name]
        back = min(range(MAX_PLAYERS), key=lambda each: (each in seated, known.count(each)))
        is_guest = bool(name and state.customs.was_listed) and not visitor.is_operator
        member = Member(state.next_id, name, name, back, guest=is_guest)
        visitor.member, visitor.name, visitor.token = member.id, name, self.add_device(member, None)

    def add_device(self, member: Member, by: str | None) -> str:
        """Returns its token. If someone else let it in, the member's other devices are told."""
        if len(member.devices) >= MOST_DEVICES:
            reason = f"a member has at most {MOST_DEVICES} devices: sign the others out first"
            raise RequestRefused("too_many_changes", reason)
        token = self._chance.token()
        older = [each if by is None else replace(each, added_by=by) for each in member.devices]
        self._outbox.log(Enrolled(replace(member, devices=(*older, Device(hash_token(token))))))
        return token

    def change(self, member: int, **changes: Any) -> None:
        before = self._state.members[member]
        if (after := replace(before, **changes)) != before:
            self._outbox.log(Enrolled(after))
            self._outbox.refresh_views()
            if visitor := self._visitors.of_member(member):
                visitor.name = after.name

    def keep_devices(self, visitor: Visitor) -> None:
        member, own = self._own(visitor)
        devices = (replace(d, added_by=None) if d is own else d for d in member.devices)
        self.change(member.id, devices=tuple(devices))

    def sign_out(self, visitor: Visitor, *, others: bool) -> None:
        member, own = self._own(visitor)
        older = () if visitor.is_operator else member.devices[: member.devices.index(own)]
        rest = tuple(each for each in member.devices if each is not own)
        if others and older and older == rest:
            raise RequestRefused("not_allowed", "a device cannot sign out one that came before it")
        self._device_codes.pop(member.id, None)
        self.change(member.id, devices=(*older, replace(own, added_by=None)) if others else rest)

    def issue_device_code(self, visitor: Visitor) -> None:
        (member, _), code = self._own(visitor), self._chance.token()
        self._device_codes[member.id] = hash_token(code), self._clock.now + DEVICE_CODE_SECONDS
        self._outbox.tell(visitor.peer, DeviceCode(code, DEVICE_CODE_SECONDS))

    def spend_device_code(self, code: str) -> Member:
        """Whose it is. It works once."""
        for number, (hashed, ends_at) in self._device_codes.items():
            member = self._state.members.get(number)
            if hashed == hash_token(code) and self._clock.now < ends_at and member:
                del self._device_codes[number]
                if not member.barred:
                    return member
                break
        raise RequestRefused("bad_device_code", "that code has been used, or has run out")

    def _own(self, visitor: Visitor) -> tuple[Member, Device]:
        if visitor.member is None or (device := self.device_of(visitor)) is None:
            raise RequestRefused("seated_only", "only a member of the table can do that")
        return self._state.members[visitor.member], device

    def _forgettable(self) -> int | None:
        """To make room: one who never played and is not here, guests and latecomers first."""
        state = self._state
        needed = state.match_members | {each.member for each in self._visitors}
        needed |= {n for each in state.occupants for n in (*each.people, each.owner)}
        members = state.members.values()
        spare = [m for m in members if not (m.has_played or m is state.founder or m.id in needed)]
        return max(spare, key=lambda each: (not each.is_regular, each.id)).id if spare else None
