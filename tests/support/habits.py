"""What an onlooker could measure of each character's style."""

from dataclasses import replace
from statistics import fmean
from typing import NamedTuple

from cheppalle.bots.expert import Expert, PatientExpert
from cheppalle.bots.pace import share_of
from cheppalle.bots.sight import Sight
from cheppalle.bots.styles import Style
from cheppalle.rules.cards import NEXT_IN_SUIT
from cheppalle.rules.moves import CALL, FLIP, ToCentre
from tests.support.flaws import hand_of


class Seen(NamedTuple):
    sight: Sight
    move: object
    seconds: float
    before: Sight
    """As its last move ended."""

    @property
    def time(self):
        """As for a card."""
        return self.seconds / share_of(self.move)


def moves_seen(character, seed):
    played, _ = hand_of(character, seed, players=3, rival=character)
    hand, since = played.deal(), 0
    before = Sight(hand, 0)
    for turn in played.turns:
        if turn.seat == 0:
            yield Seen(Sight(hand, 0), turn.move, (turn.ms - since) / 1000, before)
        hand.apply(turn.seat, turn.move)
        if turn.seat == 0:
            since, before = turn.ms, Sight(hand, 0)


def _time_when(is_so):
    def ratio(moves):
        return fmean(m.time for m in moves if is_so(m)) / fmean(
            m.time for m in moves if not is_so(m)
        )

    return ratio


def _is_race(seen):
    return isinstance(seen.move, ToCentre) and any(
        seen.move.card in r.tops for r in seen.sight.rivals
    )


def _feeds(seen):
    following = isinstance(seen.move, ToCentre) and NEXT_IN_SUIT.get(seen.move.card)
    theirs = {rival.nerts_top for rival in seen.sight.rivals} - seen.sight.wanted - {None}
    return following in theirs


def _pauses(moves):
    usual = fmean(each.time for each in moves)
    return fmean(each.time > 2.5 * usual for each in moves)


def _after_emptying(moves):
    return sum(not m.sight.nerts for m in moves) / sum(m.move is CALL for m in moves) - 1


def _kept(seen):
    return sum(seen.sight.centre_takes(pile[-1]) for pile in seen.sight.work if pile)


def _ahead(moves):
    plays = [each for each in moves if isinstance(each.move, ToCentre)]
    return fmean(not each.before.centre_takes(each.move.card) for each in plays)


HABITS = {
    2: (_time_when(lambda seen: seen.move is not FLIP), "times as slow with a card as with a flip"),
    3: (_time_when(lambda seen: seen.sight.centre_cards < 9), "times as slow at first as later"),
    4: (_pauses, "of its moves come after a long pause"),
    5: (lambda moves: fmean(map(_kept, moves)), "work cards held that the centre wants"),
    6: (_after_emptying, "moves between emptying its pile and calling"),
    7: (_time_when(lambda seen: seen.sight.nerts > 3), "times as fast with its last three cards"),
    8: (
        lambda moves: 1 / fmean(map(_feeds, moves)),
        "moves for each that frees a rival's Nerts card",
    ),
    9: (_time_when(lambda seen: not _is_race(seen)), "times as fast in a race"),
    10: (_ahead, "of its centre cards set off before their place was open"),
}


def without_style(character):
    policy = PatientExpert if character.policy is Expert else character.policy
    return replace(character, policy=policy, style=Style)


def measured(habit, character, hands=200):
    return habit([seen for seed in range(hands) for seen in moves_seen(character, seed)])
