"""Bounds what each person can add to the log between deals, so that a limit stops only them."""

from collections import Counter

from cheppalle.protocol.messages import RequestRefused
from cheppalle.table.log.state import State

MOST_CHANGES = 1_000
# People whom the table does not know yet can only be counted together.
MOST_NEWCOMERS = 40


class ChangeBudget:
    def __init__(self, state: State) -> None:
        self._state = state
        self._era = state.era
        self._counts = Counter[int | None]()

    def has_left(self, member: int | None) -> bool:
        if self._era != self._state.era:
            self._era, self._counts = self._state.era, Counter()
        return self._counts[member] < (MOST_NEWCOMERS if member is None else MOST_CHANGES)

    def try_spend(self, member: int | None) -> bool:
        has_left = self.has_left(member)
        self._counts[member] += has_left
        return has_left

    def spend(self, member: int | None) -> None:
        if not self.try_spend(member):
            reason = f"a member makes at most {MOST_CHANGES} changes between deals"
            if member is None:
                reason = f"a table takes at most {MOST_NEWCOMERS} newcomers between deals"
            raise RequestRefused("too_many_changes", reason)
