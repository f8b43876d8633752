"""The small picture beside each name."""

from typing import get_args

from cheppalle.protocol.requests import Emblem
from cheppalle.table.log.entries import Member, Occupant

# Each bot's name, and its portrait.
BOTS = {
    "Moka": "moka",
    "Pesto": "pesto",
    "Ragù": "ragu",
    "Babà": "baba",
    "Gnocco": "gnocco",
    "Cannolo": "cannolo",
}
_EMBLEMS: tuple[str, ...] = get_args(Emblem)


def emblem_of(occupant: Occupant, members: dict[int, Member]) -> str:
    """Until they choose, a person has the one that goes with their deck."""
    if occupant.member is None:
        return BOTS.get(occupant.name, "moka")
    member = members.get(occupant.member)
    return (member and member.emblem) or _EMBLEMS[occupant.back]
