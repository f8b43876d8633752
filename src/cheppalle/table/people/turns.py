"""With more people than places, those who wait come in for the last-placed."""

from cheppalle.protocol.messages import Result
from cheppalle.table.log.state import State
from cheppalle.table.people.attendance import Attendance
from cheppalle.table.people.readiness import Readiness
from cheppalle.table.people.seating import Seating
from cheppalle.table.people.visitors import Visitors


def take_turns(
    result: Result,
    state: State,
    visitors: Visitors,
    attendance: Attendance,
    readiness: Readiness,
    seating: Seating,
) -> None:
    """Seats that nobody is at go first, then bots', and a winner's never."""
    waiting = [v for v in seating.queue if v.reachable and not (v.left_idle or v.is_learning)]
    scores = {line.player: (line.wins, line.pooled, line.total) for line in result.players}
    winners = {result.players[place].player for place in result.winners}
    seats = [s for s in state.seats if not (s.is_person and s.occupant.player in winners)]
    seats.sort(
        key=lambda seat: (
            not attendance.is_away(seat),
            seat.is_person,
            scores.get(seat.occupant.player, ()),
        )
    )
    # Someone must be left to say when the next match begins.
    changes = [*zip(seats[: len(state.seats) - 1], waiting, strict=False)]
    occupants = state.occupants
    for seat, visitor in changes:
        assert visitor.member is not None
        del occupants[seat.number]
        occupants.insert(seat.number, seating.newcomer(visitor.member, occupants))
    leaving = [each for seat, _ in changes[::-1] for each in visitors if each.seat is seat]
    seating.reseat(occupants)
    for each in leaving:
        seating.line_up(each)
    for _, visitor in changes:
        readiness.set_ready(visitor, ready=True)
