"""Plays the bots' seats. A bot chooses a move, and its hand takes a while to make it."""

from dataclasses import dataclass
from math import inf

from cheppalle.bots.bot import Bot, Character
from cheppalle.rules.hand import Hand
from cheppalle.rules.moves import Move
from cheppalle.table.referee import Referee
from cheppalle.table.stage import Stage
from cheppalle.table.state import Seat

# How often a bot whose card is in a race looks to see whether it has landed.
_GLANCE_SECONDS = 0.03


@dataclass(slots=True)
class _Plan:
    bot: Bot
    move: Move | None = None
    due_at: float = -inf


class BotSeats:
    def __init__(self, stage: Stage, referee: Referee) -> None:
        self._stage = stage
        self._referee = referee
        self._plans: dict[Seat, _Plan] = {}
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
        seat, plan = min(self._plans.items(), key=lambda each: each[1].due_at)
        if plan.move is not None:
            self._referee.submit(seat, plan.move, None, self._era)
        if stage.playing and state.era == self._era:
            self._choose(state.hand, seat, plan)
            self._due_at = min(each.due_at for each in self._plans.values())
        return True

    def _look_again(self, hand: Hand) -> None:
        """After a deal, a rotation, a resume or a change of seats, every plan is out of date."""
        state = self._stage.state
        known = self._plans if hand is self._hand else {}
        self._hand, self._era, self._seats = hand, state.era, state.seats
        characters = {
            s: Character.of_level(s.occupant.level) for s in state.seats if s.occupant.level
        }
        self._plans = {
            seat: known[seat]
            if seat in known and known[seat].bot.character == character
            else _Plan(Bot(character))
            for seat, character in characters.items()
        }
        for seat, plan in self._plans.items():
            self._choose(hand, seat, plan)
        self._due_at = min((each.due_at for each in self._plans.values()), default=inf)

    def _choose(self, hand: Hand, seat: Seat, plan: _Plan) -> None:
        stage = self._stage
        if self._referee.is_holding(seat):
            plan.move, plan.due_at = None, stage.now + _GLANCE_SECONDS
        else:
            seen = hand, seat.number, stage.now, stage.centre_plays
            plan.move, plan.due_at = plan.bot.plan(*seen, stage.chance.pace)
