"""Who sits where: arrivals, returns, bots, watchers and departures."""

from collections import Counter

from msgspec.structs import replace

from cheppalle.protocol.messages import Error, ErrorCode, RequestRefused, Welcome
from cheppalle.protocol.requests import DEFAULT_LEVEL, Join
from cheppalle.rules.options import MAX_PLAYERS
from cheppalle.table.chance import Chance, hash_token
from cheppalle.table.log.entries import Occupant, Seated
from cheppalle.table.log.state import Seat, State
from cheppalle.table.outbox import Outbox, Peer
from cheppalle.table.people.attendance import Attendance
from cheppalle.table.people.names import bot_name, checked_name, unlike
from cheppalle.table.people.visitors import Visitor, Visitors

MOST_WATCHERS = 50
MOST_RENAMES = 20


class Seating:
    def __init__(
        self,
        state: State,
        outbox: Outbox,
        visitors: Visitors,
        attendance: Attendance,
        chance: Chance,
    ) -> None:
        self._state = state
        self._outbox = outbox
        self._visitors = visitors
        self._attendance = attendance
        self._chance = chance
        self._renames = Counter[int]()

    @property
    def has_enough_players(self) -> bool:
        """For a deal, once the changes of seat that wait for it are made."""
        staying = sum(not each.leaving for each in self._state.occupants)
        arriving = sum(each.waiting and each.wanted_player is None for each in self._visitors)
        return staying + arriving >= self._state.fewest_players

    def join(self, peer: Peer, request: Join) -> None:
        if request.token is not None:
            self._return(peer, request.token)
            return
        name = "" if request.watch and request.name is None else checked_name(request.name)
        if self._has_free_seat() and not self._state.match_is_open and not request.watch:
            self._seat(self._visitors.add(peer, name), None)
            return
        if sum(each.seat is None for each in self._visitors) >= MOST_WATCHERS:
            raise RequestRefused("table_full", f"a table has room for {MOST_WATCHERS} watchers")
        self._welcome(self._visitors.add(peer, name))

    def dismiss(self, visitor: Visitor) -> None:
        self._visitors.remove(visitor)
        if visitor.seat:
            self._attendance.set_connected(visitor.seat, False)

    def _return(self, peer: Peer, token: str) -> None:
        token_hash = hash_token(token)
        seat = next((s for s in self._state.seats if s.occupant.token_hash == token_hash), None)
        if seat is None or seat.occupant.leaving:
            raise RequestRefused("unknown_token", "no seat at this table has that token")
        self._disconnect(seat, "replaced", "this seat is now open on another socket")
        self._hand_over(seat, self._visitors.add(peer, seat.occupant.name), token)

    def add_bot(self, level: int) -> None:
        if self._state.hand_is_open:
            raise RequestRefused("not_now", "a bot can be added between hands")
        if not self._has_free_seat():
            raise RequestRefused("table_full", f"all {self._state.places} seats are taken")
        bot = replace(self._newcomer(bot_name(self._names())), level=level)
        self._record([*self._state.occupants, bot])

    def set_level(self, player: int, level: int) -> None:
        seat = self._seat_of(player)
        if seat.occupant.level is None:
            raise RequestRefused("no_such_player", "only a bot has a level")
        self._change(seat, replace(seat.occupant, level=level))

    def stand_in(self, player: int, level: int) -> None:
        seat = self._absent_seat_of(player)
        self._change(seat, replace(seat.occupant, level=level))

    def end_stand_in(self, seat: Seat) -> None:
        if seat.occupant.level is not None:
            self._change(seat, replace(seat.occupant, level=None))
            self._attendance.restart_clocks([seat])

    def give_seat(self, player: int, watcher: int) -> None:
        seat, visitors = self._absent_seat_of(player), self._visitors
        visitor = next((v for v in visitors if v.number == watcher and v.seat is None), None)
        if visitor is None:
            raise RequestRefused("no_such_player", f"watcher {watcher} is not at this table")
        self._disconnect(seat, "removed", "the host has moved this seat to another device")
        token = self._chance.token()
        self._change(seat, replace(seat.occupant, token_hash=hash_token(token)))
        visitor.waiting = False
        self._hand_over(seat, visitor, token)

    def rename(self, seat: Seat, name: str) -> None:
        self._renames[seat.occupant.player] += 1
        if self._renames[seat.occupant.player] > MOST_RENAMES:
            raise RequestRefused(
                "too_many_changes", f"a name can change {MOST_RENAMES} times in a sitting"
            )
        if self._state.match_is_open:
            raise RequestRefused("not_now", "a name can change between matches")
        others = [each.occupant.name for each in self._state.seats if each is not seat]
        self._change(seat, replace(seat.occupant, name=unlike(checked_name(name), others)))

    def remove(self, player: int) -> None:
        seat = self._seat_of(player)
        self._disconnect(seat, "removed", "you no longer have a seat at this table")
        if self._state.rules.teams and self._state.match_is_open:
            self._leave_to_a_bot(seat)
        elif self._state.hand_is_open:
            self._change(seat, replace(seat.occupant, leaving=True))
        else:
            self._record([each for each in self._state.occupants if each is not seat.occupant])

    def _leave_to_a_bot(self, seat: Seat) -> None:
        """A team keeps its size until the match is over."""
        if not seat.is_person:
            raise RequestRefused("not_now", "the teams need this seat until the match is over")
        name = bot_name(self._names())
        self._change(seat, replace(seat.occupant, name=name, token_hash=None, level=DEFAULT_LEVEL))

    def sit(self, visitor: Visitor, player: int | None) -> None:
        """A watcher asks for a free seat or a bot's. During a hand, it waits for the next deal."""
        if visitor.seat or not visitor.name:
            raise RequestRefused("not_now", "only a watcher with a name can ask for a seat")
        if player is not None and self._seat_of(player).is_person:
            raise RequestRefused("no_such_player", "only a bot gives up its seat")
        staying = [each for each in self._state.occupants if not each.leaving]
        if player is None and len(staying) == self._state.places:
            raise RequestRefused("table_full", f"all {self._state.places} seats are taken")
        if not visitor.waiting:
            self._outbox.refresh_views()
        visitor.waiting, visitor.wanted_player = True, player
        if not self._state.hand_is_open:
            self.prepare_deal()

    def prepare_deal(self) -> None:
        """Carry out the changes of seat that had to wait for the hand to end."""
        staying = [each for each in self._state.occupants if not each.leaving]
        if len(staying) < len(self._state.seats):
            self._record(staying)
        for visitor in self._visitors:
            if not visitor.waiting:
                continue
            visitor.waiting = False
            bots = {s.occupant.player: s for s in self._state.seats if not s.is_person}
            wanted = None if visitor.wanted_player is None else bots.get(visitor.wanted_player)
            if wanted or self._has_free_seat():
                self._seat(visitor, wanted)

    def _seat(self, visitor: Visitor, bots_seat: Seat | None) -> None:
        token = self._chance.token()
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
        self._attendance.sat_down(seat, visitor)
        self._welcome(visitor)

    def _disconnect(self, seat: Seat, code: ErrorCode, reason: str) -> None:
        if visitor := self._visitors.in_seat(seat):
            self.dismiss(visitor)
            self._outbox.tell(visitor.peer, Error(reason, code))
            self._outbox.close(visitor.peer)

    def _welcome(self, visitor: Visitor) -> None:
        seat = visitor.seat
        number, last_id = (seat.number, seat.last_id) if seat else (None, 0)
        self._outbox.tell(visitor.peer, Welcome(number, visitor.token, last_id))

    def _change(self, seat: Seat, occupant: Occupant) -> None:
        self._record([occupant if each is seat else each.occupant for each in self._state.seats])

    def _record(self, occupants: list[Occupant]) -> None:
        numbers = {each: each.seat.number for each in self._visitors if each.seat}
        self._outbox.log(Seated(occupants))
        self._attendance.forget_departed()
        self._outbox.refresh_views()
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
        raise RequestRefused("no_such_player", f"player {player} is not at this table")

    def _absent_seat_of(self, player: int) -> Seat:
        seat = self._seat_of(player)
        if not self._attendance.is_absent(seat) or seat.occupant.leaving:
            raise RequestRefused("not_now", f"{seat.occupant.name} is not away")
        return seat

    def _has_free_seat(self) -> bool:
        return len(self._state.seats) < self._state.places

    def _names(self) -> list[str]:
        return [each.name for each in self._state.occupants]
