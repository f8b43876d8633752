"""An even match: between hands, the bots' level follows the people's results."""

from statistics import fmean

from msgspec.structs import replace

from cheppalle.bots.pace import HIGHEST_LEVEL, LOWEST_LEVEL
from cheppalle.table.entries import Seated
from cheppalle.table.stage import Stage

# A level is worth some 5 points a hand, and luck about twice that: only a clear gap moves it.
_POINTS_PER_STEP = 9
_MOST_STEPS = 2


def adjust_levels(stage: Stage, scores: list[int]) -> None:
    seats, stage.level_change = stage.state.seats, 0
    people = [scores[s.number] for s in seats if s.occupant.level is None and not s.is_absent]
    bots = [scores[seat.number] for seat in seats if not seat.is_person]
    if not (stage.state.customs.even_match and people and bots):
        return
    steps = int((fmean(people) - fmean(bots)) / _POINTS_PER_STEP)
    steps = max(-_MOST_STEPS, min(_MOST_STEPS, steps))
    occupants = [
        replace(each, level=max(LOWEST_LEVEL, min(HIGHEST_LEVEL, each.level + steps)))
        if each.level and not each.token_hash
        else each
        for each in stage.state.occupants
    ]
    if occupants != stage.state.occupants:
        stage.log(Seated(occupants))
        stage.level_change = steps
