"""The checkpoints that open a match, or take one up again."""

from dataclasses import replace

from msgspec import structs

from cheppalle.rules.options import Handicap, Rules
from cheppalle.table.log.entries import Checkpoint, Occupant, SetAside
from cheppalle.table.log.state import State


def opening_checkpoint(state: State) -> Checkpoint:
    rules = replace(state.rules, handicaps=state.rules.handicaps[: len(state.seats)])
    partners = [seat.last_ids[1] for seat in state.seats]
    return Checkpoint(
        rules.to_dict(),
        state.occupants,
        [seat.last_ids[0] for seat in state.seats],
        state.era,
        state.next_id,
        state.customs,
        state.match_number + 1,
        previous=state.summary,
        members=list(state.members.values()),
        partners_last_ids=partners if any(partners) else [],
    )


def resuming_checkpoint(state: State, kept: SetAside) -> Checkpoint:
    """Everyone has left their seat, so each member holds their own terms."""

    def as_now(each: Occupant) -> Occupant:
        if each.member is None:
            return each
        people = [n for n in each.people if not state.members[n].barred] or [each.member]
        member, partner = state.members[people[0]], people[1] if people[1:] else None
        each = structs.replace(each, member=member.id, partner=partner)
        is_out = (each.leaving or member.barred) and "teams" not in kept.rules
        return structs.replace(each, name=member.name, level=None, leaving=is_out)

    rules = Rules.from_dict(kept.rules if kept.house_rules is None else kept.house_rules)
    for seat, each in enumerate(kept.occupants if kept.house_rules is not None else []):
        if each.member is not None and each.partner is None:
            own = Handicap.from_dict(state.members[each.member].handicap)
            rules = rules if own == rules.handicap_of(seat) else rules.with_handicap(seat, own)
    return structs.replace(
        opening_checkpoint(state),
        rules=rules.to_dict(),
        occupants=[as_now(each) for each in kept.occupants],
        last_ids=[0] * len(kept.occupants),
        partners_last_ids=[],
        set_aside=kept,
        resumes=True,
    )
