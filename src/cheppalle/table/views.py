"""The table as each visitor may see it. A view is built up from what is face up."""

from dataclasses import dataclass

from msgspec.structs import replace

from cheppalle.protocol.messages import OwnCards, SeatView, View, WatcherView
from cheppalle.rules.cards import Card, names
from cheppalle.rules.hand import Hand
from cheppalle.rules.layout import Layout
from cheppalle.table.log.state import Seat, State
from cheppalle.table.outbox import Outbox
from cheppalle.table.people.attendance import Attendance
from cheppalle.table.people.readiness import Readiness
from cheppalle.table.people.visitors import Visitor, Visitors
from cheppalle.table.phases import Phases


@dataclass(frozen=True, slots=True)
class Views:
    state: State
    outbox: Outbox
    visitors: Visitors
    attendance: Attendance
    readiness: Readiness
    phases: Phases

    def send_if_stale(self) -> None:
        if self.outbox.take_refresh():
            common = self._common_view()
            for visitor in self.visitors:
                self.outbox.tell(visitor.peer, _view_for(visitor, common))

    def _common_view(self) -> View:
        state, phases, host = self.state, self.phases, self.attendance.host
        # A rematch's countdown already belongs to the new match.
        match = state.match if state.match_is_open or phases.phase == "finished" else None
        view = View(
            phase=phases.phase,
            era=state.era,
            totals=match.totals if match else [0] * len(state.seats),
            winner=match.winner if match else None,
            scores=match.scores if match else [],
            seats=[self._seat_view(seat) for seat in state.seats],
            host=host.number if host else None,
            watchers=[
                WatcherView(each.number, each.name, each.waiting)
                for each in self.visitors
                if each.seat is None and each.name
            ],
            rules=state.rules,
            even_match=state.customs.even_match,
            level_change=phases.level_change,
            match=state.match_number,
            may_go_on=self.readiness.may_go_on,
            pause_on_drop=state.customs.pause_on_drop,
        )
        if phases.phase == "countdown":
            view.countdown_ms = phases.countdown_ms
        elif state.hand:
            _add_cards(view, state, state.hand)
        if phases.phase == "paused" and phases.paused_by:
            view.paused_by = phases.paused_by.number
        return view

    def _seat_view(self, seat: Seat) -> SeatView:
        occupant, is_bot = seat.occupant, not seat.is_person
        return SeatView(
            name=occupant.name,
            connected=is_bot or self.attendance.is_connected(seat),
            player=occupant.player,
            back=occupant.back,
            bot=is_bot,
            level=occupant.level,
            ready=is_bot or self.readiness.is_ready(seat),
            leaving=occupant.leaving,
            lag_ms=self.attendance.shown_lag_ms(seat),
            away=self.attendance.is_absent(seat),
        )


def _view_for(visitor: Visitor, common: View) -> View:
    seat = visitor.seat
    if seat is None:
        return replace(common, watcher=visitor.number)
    view = replace(common, seat=seat.number, last_id=seat.last_id)
    if seat.layout and view.phase not in ("lobby", "countdown"):
        view.own = OwnCards(names(seat.layout.stock), names(seat.layout.waste))
    return view


def _add_cards(view: View, state: State, hand: Hand) -> None:
    # After the hand, seats may have shifted or gone; -1 owns the cards of those who left.
    numbers = [seat.number if seat in state.seats else -1 for seat in state.dealt_in]
    view.centre = [names(pile) for pile in hand.centre.piles]
    view.owners = [[numbers[owner] for owner in pile] for pile in hand.centre.owners]
    view.rotations = hand.rotations
    view.agreements = hand.idle_agreements
    view.ended = hand.ended
    view.caller = None if hand.caller is None or numbers[hand.caller] < 0 else numbers[hand.caller]
    for seat, seat_view in zip(state.seats, view.seats, strict=True):
        _add_layout(seat_view, seat.layout or Layout([], [], [], []))


def _add_layout(view: SeatView, layout: Layout) -> None:
    view.nerts = len(layout.nerts)
    view.nerts_top = _name(layout.nerts_top)
    view.work = [names(pile) for pile in layout.work]
    view.stock = len(layout.stock)
    view.waste = len(layout.waste)
    view.waste_top = _name(layout.waste_top)
    view.stuck = layout.stuck
    view.played = layout.played
    view.bonus = layout.bonus


def _name(card: Card | None) -> str | None:
    return card.name if card else None
