"""A table: events in, effects out. Every event carries the time, in seconds on any steady clock."""

from cheppalle.protocol import requests
from cheppalle.protocol.answers import Listing
from cheppalle.protocol.messages import Echoed, MoveRefused, RequestRefused
from cheppalle.rules.named_deals import NamedDeal
from cheppalle.rules.options import MAX_PLAYERS, Rules
from cheppalle.table.chance import Chance
from cheppalle.table.clock import Clock
from cheppalle.table.configure import configure
from cheppalle.table.log.entries import Checkpoint, Customs, Entry
from cheppalle.table.log.state import Seat, State
from cheppalle.table.moves.bot_seats import BotSeats
from cheppalle.table.moves.queue import MoveQueue
from cheppalle.table.moves.reaches import Reaches
from cheppalle.table.outbox import Effects, Outbox, Peer
from cheppalle.table.people.arrivals import Arrival, Arrivals
from cheppalle.table.people.attendance import Attendance
from cheppalle.table.people.authority import Authority
from cheppalle.table.people.budget import ChangeBudget
from cheppalle.table.people.members import Members
from cheppalle.table.people.partners import Partners
from cheppalle.table.people.reactions import Reactions
from cheppalle.table.people.readiness import Readiness
from cheppalle.table.people.requests import PeopleRequests
from cheppalle.table.people.seating import Seating
from cheppalle.table.people.turns import take_turns
from cheppalle.table.people.visitors import Visitor, Visitors
from cheppalle.table.phases import Event, Phases
from cheppalle.table.views import Views


def first_entry(rules: Rules, deal: NamedDeal | None = None) -> Entry:
    """The whole log of a new table."""
    return Checkpoint(rules.to_dict(), customs=Customs(deal=deal, was_listed=False))


class Table:
    def __init__(
        self, state: State, chance: Chance, now: float, operator_key: str | None = None
    ) -> None:
        # Each part is given only earlier ones. With no cycle, a closed table is freed at once.
        self.state = state
        self._clock = clock = Clock(now)
        self._outbox = outbox = Outbox(state)
        self._budget = budget = ChangeBudget(state)
        self._reactions = Reactions(clock, outbox)
        self._visitors = visitors = Visitors(outbox)
        self._attendance = attendance = Attendance(state, clock, outbox)
        self._authority = authority = Authority(state, visitors, attendance)
        self._readiness = readiness = Readiness(state, clock, outbox, attendance)
        self._members = members = Members(state, clock, outbox, visitors, chance)
        people = state, outbox, visitors, attendance, authority
        self._seating = seating = Seating(*people, readiness, members)
        self._arrivals = arrivals = Arrivals(
            state, outbox, visitors, authority, members, seating, budget, operator_key
        )
        self._people = PeopleRequests(*people, members, seating, arrivals)
        self._partners = Partners(
            state, visitors, attendance, authority, members, readiness, seating, chance
        )
        self._phases = phases = Phases(
            state, clock, outbox, chance, attendance, authority, readiness, seating
        )
        self._views = views = Views(*people, members, readiness, seating, arrivals, phases)
        self._reaches = reaches = Reaches(outbox, visitors, phases)
        self._moves = MoveQueue(state, clock, outbox, visitors, attendance, phases, views, reaches)
        self._bots = BotSeats(
            state, clock, phases, self._moves, reaches, self._reactions, chance.pace
        )

    def has_joined(self, peer: Peer) -> bool:
        """Or is knocking."""
        return self._visitors.of(peer) is not None or peer in self._arrivals.knocks

    def listing(self, code: str) -> Listing | None:
        """None unless it is listed, a regular is here, and there is a seat to take."""
        state, customs = self.state, self.state.customs
        if not customs.listed:
            return None
        here = [v.name for v in self._visitors if v.name and v.reachable and not customs.locked]
        free, bots = self._seating.seats_to_take()
        if not (self._authority.host and free + bots):
            return None
        return Listing(
            code, customs.name, here[:MAX_PLAYERS], free, bots, state.match_is_open, customs.locked
        )

    def receive(
        self, peer: Peer, request: requests.Request, now: float, opened_at: float | None = None
    ) -> Effects:
        """`opened_at` is when the peer's connection was made, if that was before now."""
        self._clock.now = now
        visitor = self._visitors.of(peer)
        seat = visitor.seat if visitor else None
        try:
            if (
                type(request) is requests.Play
                and visitor
                and seat
                and not self._attendance.is_idle(visitor)
            ):
                # Nearly every request is this, so it takes the shortest way.
                self._moves.receive(visitor, seat, request)
            elif isinstance(request, requests.Reach):
                if seat:
                    self._reaches.reach(seat, request, visitor)
            elif visitor is None:
                self._from_stranger(peer, request, now if opened_at is None else opened_at)
            elif isinstance(request, requests.Follow):
                self._reaches.follow(visitor, request)
            elif isinstance(request, requests.Echo):
                self._outbox.tell(peer, Echoed(request.id))
            else:
                self._from_visitor(visitor, request)
        except RequestRefused as refusal:
            self._outbox.tell(peer, refusal.message)
        return self._settle()

    def set_reachable(self, peer: Peer, reachable: bool, now: float) -> Effects:
        """A socket that is still open has fallen silent, or has spoken again."""
        self._clock.now = now
        if visitor := self._visitors.of(peer):
            self._attendance.set_reachable(visitor, reachable)
            if visitor.seat and reachable:
                self._take_over_from_bot(visitor.seat)
            elif visitor.seat:
                self._lose(visitor.seat)
        return self._settle()

    def measure(self, peer: Peer, round_trip: float, now: float) -> Effects:
        self._clock.now = now
        if visitor := self._visitors.of(peer):
            self._attendance.measured(visitor, round_trip)
        return self._settle()

    def disconnect(self, peer: Peer, now: float) -> Effects:
        self._clock.now = now
        self._arrivals.withdraw(peer)
        if visitor := self._visitors.of(peer):
            self._seating.dismiss(visitor)
            if visitor.seat and visitor.reachable:
                self._lose(visitor.seat)
        return self._settle()

    def pause(self, now: float) -> Effects:
        """The server is about to stop."""
        self._clock.now = now
        self._moves.judge_waiting()
        self._phases.pause_for_everyone("restart")
        return self._settle()

    def skip_time(self, since: float, now: float) -> Effects:
        """The host was not running in between. That time is held against nobody."""
        self._clock.now = since = max(since, self._clock.now)
        self._moves.judge_waiting()
        self._phases.pause_for_everyone("stalled")
        self._clock.now = now
        for part in (self._attendance, self._readiness, self._phases):
            part.postpone(now - since)
        return self._settle()

    def shorten_next_countdown(self, seconds: float) -> None:
        """The player has been shown that much of it already."""
        self._phases.shorten_next_countdown(seconds)

    def upgrade(self, entries: list[Entry], now: float) -> Effects:
        """Add what a log from an earlier version lacks."""
        self._clock.now = now
        for entry in entries:
            self._outbox.log(entry)
        return self._settle()

    def wake(self, now: float) -> Effects:
        """Call at `Effects.wake_at`. Calling at any other time does no harm."""
        self._clock.now = now
        return self._settle()

    def _from_stranger(self, peer: Peer, request: requests.Request, opened_at: float) -> None:
        if peer in self._arrivals.knocks:
            raise RequestRefused("not_now", "this socket is waiting to be let in")
        if not isinstance(request, requests.Join):
            raise RequestRefused("join_first", "the first message must be join")
        if request.look:
            self._outbox.tell(peer, self._views.roster())
        else:
            self._arrivals.join(Arrival(peer, request, opened_at))

    def _from_visitor(self, visitor: Visitor, request: requests.Request) -> None:
        seat = visitor.seat
        if self._attendance.is_idle(visitor):
            self._attendance.heard_from(visitor)
            if seat:
                self._seating.end_stand_in(seat)
        if isinstance(request, requests.PlayerRequest):
            if seat:
                self._from_player(visitor, seat, request)
            else:
                self._refuse_watcher(visitor, request)
            return
        if isinstance(request, requests.Join) or (seat and isinstance(request, requests.Sit)):
            raise RequestRefused("already_joined", "this socket has already joined")
        is_host = visitor is self._authority.host or visitor.is_operator
        if isinstance(request, requests.HostRequest):
            if not is_host:
                raise RequestRefused(
                    "host_only" if seat else "seated_only", "only the host can do that"
                )
            self._budget.spend(visitor.member)
            self._from_host(visitor, request)
        else:
            self._from_anyone(visitor, request, is_host=is_host)
        self._after_change(seat)

    def _from_player(self, visitor: Visitor, seat: Seat, request: requests.PlayerRequest) -> None:
        match request:
            case requests.Play():
                self._moves.receive(visitor, seat, request)
            case requests.Ready():
                self._set_ready(visitor, ready=request.ready)
            case requests.GoOn():
                if not self._readiness.has_said_it(visitor.member):
                    self._set_ready(visitor, ready=True)
                self._readiness.go_on()
            case requests.Pause():
                self._moves.judge_waiting()
                self._phases.pause("asked", [seat])
            case requests.React():
                self._reactions.react(seat, request.emoji)

    def _refuse_watcher(self, visitor: Visitor, request: requests.PlayerRequest) -> None:
        if not isinstance(request, requests.Play):
            raise RequestRefused("seated_only", "only a seated player can do that")
        self._outbox.tell(
            visitor.peer, MoveRefused(request.id, "a watcher has no cards", "watching")
        )

    def _from_anyone(self, visitor: Visitor, request: requests.Request, *, is_host: bool) -> None:
        if isinstance(request, requests.OwnChoice):
            self._budget.spend(visitor.member)
        match request:
            case requests.Sit():
                self._seating.sit(visitor, request.player)
            case requests.SitOut():
                self._people.sit_out(visitor, request.player, is_host=is_host)
            case requests.Leave():
                self._people.leave(visitor)
            case requests.Rename():
                self._people.rename(visitor, request)
            case requests.SetEmblem():
                self._people.set_emblem(visitor, request)
            case requests.SetComfort():
                self._people.set_comfort(visitor, request, is_host=is_host)
            case requests.PairUp():
                self._partners.pair_up(visitor, request.player)
            case requests.SwapStock():
                self._partners.swap_stock(visitor, request.member)
            case requests.Learn():
                self._seating.set_learning(visitor, learning=request.learning)
            case requests.Answer():
                self._budget.spend(visitor.member)
                self._arrivals.answer(visitor, request.knocks, admit=request.admit)
            case requests.LinkDevice():
                self._members.issue_device_code(visitor)
            case requests.KeepDevices():
                self._members.keep_devices(visitor)
            case requests.TakeGuests():
                self._people.take_guests(visitor, request.code)
            case requests.SignOut():
                self._people.sign_out(visitor, request)

    def _from_host(self, host: Visitor, request: requests.HostRequest) -> None:
        match request:
            case requests.StandIn():
                self._people.stand_in(request)
            case requests.GiveSeat():
                self._people.give_seat(request)
            case requests.Pair():
                self._partners.pair(request.member, request.player)
            case requests.DrawPartners():
                self._partners.draw()
            case requests.Configure():
                configure(request, self._phases.phase, self.state, self._outbox, self._readiness)
            case requests.AddBot():
                self._seating.add_bot(request.level)
            case requests.SetLevel():
                self._people.set_level(request)
            case requests.Remove():
                self._people.remove(host, request)
            case requests.Readmit():
                self._people.readmit(host, request.member)
            case requests.SetGuest():
                self._people.set_guest(host, request)
            case requests.EndMatch():
                self._phases.end_match(request.match)
            case requests.ResumeMatch():
                self._phases.take_up_match()
        if self.state.customs.locked:
            self._arrivals.remember_screens()

    def _after_change(self, senders_seat: Seat | None) -> None:
        self._phases.clear_match_if_left()
        if self._phases.phase == "lobby":
            self._moves.forget_hand()
        elif senders_seat and not self._attendance.is_connected(senders_seat):
            self._lose(senders_seat)

    def _set_ready(self, visitor: Visitor, *, ready: bool) -> None:
        # A "ready" that crosses the start of the countdown is harmless, and must not carry over.
        if self._phases.accepts(Event.ALL_READY):
            self._readiness.set_ready(visitor, ready=ready)

    def _take_over_from_bot(self, seat: Seat) -> None:
        if seat.occupant.level is not None:
            self._attendance.came_back(seat)
            self._seating.end_stand_in(seat)

    def _lose(self, seat: Seat) -> None:
        if self._attendance.is_connected(seat):
            return
        if self._phases.pauses_for(seat):
            self._moves.judge_waiting()
        self._phases.lose(seat)

    def _follow_who_is_here(self) -> None:
        self._arrivals.let_waiting_in()
        if self._phases.phase == "playing" and (awaited := self._authority.awaited):
            self._moves.judge_waiting()
            seats = [each for each in self.state.seats if each.occupant.member in awaited]
            self._phases.pause("dropped", seats)

    def _settle(self) -> Effects:
        """Let time and the latest event have their consequences."""
        if self._outbox.views_are_stale:
            self._follow_who_is_here()
        self._phases.advance()
        # A newcomer's view follows its welcome directly, before any bot's move.
        self._views.send_if_stale()
        self._moves.advance()
        while self._bots.play():
            self._moves.advance()
        # After the view that ends the match, in which everyone still has their seat.
        if result := self._phases.take_final_result():
            people = self._visitors, self._attendance, self._readiness, self._seating
            take_turns(result, self.state, *people)
            return self._settle()
        wake_at = min(self._phases.wake_at, self._bots.wake_at, self._moves.wake_at)
        return self._outbox.take_effects(wake_at)
