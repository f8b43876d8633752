from random import Random
from statistics import fmean

import pytest

from cheppalle import Hand
from cheppalle.bots import Expert, Sight
from cheppalle.bots.arena import Arena
from cheppalle.bots.bot import Bot
from cheppalle.bots.characters import Character
from cheppalle.bots.expert import PatientExpert
from cheppalle.bots.memory import StockMemory
from cheppalle.bots.simulation import play_out
from cheppalle.rules.cards import Card
from cheppalle.rules.moves import FLIP
from cheppalle.rules.options import lead_of
from tests.support.decks import layout, position, random_decks
from tests.support.random_play import random_move, random_rules


def lead(bots, hands):
    return fmean(lead_of(0, each.scores) for each in Arena(bots, seed=5).play(hands))


def test_the_expert_leads_three_greedy_bots():
    assert lead(["expert", "greedy", "greedy", "greedy"], 600) > 4


def test_the_expert_reaches_ahead_of_a_rival_but_gives_up_on_one_who_never_plays():
    own = layout(nerts="3S", work=["KH"], stock="9C 9D 9H 9S")
    sight = Sight(position(own, layout(nerts="2S"), centre=["AS"]), 0)
    expert = Expert()
    assert [str(expert.choose(sight)) for _ in range(3)] == ["3S>c", "3S>c", "flip"]
    assert PatientExpert().choose(sight) is FLIP


@pytest.mark.parametrize("level", range(2, 11))
def test_each_level_beats_the_one_below(level):
    assert lead([f"level{level}", f"level{level - 1}"], 80) > 0


@pytest.mark.parametrize("seed", range(40))
def test_bots_of_every_level_finish_every_hand_under_any_rules(seed):
    random, size = Random(seed), 2 + seed % 5
    hand = Hand(random_decks(size, seed), random_rules(random, size))
    levels = [10 if seed % 2 else random.randint(1, 10) for _ in range(size)]
    play_out(hand, [Bot(Character.of_level(level)) for level in levels], random)
    assert hand.ended


def test_the_expert_does_not_shuttle_a_run():
    seats = [layout(nerts="KD", work=["9S 8H", "9C"], stock="QS QC JS JC") for _ in range(2)]
    hand = position(*seats)
    moves = play_out(hand, [Bot(Character.of_level(10)) for _ in seats], Random(0))
    assert (hand.ended, {str(move) for *_, move in moves}) == ("blocked", {"flip", "stuck"})


@pytest.mark.parametrize("seed", range(5))
def test_a_bot_remembers_only_what_was_on_top_and_lists_the_true_legal_moves(seed):
    random = Random(seed)
    hand = Hand(random_decks(2, seed), random_rules(random, 2))
    own, memory, seen = hand.layouts[0], StockMemory(), {None}
    for _ in range(400):
        if hand.ended:
            break
        sight = Sight(hand, 0)
        memory.see(sight)
        seen.add(own.waste_top)
        assert memory.order == [c if c in seen else None for c in own.waste + own.stock[::-1]]
        assert sight.legal_moves() == hand.legal_moves(0)
        hand.play(*random_move(hand, random))


def test_hidden_cards_change_no_choice():
    choices = []
    for order in (1, -1):
        hand = Hand(random_decks(4, 1))
        for each in hand.layouts:
            each.nerts[:-1], each.stock = each.nerts[:-1][::order], each.stock[::order]
        choices.append(Expert().choose(Sight(hand, 0)))
    assert choices[0] == choices[1]


@pytest.mark.parametrize("level", [6, 10])
def test_a_place_that_a_rival_opened_goes_unseen_for_at_least_300_ms(level):
    hand = position(layout(nerts="2S", work=["KH"], stock="9C"), centre=["AS"])
    opened = {Card.parse("AS"): (1, 10.0)}

    def plan_at(now):
        return str(Bot(Character.of_level(level)).plan(hand, 0, now, opened, Random(0))[0])

    assert (plan_at(10.299), plan_at(12)) == ("flip", "2S>c")


@pytest.mark.parametrize(("level", "overlooks"), [(1, True), (6, False)])
def test_only_low_levels_overlook_plays(level, overlooks):
    hand, random = position(layout(nerts="AS", work=["KH"], stock="9C")), Random(0)
    plans = [Bot(Character.of_level(level)).plan(hand, 0, 0, {}, random) for _ in range(50)]
    assert any(move is FLIP for move, _ in plans) == overlooks
    assert len({seconds for _, seconds in plans}) == 50
