"""Sits a bot behind a player, and notes where it would have done otherwise."""

from collections.abc import Callable, Iterator

from cheppalle.bots.sight import Policy, Sight
from cheppalle.review.played import STARE, PlayedHand, Turn
from cheppalle.rules.hand import Hand
from cheppalle.rules.moves import FLIP, Move, ToCentre, ToWork


class Shadow:
    def __init__(self, played: PlayedHand, seat: int, policy: Callable[[], Policy]) -> None:
        self.seat, self.policy = seat, policy
        self.plays = self.overlooked = 0
        """How often the bot would have played a card, and how often the player then flipped."""
        self._bot = policy()
        self._stare_ms = STARE * played.typical_ms(seat)
        self._moves: list[tuple[int, bool]] = []
        """When the player moved, and whether the bot would have done the same."""
        self._choice: Move | str | None = None
        self._chosen_ms = self._rotations = 0

    @property
    def agreements(self) -> int:
        return sum(agrees for _, agrees in self._moves)

    def excuses(self, from_ms: int, to_ms: int) -> bool:
        """In that time the player moved, and only as the bot would have."""
        during = [agrees for ms, agrees in self._moves if from_ms < ms <= to_ms]
        return bool(during) and all(during)

    def choose(self, hand: Hand, ms: int) -> None:
        """As a bot does, on finishing its last move."""
        self._choice = self._bot.choose(Sight(hand, self.seat))
        self._chosen_ms, self._rotations = ms, hand.rotations

    def compare(self, hand: Hand, turn: Turn) -> None:
        choice, move = self._choice, turn.move
        is_beaten = isinstance(choice, ToCentre) and not hand.centre.takes(choice.card)
        is_outdated = is_beaten or choice is None or hand.rotations != self._rotations
        is_same = str(move).startswith(str(choice))
        is_prompt = turn.ms - self._chosen_ms <= self._stare_ms
        self._moves.append((turn.ms, (is_same or is_outdated) and is_prompt))
        if isinstance(choice, ToCentre | ToWork) and not is_outdated:
            self.plays += 1
            self.overlooked += move is FLIP


def follow(played: PlayedHand, shadows: list[Shadow]) -> Iterator[None]:
    hand = played.deal()
    for each in shadows:
        each.choose(hand, 0)
    for turn in played.turns:
        behind = [each for each in shadows if each.seat == turn.seat]
        for each in behind:
            each.compare(hand, turn)
        hand.apply(turn.seat, turn.move)
        for each in behind:
            each.choose(hand, turn.ms)
        yield
