"""When the seats change: keeps handicaps and teams with their people, and names the bots."""

from dataclasses import replace

from msgspec import structs

from cheppalle.rules.options import Handicap, Rules
from cheppalle.table.log.entries import Occupant
from cheppalle.table.log.state import State
from cheppalle.table.people.comfort import handicap_for
from cheppalle.table.people.names import bot_name


def rules_for(occupants: list[Occupant], state: State) -> Rules:
    handicaps, teams = _handicaps_for(occupants, state), _teams_for(occupants, state)
    return replace(state.rules, handicaps=handicaps, teams=teams)


def with_bots_named(occupants: list[Occupant], state: State) -> list[Occupant]:
    """A bot that is new, or whose level has changed, is the character of that level."""
    levels = {each.player: each.level for each in state.occupants}
    new = [
        o for o in occupants if o.member is None and not (o.name and levels[o.player] == o.level)
    ]
    taken = [each.name for each in state.members.values()]
    taken += [each.name for each in occupants if each not in new]
    names = {}
    for each in new:
        names[each.player] = bot_name(each.level or 1, taken)
        taken.append(names[each.player])
    return [structs.replace(each, name=names.get(each.player, each.name)) for each in occupants]


def _handicaps_for(occupants: list[Occupant], state: State) -> tuple[Handicap, ...]:
    held = {s.occupant.identity: state.rules.handicap_of(s.number) for s in state.seats}
    # A table can be made with handicaps for seats that are still empty.
    waiting, handicaps = iter(state.rules.handicaps[len(state.seats) :]), []
    for each in occupants:
        if (handicap := held.get(each.identity)) is None:
            own = [held.get(f"member {n}") or _kept_by(n, state) for n in each.people]
            handicap = next(waiting, _kindest(own))
            if comfort := state.comfort_of(each):
                handicap = _kinder(handicap, state.rules) or handicap_for(comfort, state.rules)
                if each.partner is not None:
                    handicap = _kindest([handicap, handicap_for(comfort, state.rules)])
        handicaps.append(handicap)
    handicaps += waiting
    return tuple(handicaps) if any(each != Handicap() for each in handicaps) else ()


def _kept_by(member: int, state: State) -> Handicap:
    return Handicap.from_dict(state.members[member].handicap)


def _kindest(handicaps: list[Handicap]) -> Handicap:
    """Each term from whichever partner has it easier."""
    terms: dict[str, int] = {}
    for name, own in (item for each in handicaps for item in each.to_dict().items()):
        terms[name] = (max if name == "bonus" else min)(own, terms.get(name, own))
    return Handicap(**terms)


def _kinder(handicap: Handicap, rules: Rules) -> Handicap | None:
    """The house rules may have changed while its owner was away."""
    own = handicap.to_dict()
    kept = {name: n for name, n in own.items() if name == "bonus" or n < getattr(rules, name)}
    return Handicap(**kept) if kept else None


def _teams_for(occupants: list[Occupant], state: State) -> tuple[int, ...]:
    teams = state.rules.teams
    if not teams:
        return ()
    held = {seat.occupant.player: teams[seat.number] for seat in state.seats}
    staying = {each.player for each in occupants}
    vacant = [team for player, team in held.items() if player not in staying]
    vacant += teams[len(state.seats) :]
    for each in occupants:
        if each.player not in held:
            former = None if each.member is None else state.members[each.member].team
            held[each.player] = vacant.pop(vacant.index(former) if former in vacant else 0)
    return *(held[each.player] for each in occupants), *vacant
