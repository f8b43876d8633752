"""Who is in charge, and what they may do to whom.

Anyone with the code can be host of an empty table. So the role alone allows only what the others
can undo by coming back, and all else needs a longer standing than theirs.
"""

from math import inf

from cheppalle.table.log.entries import Member
from cheppalle.table.log.state import State
from cheppalle.table.people.attendance import Attendance
from cheppalle.table.people.visitors import Visitor, Visitors


def host_among(visitors: Visitors, attendance: Attendance) -> Visitor | None:
    """The longest-standing member who is here, seated or not; failing one, a named watcher."""

    def order(visitor: Visitor) -> tuple[bool, bool, int]:
        return visitor.member is None, attendance.is_idle(visitor), visitor.member or 0

    return min((each for each in visitors if each.name and each.reachable), key=order, default=None)


def outranks(visitor: Visitor, member: int) -> bool:
    """Everyone outranks themselves."""
    return visitor.is_operator or (inf if visitor.member is None else visitor.member) <= member


def may_let_in(
    visitor: Visitor, claimed: Member | None, host: Visitor | None, state: State
) -> bool:
    """Someone who says that they are `claimed`; with None, a newcomer."""
    if visitor.is_operator or (claimed and claimed.id == visitor.member):
        return True
    if visitor is not host:
        return False
    is_trusted = visitor.member is not None and state.members[visitor.member].trusted
    return claimed is None or is_trusted or outranks(visitor, claimed.id)
