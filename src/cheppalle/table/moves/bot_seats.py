"""Plays the bots' seats. A bot chooses a move, and its hand takes a while to make it."""

from dataclasses import dataclass
from math import inf
from random import Random

from cheppalle.bots.bot import Bot
from cheppalle.bots.characters import Character
from cheppalle.protocol.requests import Emoji, Reach
from cheppalle.rules.hand import Hand
from cheppalle.rules.moves import CALL, Move, ToCentre
from cheppalle.table.clock import Clock
from cheppalle.table.log.state import Seat, State
from cheppalle.table.moves.queue import MoveQueue
from cheppalle.table.moves.reaches import Reaches
from cheppalle.table.people.reactions import Reactions
from cheppalle.table.phases import Phases

# How often a bot whose card is in a race looks to see whether it has landed.
_RECHECK_SECONDS = 0.03
# A bot looks for most of its time, and reaches for the rest.
_REACHING_SHARE = 0.4
_LONGEST_REACH_SECONDS = 0.6
# To its own call, or to losing a race with its Nerts card.
_REACTING_CHANCE = 0.5


@dataclass(slots=True)
class _Plan:
    bot: Bot
    move: Move | None = None
    due_at: float = -inf
    reach_at: float = inf
    """When its hand sets off for the centre, if anyone is there to see it."""

    @property
    def next_at(self) -> float:
        return min(self.due_at, self.reach_at)


class BotSeats:
    def __init__(
        self,
        state: State,
        clock: Clock,
        phases: Phases,
        moves: MoveQueue,
        reaches: Reaches,
        reactions: Reactions,
        pace: Random,
    ) -> None:
        self._state = state
        self._clock = clock
        self._phases = phases
        self._moves = moves
        self._reaches = reaches
        self._reactions = reactions
        self._pace = pace
        self._plans: dict[Seat, _Plan] = {}
        self._hand: Hand | None = None
        self._era = -1
        self._seats: list[Seat] = []
        self._due_at = inf

    @property
    def wake_at(self) -> float:
        return self._due_at if self._phases.phase == "playing" else inf

    def play(self) -> bool:
        """Make the earliest move that is due. False if none is."""
        state = self._state
        if self._phases.phase != "playing" or state.hand is None:
            return False
        if state.era != self._era or state.seats is not self._seats:
            self._plan_afresh(state.hand)
        if self._clock.now < self._due_at:
            return False
        seat, plan = min(self._plans.items(), key=lambda each: each[1].next_at)
        if self._clock.now < plan.due_at:
            self._reach(seat, plan)
            return True
        if plan.move is not None:
            self._moves.submit(seat, plan.move, self._era)
            self._react(seat, plan.move)
        if self._phases.phase == "playing" and state.era == self._era:
            self._choose(state.hand, seat, plan)
            self._due_at = min(each.next_at for each in self._plans.values())
        return True

    def _react(self, seat: Seat, move: Move) -> None:
        """Now and then, and never for a person whose seat it keeps."""
        layout = seat.layout
        if seat.is_person or layout is None or self._moves.is_holding(seat):
            return
        emojis: tuple[Emoji, ...] = ()
        if move is CALL:
            emojis = "🔥", "🍋"
        # If no rival has played that card, it only came too soon.
        elif (
            isinstance(move, ToCentre)
            and move.card is layout.nerts_top
            and move.card in self._moves.centre_plays
        ):
            emojis = "😤", "😱", "👏"
        if emojis and self._pace.random() < _REACTING_CHANCE:
            self._reactions.react(seat, self._pace.choice(emojis))

    def _reach(self, seat: Seat, plan: _Plan) -> None:
        if isinstance(plan.move, ToCentre):
            ms = round(1000 * (plan.due_at - self._clock.now))
            self._reaches.reach(seat, Reach(plan.move.card.name, "c", 100), None, ms)
        plan.reach_at = inf
        self._due_at = min(each.next_at for each in self._plans.values())

    def _plan_afresh(self, hand: Hand) -> None:
        """After a deal, a rotation, a resume or a change of seats, every plan is out of date."""
        state = self._state
        known = self._plans if hand is self._hand else {}
        self._hand, self._era, self._seats = hand, state.era, state.seats
        characters = {
            s: Character.of_level(s.occupant.level) for s in state.seats if s.occupant.level
        }
        self._plans = {
            seat: known[seat]
            if seat in known and known[seat].bot.character == character
            else _Plan(Bot(character, state.match.stakes if state.match else None))
            for seat, character in characters.items()
        }
        for seat, plan in self._plans.items():
            self._choose(hand, seat, plan)
        self._due_at = min((each.next_at for each in self._plans.values()), default=inf)

    def _choose(self, hand: Hand, seat: Seat, plan: _Plan) -> None:
        if self._moves.is_holding(seat):
            plan.move, plan.due_at = None, self._clock.now + _RECHECK_SECONDS
        else:
            seen = hand, seat.number, self._clock.now, self._moves.centre_plays
            plan.move, plan.due_at = plan.bot.plan(*seen, self._pace)
        plan.reach_at = inf
        if isinstance(plan.move, ToCentre) and self._reaches.are_watched:
            seconds = _REACHING_SHARE * (plan.due_at - self._clock.now)
            plan.reach_at = plan.due_at - min(seconds, _LONGEST_REACH_SECONDS)
