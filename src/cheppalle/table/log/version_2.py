"""Brings a log from before version 3, which knew no guests, up to date."""

from msgspec.structs import replace

from cheppalle.table.log.entries import Checkpoint, Customised, Enrolled, Entry, Seated
from cheppalle.table.log.state import State


class GuestFinder:
    """Takes the whole log from its start, since a checkpoint says nothing of an earlier listing."""

    def __init__(self) -> None:
        self.was_listed = False
        self._last_invited = -1

    def add(self, entry: Entry) -> None:
        if self.was_listed:
            return
        if isinstance(entry, Customised):
            self.was_listed = entry.customs.listed
        elif isinstance(entry, Enrolled):
            self._last_invited = max(self._last_invited, entry.member.id)
        elif isinstance(entry, Seated | Checkpoint):
            people = (each.arrival for each in entry.occupants if each.token_hash)
            self._last_invited = max([self._last_invited, *people])

    def upgrade(self, state: State) -> list[Entry]:
        """The founder stays a regular even if a watcher listed the table before they sat down."""
        later = [each for each in state.members.values() if each.id > self._last_invited]
        guests = [m for m in later if self.was_listed and m.name and m is not state.founder]
        customs = replace(state.customs, was_listed=self.was_listed)
        return [*(Enrolled(replace(each, guest=True)) for each in guests), Customised(customs)]
