"""The checkpoints that open a match, and how long one that was set aside is kept."""

from dataclasses import replace

from msgspec import structs

from cheppalle.table.log.entries import Checkpoint, Occupant, SetAside
from cheppalle.table.log.state import State


def opening_checkpoint(state: State) -> Checkpoint:
    """A match set aside is given up once its longest-standing player begins another."""
    rules = replace(state.rules, handicaps=state.rules.handicaps[: len(state.seats)])
    kept = state.set_aside
    if kept and keeper_of(kept) in {each.member for each in state.occupants} - {None}:
        kept = None
    return Checkpoint(
        rules.to_dict(),
        state.occupants,
        [seat.last_id for seat in state.seats],
        state.era,
        state.next_id,
        state.customs,
        state.match_number + 1,
        previous=state.summary,
        members=list(state.members.values()),
        set_aside=kept,
    )


def resuming_checkpoint(state: State, kept: SetAside) -> Checkpoint:
    def as_now(each: Occupant) -> Occupant:
        if each.member is None:
            return structs.replace(each, owner=None)
        member = state.members[each.member]
        is_out = (each.leaving or member.barred) and "teams" not in kept.rules
        return structs.replace(each, name=member.name, level=None, leaving=is_out, owner=None)

    return structs.replace(
        opening_checkpoint(state),
        rules=kept.rules,
        occupants=[as_now(each) for each in kept.occupants],
        last_ids=[0] * len(kept.occupants),
        set_aside=kept,
        resumes=True,
    )


def may_set_aside(state: State) -> bool:
    """A table keeps one such match, and a newcomer's must not push out the family's."""
    if state.result is None:
        return False
    people = [line.member for line in state.result.players if line.member is not None]
    keeper = keeper_of(state.set_aside) if state.set_aside else None
    return bool(people) and (keeper is None or min(people) <= keeper)


def keeper_of(kept: SetAside) -> int | None:
    """Its longest-standing member."""
    return min((each.member for each in kept.occupants if each.member is not None), default=None)
