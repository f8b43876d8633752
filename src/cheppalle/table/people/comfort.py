"""Kinder seats. docs/measurements.md has what each is worth."""

from dataclasses import replace

from cheppalle.protocol.requests import Comfort
from cheppalle.rules.options import Handicap, Rules
from cheppalle.table.log.state import State

_TERMS: dict[Comfort, dict[str, int]] = {
    "child": {"nerts_size": 7, "penalty": 0, "flip": 1},
    "relaxed": {"nerts_size": 10, "penalty": 1},
}


def handicap_for(comfort: Comfort | None, rules: Rules) -> Handicap:
    """Only what is kinder than the table's own rules."""
    terms = _TERMS[comfort] if comfort else {}
    return Handicap(**{name: own for name, own in terms.items() if own < getattr(rules, name)})


def with_comforts(rules: Rules, state: State) -> Rules:
    """New house rules keep each kinder seat, unless they give it a handicap of their own."""
    for seat, occupant in enumerate(state.occupants):
        comfort = state.comfort_of(occupant)
        if comfort and rules.handicap_of(seat) in (Handicap(), handicap_for(comfort, state.rules)):
            rules = with_handicap(rules, seat, handicap_for(comfort, rules))
    return rules


def with_handicap(rules: Rules, seat: int, handicap: Handicap) -> Rules:
    changed = rules.with_handicap(seat, handicap)
    return (
        changed if any(map(Handicap.to_dict, changed.handicaps)) else replace(rules, handicaps=())
    )
