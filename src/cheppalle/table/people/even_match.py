"""An even match: between hands, the bots' level follows the people's results."""

from statistics import fmean

from msgspec.structs import replace

from cheppalle.bots.pace import HIGHEST_LEVEL, LOWEST_LEVEL
from cheppalle.table.log.state import State
from cheppalle.table.people.attendance import Attendance
from cheppalle.table.people.seating import Seating

# A level is worth some 5 points a hand, and luck about twice that: only a clear gap moves it.
_POINTS_PER_STEP = 9
_MOST_STEPS = 2


def adjust_levels(state: State, seating: Seating, attendance: Attendance, scores: list[int]) -> int:
    """Returns by how many levels the bots went up."""
    seats = state.seats
    played = [s for s in seats if s.occupant.level is None and not attendance.is_absent(s)]
    people = [scores[seat.number] for seat in played]
    bots = [scores[seat.number] for seat in seats if not seat.is_person]
    if not (state.customs.even_match and people and bots):
        return 0
    steps = int((fmean(people) - fmean(bots)) / _POINTS_PER_STEP)
    steps = max(-_MOST_STEPS, min(_MOST_STEPS, steps))
    occupants = [
        replace(each, level=max(LOWEST_LEVEL, min(HIGHEST_LEVEL, each.level + steps)))
        if each.level and each.member is None
        else each
        for each in state.occupants
    ]
    if occupants == state.occupants:
        return 0
    seating.reseat(occupants)
    return steps
