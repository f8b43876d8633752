"""Who may do what: docs/people.md has the rule."""

from dataclasses import dataclass

from cheppalle.protocol.messages import RequestRefused
from cheppalle.table.log.state import State
from cheppalle.table.people.attendance import Attendance
from cheppalle.table.people.visitors import Visitor, Visitors


@dataclass(frozen=True, slots=True)
class Authority:
    state: State
    visitors: Visitors
    attendance: Attendance

    @property
    def host(self) -> Visitor | None:
        """The longest-standing regular who is here, seated or not."""
        regulars = (n for n in self._members_here() if self.state.members[n].is_regular)
        return self.visitors.of_member(min(regulars, default=None))

    @property
    def guests(self) -> list[Visitor]:
        members = self.state.members
        return [v for v in self.visitors if v.member is not None and members[v.member].guest]

    @property
    def awaited(self) -> list[int]:
        """The absent members without whom guests can neither play nor change seats."""
        if not self.guests or self.host:
            return []
        state, here = self.state, self._members_here()
        held = {n for o in state.occupants if not o.leaving for n in (*o.people, o.owner)}
        # Regulars who have left still have points in the hand in play, or in a match to take up.
        with_points = [*(state.occupants if state.hand_is_open else ())]
        with_points += state.set_aside.occupants if state.set_aside else ()
        left = {member for each in with_points for member in each.people}
        absent = (m for m in state.members.values() if m.id not in here and not m.barred)
        return [m.id for m in absent if m.id in held or (m.id in left and m.is_regular)]

    def may_answer(self, visitor: Visitor, claimed: int | None) -> bool:
        """Someone who knocks as that member; with None, a newcomer."""
        return visitor.is_operator or visitor is self.host or visitor.member == claimed is not None

    def check_may_shut_out(self, visitor: Visitor, member: int) -> None:
        if not (visitor.is_operator or (visitor.member is not None and visitor.member < member)):
            raise RequestRefused("not_allowed", "only someone who came before them can do that")

    def _members_here(self) -> list[int]:
        here = (v for v in self.visitors if v.reachable and not self.attendance.is_idle(v))
        return [each.member for each in here if each.member is not None]
