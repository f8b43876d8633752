"""A bot is a policy with hands and eyes: a pace, a style, and the lapses of its level."""

from collections.abc import Mapping
from copy import copy
from random import Random

from cheppalle.bots.calling import verdict_on_call
from cheppalle.bots.characters import Character
from cheppalle.bots.greedy import Greedy
from cheppalle.bots.sight import Sight
from cheppalle.bots.styles import Style
from cheppalle.rules.cards import NEXT_IN_SUIT, Card
from cheppalle.rules.hand import Hand
from cheppalle.rules.moves import CALL, FLIP, STUCK, Move, ToCentre, ToWork, parse_move
from cheppalle.rules.stakes import Stakes

CentrePlays = Mapping[Card, tuple[int, float]]
"""For each card, the seat that last played it to the centre, and when."""


class Bot:
    """One seat for one hand."""

    __slots__ = ("_playing_on", "_policy", "_stakes", "_style", "_watches_rivals", "character")

    def __init__(self, character: Character, stakes: Stakes | None = None) -> None:
        """With no `stakes`, the hand is played for itself."""
        self.character = character
        self._stakes = stakes
        self._policy = character.policy()
        self._playing_on = Greedy()
        self._style = None if character.style is Style else character.style()
        self._watches_rivals = type(self._policy) is not Greedy or self._style is not None

    def plan(
        self, hand: Hand, seat: int, now: float, plays: CentrePlays, random: Random
    ) -> tuple[Move | None, float]:
        """The next move, and the time at which the bot's hand will have made it."""
        character, style = self.character, self._style
        unnoticed = (
            _opened_since(now - character.notice_seconds, seat, plays)
            if character.notice_seconds
            else ()
        )
        totals = self._stakes.totals if self._stakes else ()
        sight = Sight(hand, seat, unnoticed, with_rivals=self._watches_rivals, totals=totals)
        if style and not (sight.rotations or sight.stuck):
            sight.wanted -= {
                card for card in style.keeps_back(sight) if card is not sight.nerts_top
            }
        chosen = self._policy.choose(sight)
        move = parse_move(chosen) if isinstance(chosen, str) else chosen
        if sight.nerts <= hand.rules.auto_call:
            move = self._at_the_end(move, hand, seat, sight)
        if character.overlooks and isinstance(move, ToCentre | ToWork):
            move = FLIP if sight.can_flip and random.random() < character.overlooks else move
        seconds = character.pace.seconds(move, random)
        return move, now + seconds * (style.time_for(move, sight, random) if style else 1)

    def _at_the_end(self, move: Move | None, hand: Hand, seat: int, sight: Sight) -> Move | None:
        """It may call, or by the house rules its last Nerts card is the call."""
        stakes = self._stakes if self.character.plays_the_match else None
        verdict = verdict_on_call(hand, seat, stakes) if stakes else None
        if sight.nerts:
            is_call = getattr(move, "card", None) is sight.nerts_top
            return self._play_on(sight) if is_call and verdict == "loses" else move
        if verdict:
            return self._play_on(sight) if verdict == "loses" else CALL
        calls_now = self._style.calls_now(sight) if self._style else None
        if calls_now is None or (not calls_now and move is not CALL):
            return move
        other = CALL if calls_now else self._play_on(sight)
        return CALL if other in (STUCK, None) else other

    def _play_on(self, sight: Sight) -> Move | None:
        """As if its Nerts card could go nowhere."""
        blind = copy(sight)
        blind.nerts, blind.nerts_top = 1, None
        return self._playing_on.choose(blind)


def _opened_since(moment: float, seat: int, plays: CentrePlays) -> list[Card]:
    return [
        NEXT_IN_SUIT[card]
        for card, (by, at) in plays.items()
        if at > moment and by != seat and card in NEXT_IN_SUIT
    ]
