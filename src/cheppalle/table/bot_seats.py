"""Plays the bots' seats. A bot chooses a move, and its hand takes a while to make it."""

from dataclasses import dataclass
from math import inf

from cheppalle.bots.greedy import Greedy
from cheppalle.bots.pace import Pace
from cheppalle.bots.sight import Policy, Sight
from cheppalle.rules.hand import Hand
from cheppalle.rules.moves import Move
from cheppalle.table.referee import Referee
from cheppalle.table.stage import Stage
from cheppalle.table.state import Seat

# How often a bot whose card is in a race looks to see whether it has landed.
_GLANCE_SECONDS = 0.03


@dataclass(slots=True)
class _Bot:
    policy: Policy
    move: Move | None = None
    due_at: float = -inf


class BotSeats:
    def __init__(self, stage: Stage, referee: Referee) -> None:
        self._stage = stage
        self._referee = referee
        self._bots: dict[Seat, _Bot] = {}
        self._hand: Hand | None = None
        self._era = -1
        self._seats: list[Seat] = []
        self._due_at = inf

    @property
    def wake_at(self) -> float:
        return self._due_at if self._stage.playing else inf

    def play(self) -> bool:
        """Make the earliest move that is due. False if none is."""
        stage, state = self._stage, self._stage.state
        if not stage.playing or state.hand is None:
            return False
        if state.era != self._era or state.seats is not self._seats:
            self._look_again(state.hand)
        if stage.now < self._due_at:
            return False
        seat, bot = min(self._bots.items(), key=lambda each: each[1].due_at)
        if bot.move is not None:
            self._referee.submit(seat, bot.move, None, self._era)
        if stage.playing and state.era == self._era:
            self._choose(state.hand, seat, bot)
            self._due_at = min(each.due_at for each in self._bots.values())
        return True

    def _look_again(self, hand: Hand) -> None:
        """After a deal, a rotation, a resume or a change of seats, every plan is out of date."""
        state = self._stage.state
        known = self._bots if hand is self._hand else {}
        self._hand, self._era, self._seats = hand, state.era, state.seats
        self._bots = {
            seat: known.get(seat) or _Bot(Greedy())
            for seat in state.seats
            if seat.occupant.level is not None
        }
        for seat, bot in self._bots.items():
            self._choose(hand, seat, bot)
        self._due_at = min((each.due_at for each in self._bots.values()), default=inf)

    def _choose(self, hand: Hand, seat: Seat, bot: _Bot) -> None:
        assert seat.occupant.level is not None
        if self._referee.is_holding(seat):
            bot.move, bot.due_at = None, self._stage.now + _GLANCE_SECONDS
            return
        bot.move = bot.policy.choose(Sight(hand, seat.number))
        pace = Pace.of_level(seat.occupant.level)
        bot.due_at = self._stage.now + pace.seconds(bot.move, self._stage.chance.pace)
