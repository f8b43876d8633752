"""The table as each visitor may see it. A view is built up from what is face up."""

from dataclasses import dataclass

from msgspec.structs import replace

from cheppalle.protocol.messages import (
    Knocking,
    KnockView,
    MemberView,
    OwnCards,
    PauseView,
    Roster,
    SeatView,
    SetAsideView,
    View,
    WatcherView,
)
from cheppalle.rules.cards import Card, names
from cheppalle.rules.hand import Hand
from cheppalle.rules.layout import Layout
from cheppalle.table.log.checkpoints import keeper_of
from cheppalle.table.log.emblems import emblem_of
from cheppalle.table.log.state import Seat, State
from cheppalle.table.outbox import Outbox
from cheppalle.table.people.arrivals import Arrivals, Knock
from cheppalle.table.people.attendance import Attendance
from cheppalle.table.people.authority import host_among, may_let_in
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
    arrivals: Arrivals
    phases: Phases

    def send_if_stale(self) -> None:
        if not self.outbox.take_refresh():
            return
        host = host_among(self.visitors, self.attendance)
        common = self._common_view(host)
        for visitor in self.visitors:
            self.outbox.tell(visitor.peer, self._view_for(visitor, host, common))
        for knock in self.arrivals.knocks.values():
            approvers = [
                v.name for v in self.visitors if v.name and self._may_answer(v, knock, host)
            ]
            shown = self._knock_view(knock)
            self.outbox.tell(
                knock.peer, Knocking(shown.name, shown.member, shown.barred, approvers)
            )

    def roster(self) -> Roster:
        members = [each for each in self._member_views() if not each.barred]
        return Roster(self.state.customs.name, self.state.customs.locked, members)

    def _view_for(self, visitor: Visitor, host: Visitor | None, common: View) -> View:
        knocks = self.arrivals.knocks.values()
        view = replace(
            common,
            member=visitor.member,
            is_host=visitor is host,
            operator=visitor.is_operator,
            knocks=[self._knock_view(k) for k in knocks if self._may_answer(visitor, k, host)],
        )
        if visitor.member is not None:
            view.devices = len(self.state.members[visitor.member].devices)
        if (seat := visitor.seat) is None:
            view.watcher = visitor.number
            return view
        view.seat, view.last_id = seat.number, seat.last_id
        if seat.layout and view.phase not in ("lobby", "countdown"):
            view.own = OwnCards(names(seat.layout.stock), names(seat.layout.waste))
        return view

    def _common_view(self, host: Visitor | None) -> View:
        state, phases = self.state, self.phases
        totals, scores, winner = _points_by_seat(state, is_finished=phases.phase == "finished")
        view = View(
            phase=phases.phase,
            era=state.era,
            totals=totals,
            winner=winner,
            scores=scores,
            seats=[self._seat_view(seat) for seat in state.seats],
            host=host.seat.number if host and host.seat else None,
            host_name=host.name if host else None,
            watchers=[
                WatcherView(
                    each.number,
                    each.name,
                    each.waiting,
                    each.member,
                    each.wanted_player,
                    each.left_idle,
                )
                for each in self.visitors
                if each.seat is None and each.name
            ],
            screens=[each.number for each in self.visitors if not each.name],
            members=self._member_views(),
            rules=state.rules,
            name=state.customs.name,
            listed=state.customs.listed,
            locked=state.customs.locked,
            even_match=state.customs.even_match,
            level_change=phases.level_change,
            match=state.match_number,
            missing=[seat.number for seat in self.readiness.missing()],
            may_go_on=self.readiness.may_go_on,
            is_deserted=phases.is_deserted,
            pause_on_drop=state.customs.pause_on_drop,
        )
        if deal := state.customs.deal:
            view.deal, view.deal_from = deal.name, deal.first_hand
            view.hand_ms = phases.hand_ms if phases.phase == "playing" else state.ms
        if phases.phase == "countdown":
            view.countdown_ms, view.resumes = phases.countdown_ms, state.hand_is_open
        elif state.hand:
            _add_cards(view, state, state.hand)
        if phases.phase == "paused" and (pause := self.readiness.pause):
            view.pause = PauseView(pause.cause, [s.number for s in self.readiness.paused_for])
            if pause.cause == "asked" and (asker := state.seat_of(pause.members[0])):
                view.paused_by = asker.number
        if phases.phase in ("scored", "finished") and state.result:
            view.result = state.result
        if kept := state.set_aside:
            players = [each.name for each in kept.occupants]
            view.set_aside = SetAsideView(len(kept.scores[0]), players, keeper_of(kept))
        return view

    def _member_views(self) -> list[MemberView]:
        """Less those who only looked in once."""
        here = {each.member for each in self.visitors if each.reachable}
        seated = {n for each in self.state.occupants for n in (each.member, each.owner)}
        return [
            MemberView(each.id, each.name, each.back, each.id in here, each.barred)
            for each in self.state.members.values()
            if each.name
            if each.has_played
            or each.trusted
            or each.barred
            or each.id in here
            or each.id in seated
        ]

    def _may_answer(self, visitor: Visitor, knock: Knock, host: Visitor | None) -> bool:
        return may_let_in(visitor, self.arrivals.claimed_by(knock), host, self.state)

    def _knock_view(self, knock: Knock) -> KnockView:
        claimed = self.arrivals.claimed_by(knock)
        return KnockView(knock.number, knock.name, knock.member, bool(claimed and claimed.barred))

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
            member=occupant.member,
            owner=occupant.owner,
            emblem=emblem_of(occupant, self.state.members),
            comfort=self.state.comfort_of(occupant),
        )


def _points_by_seat(
    state: State, *, is_finished: bool
) -> tuple[list[int], list[list[int]], int | None]:
    """The totals, each hand's scores and the winner. A rematch's countdown has none."""
    match, result = state.match, state.result
    if match and state.match_is_open:
        return match.totals, match.scores, None
    if not (match and result and is_finished):
        return [0] * len(state.seats), [], None
    # Whoever has sat down since the end had no part in it.
    lines = {(line.player, line.member): line for line in result.players}
    seated = [lines.get((each.player, each.member)) for each in state.occupants]
    hands = range(len(result.players[0].scores))
    scores = [[line.scores[hand] if line else 0 for line in seated] for hand in hands]
    won = None if match.winner is None else result.players[match.winner]
    winner = seated.index(won) if won and won in seated else None
    return [sum(line.scores) if line else 0 for line in seated], scores, winner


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
