"""The people whom a table knows, and the devices with which each has come."""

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
MOST_DEVICES = 20
DEVICE_CODE_SECONDS = 120


class Members:
    def __init__(
        self, state: State, clock: Clock, outbox: Outbox, visitors: Visitors, chance: Chance
    ) -> None:
        self._state = state
        self._clock = clock
        self._outbox = outbox
        self._visitors = visitors
        self._chance = chance
        self._device_codes: dict[int, tuple[str, Device, float]] = {}
        """By member: the code's hash, the device that asked for it, and when it runs out."""

    def with_token(self, token: str) -> Member | None:
        hashed, members = hash_token(token), self._state.members.values()
        return next((m for m in members if any(d.token_hash == hashed for d in m.devices)), None)

    def named(self, name: str) -> Member | None:
        return next((m for m in self._state.members.values() if look_alike(m.name, name)), None)

    def names(self, but: int | None = None) -> list[str]:
        """The members' and the bots'."""
        kept = self._state.set_aside.occupants if self._state.set_aside else []
        bots = [each.name for each in (*self._state.occupants, *kept) if each.member is None]
        return [each.name for each in self._state.members.values() if each.id != but] + bots

    def device_of(self, visitor: Visitor) -> Device:
        if visitor.member is None or visitor.token is None:
            raise RequestRefused("seated_only", "only a member of the table can do that")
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
        member = Member(state.next_id, name, name, back, trusted=bool(name) and not known)
        self.add_device(visitor, member, provisional=False)

    def check_room_for_device(self, member: Member) -> None:
        if len(member.devices) >= MOST_DEVICES:
            reason = f"a member has at most {MOST_DEVICES} devices: sign the others out first"
            raise RequestRefused("too_many_changes", reason)

    def add_device(self, visitor: Visitor, member: Member, *, provisional: bool) -> None:
        token = self._chance.token()
        devices = (*member.devices, Device(hash_token(token), provisional))
        self._outbox.log(Enrolled(replace(member, devices=devices, barred=False)))
        self.recognise(visitor, member, token)

    def recognise(self, visitor: Visitor, member: Member, token: str) -> None:
        visitor.member, visitor.name, visitor.token = member.id, member.name, token

    def change(self, member: int, **changes: Any) -> None:
        before = self._state.members[member]
        if (after := replace(before, **changes)) != before:
            self._outbox.log(Enrolled(after))
            self._outbox.refresh_views()
            if visitor := self._visitors.of_member(member):
                visitor.name = after.name

    def sign_out(self, visitor: Visitor, *, others: bool) -> None:
        own = self.device_of(visitor)
        assert visitor.member is not None
        devices = self._state.members[visitor.member].devices
        if others:
            kept = [d for d in devices if d == own or (own.provisional and not d.provisional)]
        else:
            kept = [each for each in devices if each != own]
        self._device_codes.pop(visitor.member, None)
        self.change(visitor.member, devices=tuple(kept))
        if others and len(kept) > 1:
            reason = "a device that another member let in cannot sign the older ones out"
            raise RequestRefused("not_allowed", reason)

    def issue_device_code(self, visitor: Visitor) -> None:
        device, code = self.device_of(visitor), self._chance.token()
        assert visitor.member is not None
        ends_at = self._clock.now + DEVICE_CODE_SECONDS
        self._device_codes[visitor.member] = hash_token(code), device, ends_at
        self._outbox.tell(visitor.peer, DeviceCode(code, DEVICE_CODE_SECONDS))

    def spend_device_code(self, code: str) -> tuple[Member, Device]:
        """Whose it is, and the device that asked for it. It works once."""
        for number, (hashed, device, ends_at) in self._device_codes.items():
            member = self._state.members.get(number)
            if hashed == hash_token(code) and self._clock.now < ends_at and member:
                del self._device_codes[number]
                if not member.barred:
                    return member, device
                break
        raise RequestRefused("bad_device_code", "that code has been used, or has run out")

    def _forgettable(self) -> int | None:
        """The latest to come of those who never played and are not here, to make room."""
        state = self._state
        needed = state.match_members | {each.member for each in self._visitors}
        needed |= {n for each in state.occupants for n in (each.member, each.owner)}
        members = state.members.values()
        spare = (m.id for m in members if not (m.has_played or m.trusted or m.id in needed))
        return max(spare, default=None)
