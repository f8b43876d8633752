"""The table as each visitor may see it. A view is built up from what is face up."""

from msgspec.structs import replace

from cheppalle.rules.cards import Card, names
from cheppalle.rules.hand import Hand
from cheppalle.rules.layout import Layout
from cheppalle.table.messages import OwnCards, SeatView, View, WatcherView
from cheppalle.table.stage import Stage, Visitor
from cheppalle.table.state import Seat, State


def show_table(stage: Stage) -> None:
    """Send everyone a view."""
    stage.view_is_due = False
    common = _common_view(stage)
    for visitor in stage.visitors.values():
        stage.tell(visitor.peer, _view_for(visitor, common))


def _view_for(visitor: Visitor, common: View) -> View:
    seat = visitor.seat
    if seat is None:
        return replace(common, watcher=visitor.number)
    view = replace(common, seat=seat.number, last_id=seat.last_id)
    if seat.layout and view.phase not in ("lobby", "countdown"):
        view.own = OwnCards(names(seat.layout.stock), names(seat.layout.waste))
    return view


def _common_view(stage: Stage) -> View:
    state, phase, host = stage.state, stage.phase, stage.host
    # A rematch's countdown already belongs to the new match.
    match = state.match if state.match_is_open or phase == "finished" else None
    view = View(
        phase=phase,
        era=state.era,
        totals=match.totals if match else [0] * len(state.seats),
        winner=match.winner if match else None,
        scores=match.scores if match else [],
        seats=[_seat_view(seat) for seat in state.seats],
        host=host.number if host else None,
        watchers=[
            WatcherView(each.number, each.name, each.waiting)
            for each in stage.visitors.values()
            if each.seat is None and each.name
        ],
        rules=state.rules,
        even_match=state.customs.even_match,
        level_change=stage.level_change,
        match=state.match_number,
        may_go_on=stage.may_go_on,
        pause_on_drop=state.customs.pause_on_drop,
    )
    if stage.countdown_ends_at is not None:
        view.countdown_ms = round((stage.countdown_ends_at - stage.now) * 1000)
    elif state.hand:
        _add_cards(view, state, state.hand)
    if phase == "paused" and stage.paused_by:
        view.paused_by = stage.paused_by.number
    return view


def _seat_view(seat: Seat) -> SeatView:
    occupant, is_bot = seat.occupant, not seat.is_person
    return SeatView(
        name=occupant.name,
        connected=is_bot or seat.presence.connected,
        player=occupant.player,
        back=occupant.back,
        bot=is_bot,
        level=occupant.level,
        ready=is_bot or seat.presence.ready,
        leaving=occupant.leaving,
        lag_ms=seat.presence.shown_lag_ms,
        away=seat.is_absent,
    )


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
