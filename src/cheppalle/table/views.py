"""The table as each visitor may see it. A view is built up from what is face up."""

from dataclasses import dataclass

from msgspec.structs import replace

from cheppalle.protocol.messages import (
    Knocking,
    KnockView,
    MemberView,
    OwnCards,
    PauseView,
    PersonView,
    Phase,
    Roster,
    SeatView,
    SetAsideView,
    View,
    WatcherView,
)
from cheppalle.rules.cards import Card, names
from cheppalle.rules.hand import Hand
from cheppalle.rules.layout import Layout
from cheppalle.table.log.emblems import emblem_of, pair_of
from cheppalle.table.log.state import Seat, State
from cheppalle.table.outbox import Outbox
from cheppalle.table.people.arrivals import Arrival, Arrivals
from cheppalle.table.people.attendance import Attendance
from cheppalle.table.people.authority import Authority
from cheppalle.table.people.members import Members
from cheppalle.table.people.partners import stock_holder
from cheppalle.table.people.readiness import Readiness
from cheppalle.table.people.seating import Seating
from cheppalle.table.people.visitors import Visitor, Visitors
from cheppalle.table.phases import Phases


@dataclass(frozen=True, slots=True)
class Views:
    state: State
    outbox: Outbox
    visitors: Visitors
    attendance: Attendance
    authority: Authority
    members: Members
    readiness: Readiness
    seating: Seating
    arrivals: Arrivals
    phases: Phases

    def send_if_stale(self) -> None:
        if not self.outbox.take_refresh():
            return
        host = self.authority.host
        common = self._common_view(host)
        for visitor in self.visitors:
            self.outbox.tell(visitor.peer, self._view_for(visitor, host, common))
        for knock in self.arrivals.knocks.values():
            self.outbox.tell(knock.peer, self._knocking(knock, host))

    def roster(self) -> Roster:
        """Less the guests who only looked in."""
        state = self.state
        if state.customs.locked:
            return Roster("", True, [])
        known = {n for n, m in state.members.items() if m.has_played or not m.guest}
        members = [m for m in self._member_views() if m.member in known and not m.barred]
        return Roster(state.customs.name, False, members)

    def _knocking(self, knock: Arrival, host: Visitor | None) -> Knocking:
        shown, founder = self._knock_view(knock), self.state.founder
        reason = self.arrivals.reason_to_wait(knock) or "no_regular"
        able = [v for v in self.visitors if v.name and self.authority.may_answer(v, knock.member)]
        if self.state.customs.locked and knock.request.member is not None:
            # Anyone can ask for a number, and must not learn whose it is.
            shown.name, able = "", [host] if host else []
        names = [each.name for each in able]
        return Knocking(
            shown.name, shown.member, shown.barred, names, reason, founder.name if founder else None
        )

    def _view_for(self, visitor: Visitor, host: Visitor | None, common: View) -> View:
        knocks, may_answer = self.arrivals.knocks.values(), self.authority.may_answer
        view = replace(
            common,
            member=visitor.member,
            is_host=visitor is host,
            operator=visitor.is_operator,
            knocks=[self._knock_view(k) for k in knocks if may_answer(visitor, k.member)],
        )
        if visitor.member is not None and (own := self.members.device_of(visitor)):
            devices = self.state.members[visitor.member].devices
            view.devices, view.device_added_by = len(devices), own.added_by
            older = 0 if visitor.is_operator else devices.index(own)
            view.removable_devices = len(devices) - older - 1
        if (seat := visitor.seat) is None:
            view.watcher = visitor.number
            return view
        view.seat, view.last_id = seat.number, seat.last_id_of(visitor.member)
        if seat.layout and view.phase not in ("lobby", "countdown"):
            view.own = OwnCards(names(seat.layout.stock), names(seat.layout.waste))
        return view

    def _common_view(self, host: Visitor | None) -> View:
        state, phases = self.state, self.phases
        totals, pooled, scores, winner = _points_by_seat(state, phases.phase)
        view = View(
            phase=phases.phase,
            era=state.era,
            totals=totals,
            pooled=pooled,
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
                    each.is_learning,
                )
                for each in self.visitors
                if each.seat is None and each.name
            ],
            screens=[each.number for each in self.visitors if not each.name],
            members=self._member_views(),
            rules=state.rules_in_play,
            name=state.customs.name,
            listed=state.customs.listed,
            locked=state.customs.locked,
            even_match=state.customs.even_match,
            level_change=phases.level_change,
            take_turns=state.customs.take_turns,
            queue=[each.member for each in self.seating.queue if each.member is not None],
            match=state.match_number,
            missing=[seat.number for seat in self.readiness.missing()],
            may_go_on=self.readiness.may_go_on,
            awaited=self.authority.awaited,
            pause_on_drop=state.customs.pause_on_drop,
        )
        if state.match and state.match_is_open and state.rules.wins_needed:
            view.wins = state.match.wins
        if deal := state.customs.deal:
            view.deal, view.deal_from = deal.name, deal.first_hand
            view.hand_ms = phases.hand_ms if phases.phase == "playing" else state.ms
        if phases.phase == "countdown":
            view.countdown_ms, view.resumes = phases.countdown_ms, state.hand_is_open
        elif state.hand:
            _add_cards(view, state, state.hand)
        if phases.phase == "paused" and (pause := self.readiness.pause):
            view.pause = PauseView(pause.cause, [s.number for s in self.readiness.paused_for])
        if phases.phase in ("scored", "finished") and state.result:
            view.result = state.result
        if kept := state.set_aside:
            players = [each.name for each in kept.occupants]
            view.set_aside = SetAsideView(len(kept.scores[0]), players)
        return view

    def _member_views(self) -> list[MemberView]:
        here = {each.member for each in self.visitors if each.reachable}
        return [
            MemberView(each.id, each.name, each.back, each.id in here, each.barred, each.guest)
            for each in self.state.members.values()
            if each.name
        ]

    def _knock_view(self, knock: Arrival) -> KnockView:
        is_barred = self.arrivals.reason_to_wait(knock) == "removed"
        return KnockView(knock.knock, knock.name, knock.member, is_barred)

    def _seat_view(self, seat: Seat) -> SeatView:
        occupant, is_bot = seat.occupant, not seat.is_person
        view = SeatView(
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
            learning=any(each.is_learning and each.seat is seat for each in self.visitors),
            partner=occupant.partner,
        )
        if (holder := stock_holder(occupant)) is not None and occupant.partner is not None:
            here = [each.member for each in self.attendance.people_at(seat)]
            view.stock_holder = holder
            view.pair = [
                PersonView(
                    each.member,
                    each.name,
                    each.emblem,
                    each.member in here,
                    self.readiness.has_said_it(each.member),
                    self.state.members[each.member].comfort,
                )
                for each in pair_of(occupant, self.state.members)
            ]
        return view


def _points_by_seat(
    state: State, phase: Phase
) -> tuple[list[int], list[int], list[list[int]], int | None]:
    """Own and pooled totals, each hand's scores and the winner. A rematch's countdown has none."""
    match, result = state.match, state.result
    if match and state.match_is_open:
        return match.totals, match.rules.pooled(match.totals), match.scores, None
    if not (match and result and phase == "finished"):
        return [0] * len(state.seats), [0] * len(state.seats), [], None
    # Whoever has sat down since the end had no part in it.
    lines = {
        o.identity: line for o, line in zip(state.result_occupants, result.players, strict=True)
    }
    seated = [lines.get(each.identity) for each in state.occupants]
    hands = range(len(result.players[0].scores))
    scores = [[line.scores[hand] if line else 0 for line in seated] for hand in hands]
    won = None if match.winner is None else result.players[match.winner]
    winner = seated.index(won) if won and won in seated else None
    totals = [line.total if line else 0 for line in seated]
    return totals, [line.pooled if line else 0 for line in seated], scores, winner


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
