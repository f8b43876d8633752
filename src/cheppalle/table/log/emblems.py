"""The small picture beside each name, and how a pair is shown."""

from typing import get_args

from cheppalle.bots.characters import LEVELS
from cheppalle.protocol.messages import Person
from cheppalle.protocol.requests import Emblem
from cheppalle.rules.options import MAX_PLAYERS
from cheppalle.table.log.entries import Member, Occupant

_PORTRAITS = {each.name: each.portrait for each in LEVELS.values()}
_EMBLEMS: tuple[str, ...] = get_args(Emblem)


def emblem_of(occupant: Occupant, members: dict[int, Member]) -> str:
    """Until they choose, a person has the one that goes with their deck."""
    if occupant.member is None:
        return _PORTRAITS.get(occupant.name.split()[0], "moka")
    member = members.get(occupant.member)
    return (member and member.emblem) or _EMBLEMS[occupant.back]


def pair_of(occupant: Occupant, members: dict[int, Member]) -> list[Person]:
    """Empty for a seat with no partner."""
    if occupant.member is None or occupant.partner is None:
        return []
    first, partner = emblem_of(occupant, members), members[occupant.partner]
    # The first six keep the one that they had with a deck of their own.
    usual = partner.back if partner.id < MAX_PLAYERS else partner.id % len(_EMBLEMS)
    second = partner.emblem or _EMBLEMS[usual - (_EMBLEMS[usual] == first)]
    return [Person(occupant.member, occupant.name, first), Person(partner.id, partner.name, second)]


def title_of(occupant: Occupant, members: dict[int, Member]) -> str:
    return " & ".join(each.name for each in pair_of(occupant, members)) or occupant.name
