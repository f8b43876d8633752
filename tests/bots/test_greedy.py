from random import Random

import pytest

from cheppalle import Hand
from cheppalle.bots.greedy import Greedy
from cheppalle.bots.pace import Pace
from cheppalle.bots.sight import Sight
from cheppalle.rules.moves import FLIP, parse_move
from tests.support.decks import greedy_moves, layout, position, random_decks
from tests.support.random_play import random_rules


@pytest.mark.parametrize(
    ("cards", "expected"),
    [
        (layout(work=["AS"]), "call"),
        (layout(nerts="AH", work=["2S", "AS"]), "AH>c"),
        (layout(nerts="8H", work=["AS", "9S"]), "8H>w1"),
        (layout(nerts="KH", work=["8H", "9S"], waste="AS"), "AS>c"),
        (layout(nerts="KH", work=["8H 7S", "9S"], waste="6D"), "8H>w1"),
        (layout(nerts="KH", work=["7S"], waste="6D"), "6D>w0"),
        (layout(nerts="KH", work=["7S"], waste="6C"), "flip"),
    ],
)
def test_greedy_takes_the_first_move_on_its_list(cards, expected):
    assert str(Greedy().choose(Sight(position(cards), 0))) == expected


def test_greedy_does_not_shuttle_a_run_and_the_hand_ends_blocked():
    seats = [layout(nerts="KD", work=["9S 8H", "9C"], stock="QS QC JS JC") for _ in range(2)]
    hand, bots, moves = position(*seats), [Greedy(), Greedy()], set()
    for turn in range(100):
        if not hand.ended and (move := bots[turn % 2].choose(Sight(hand, turn % 2))):
            moves.add(hand.play(turn % 2, str(move)))
    assert (hand.ended, moves) == ("blocked", {"flip", "stuck"})


@pytest.mark.parametrize("seed", range(30))
def test_bots_finish_every_hand_under_any_rules(seed):
    size = 2 + seed % 5
    decks, rules = random_decks(size, seed), random_rules(Random(seed), size)
    hand = Hand(decks, rules)
    for seat, move in greedy_moves(decks, rules, seed=seed):
        hand.play(seat, move)
    assert hand.ended


def test_levels_run_from_four_seconds_a_card_to_half_a_second():
    paces = [Pace.of_level(level).card_seconds for level in range(1, 11)]
    assert paces == sorted(paces, reverse=True)
    assert (paces[0], paces[-1]) == pytest.approx((4, 0.5))
    flip, card = (Pace(1).seconds(move, Random(0)) for move in (FLIP, parse_move("AS>c")))
    assert flip == pytest.approx(0.6 * card)
