"""Who sits where: arrivals, returns, bots, watchers and departures."""

from itertools import count

from msgspec.structs import replace

from cheppalle.rules.options import MAX_PLAYERS
from cheppalle.table.chance import hash_token
from cheppalle.table.entries import Occupant, Seated
from cheppalle.table.messages import Denied, Error, ErrorCode, Welcome
from cheppalle.table.names import bot_name, checked_name, unlike
from cheppalle.table.requests import DEFAULT_LEVEL, Join
from cheppalle.table.stage import Peer, Stage, Visitor
from cheppalle.table.state import Seat

MOST_WATCHERS = 50
MOST_RENAMES = 20


class Seating:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._state = stage.state
        self._visitor_numbers = count()

    def join(self, peer: Peer, request: Join) -> None:
        if request.token is not None:
            self._return(peer, request.token)
            return
        name = "" if request.watch and request.name is None else checked_name(request.name)
        visitor = Visitor(peer, next(self._visitor_numbers), name)
        if self._has_free_seat() and not self._state.match_is_open and not request.watch:
            self._stage.admit(visitor)
            self._seat(visitor, None)
            return
        if sum(each.seat is None for each in self._stage.visitors.values()) >= MOST_WATCHERS:
            raise Denied("table_full", f"a table has room for {MOST_WATCHERS} watchers")
        self._stage.admit(visitor)
        self._welcome(visitor)

    def _return(self, peer: Peer, token: str) -> None:
        token_hash = hash_token(token)
        seat = next((s for s in self._state.seats if s.occupant.token_hash == token_hash), None)
        if seat is None or seat.occupant.leaving:
            raise Denied("unknown_token", "no seat at this table has that token")
        self._show_out(seat, "replaced", "this seat is now open on another socket")
        visitor = Visitor(peer, next(self._visitor_numbers), seat.occupant.name)
        self._stage.admit(visitor)
        self._hand_over(seat, visitor, token)

    def add_bot(self, level: int) -> None:
        if self._state.hand_is_open:
            raise Denied("not_now", "a bot can be added between hands")
        if not self._has_free_seat():
            raise Denied("table_full", f"all {self._state.places} seats are taken")
        bot = replace(self._newcomer(bot_name(self._names())), level=level)
        self._record([*self._state.occupants, bot])

    def set_level(self, player: int, level: int) -> None:
        seat = self._seat_of(player)
        if seat.occupant.level is None:
            raise Denied("no_such_player", "only a bot has a level")
        self._change(seat, replace(seat.occupant, level=level))

    def stand_in(self, player: int, level: int) -> None:
        seat = self._absent_seat_of(player)
        self._change(seat, replace(seat.occupant, level=level))

    def end_stand_in(self, seat: Seat) -> None:
        if seat.occupant.level is not None:
            self._change(seat, replace(seat.occupant, level=None))
            seat.presence.restart_clock(self._stage.now)

    def give_seat(self, player: int, watcher: int) -> None:
        seat, visitors = self._absent_seat_of(player), self._stage.visitors.values()
        visitor = next((v for v in visitors if v.number == watcher and v.seat is None), None)
        if visitor is None:
            raise Denied("no_such_player", f"watcher {watcher} is not at this table")
        self._show_out(seat, "removed", "the host has moved this seat to another device")
        token = self._stage.chance.token()
        self._change(seat, replace(seat.occupant, token_hash=hash_token(token)))
        visitor.waiting = False
        self._hand_over(seat, visitor, token)

    def rename(self, seat: Seat, name: str) -> None:
        seat.presence.renames += 1
        if seat.presence.renames > MOST_RENAMES:
            raise Denied("too_many_changes", f"a name can change {MOST_RENAMES} times in a sitting")
        if self._state.match_is_open:
            raise Denied("not_now", "a name can change between matches")
        others = [each.occupant.name for each in self._state.seats if each is not seat]
        self._change(seat, replace(seat.occupant, name=unlike(checked_name(name), others)))

    def remove(self, player: int) -> None:
        seat = self._seat_of(player)
        self._show_out(seat, "removed", "you no longer have a seat at this table")
        if self._state.rules.teams and self._state.match_is_open:
            self._leave_to_a_bot(seat)
        elif self._state.hand_is_open:
            self._change(seat, replace(seat.occupant, leaving=True))
        else:
            self._record([each for each in self._state.occupants if each is not seat.occupant])

    def _leave_to_a_bot(self, seat: Seat) -> None:
        """A team keeps its size until the match is over."""
        if not seat.is_person:
            raise Denied("not_now", "the teams need this seat until the match is over")
        name = bot_name(self._names())
        self._change(seat, replace(seat.occupant, name=name, token_hash=None, level=DEFAULT_LEVEL))

    def sit(self, visitor: Visitor, player: int | None) -> None:
        """A watcher asks for a free seat or a bot's. During a hand, it waits for the next deal."""
        if visitor.seat or not visitor.name:
            raise Denied("not_now", "only a watcher with a name can ask for a seat")
        if player is not None and self._seat_of(player).is_person:
            raise Denied("no_such_player", "only a bot gives up its seat")
        staying = [each for each in self._state.occupants if not each.leaving]
        if player is None and len(staying) == self._state.places:
            raise Denied("table_full", f"all {self._state.places} seats are taken")
        self._stage.view_is_due |= not visitor.waiting
        visitor.waiting, visitor.wanted_player = True, player
        if not self._state.hand_is_open:
            self.prepare_deal()

    def prepare_deal(self) -> None:
        """Carry out the changes of seat that had to wait for the hand to end."""
        staying = [each for each in self._state.occupants if not each.leaving]
        if len(staying) < len(self._state.seats):
            self._record(staying)
        for visitor in self._stage.visitors.values():
            if not visitor.waiting:
                continue
            visitor.waiting = False
            bots = {s.occupant.player: s for s in self._state.seats if not s.is_person}
            wanted = None if visitor.wanted_player is None else bots.get(visitor.wanted_player)
            if wanted or self._has_free_seat():
                self._seat(visitor, wanted)

    def _seat(self, visitor: Visitor, bots_seat: Seat | None) -> None:
        token = self._stage.chance.token()
        name, token_hash = unlike(visitor.name, self._names()), hash_token(token)
        if bots_seat:
            # The deck and the points stay with the seat.
            bot = bots_seat.occupant
            self._change(
                bots_seat, Occupant(bot.player, name, bot.back, self._state.arrivals, token_hash)
            )
        else:
            person = replace(self._newcomer(name), token_hash=token_hash)
            self._record([*self._state.occupants, person])
        self._hand_over(bots_seat or self._state.seats[-1], visitor, token)

    def _hand_over(self, seat: Seat, visitor: Visitor, token: str) -> None:
        self.end_stand_in(seat)
        visitor.seat, visitor.token = seat, token
        seat.presence.walked_off, seat.presence.round_trip = False, visitor.round_trip
        seat.presence.set_connected(True, self._stage.now)
        self._welcome(visitor)

    def _show_out(self, seat: Seat, code: ErrorCode, reason: str) -> None:
        if visitor := self._stage.visitor_in(seat):
            self._stage.dismiss(visitor)
            self._stage.tell(visitor.peer, Error(reason, code))
            self._stage.tell(visitor.peer, None)

    def _welcome(self, visitor: Visitor) -> None:
        seat = visitor.seat
        number, last_id = (seat.number, seat.last_id) if seat else (None, 0)
        self._stage.tell(visitor.peer, Welcome(number, visitor.token, last_id))

    def _change(self, seat: Seat, occupant: Occupant) -> None:
        self._record([occupant if each is seat else each.occupant for each in self._state.seats])

    def _record(self, occupants: list[Occupant]) -> None:
        numbers = {each: each.seat.number for each in self._stage.visitors.values() if each.seat}
        self._stage.log(Seated(occupants))
        self._stage.view_is_due = True
        for visitor, number in numbers.items():
            if visitor.seat and visitor.seat.number != number:
                self._welcome(visitor)

    def _newcomer(self, name: str) -> Occupant:
        back = min(set(range(MAX_PLAYERS)) - {each.back for each in self._state.occupants})
        return Occupant(self._state.arrivals, name, back, self._state.arrivals)

    def _seat_of(self, player: int) -> Seat:
        for seat in self._state.seats:
            if seat.occupant.player == player:
                return seat
        raise Denied("no_such_player", f"player {player} is not at this table")

    def _absent_seat_of(self, player: int) -> Seat:
        seat = self._seat_of(player)
        if not seat.is_absent or seat.occupant.leaving:
            raise Denied("not_now", f"{seat.occupant.name} is not away")
        return seat

    def _has_free_seat(self) -> bool:
        return len(self._state.seats) < self._state.places

    def _names(self) -> list[str]:
        return [each.name for each in self._state.occupants]
