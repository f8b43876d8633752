import json
from copy import copy, deepcopy
from dataclasses import replace
from random import Random

from hypothesis import given, settings

from cheppalle import Hand, IllegalMove, replay
from cheppalle.rules.cards import DECK, names
from tests.support.decks import random_decks
from tests.support.random_play import every_move, players, random_move, random_rules, seeds


def random_hand(size, seed, steps):
    """Yields the hand, and the record so far, after each move."""
    random = Random(seed)
    decks, rules = random_decks(size, seed), random_rules(random, size)
    hand = Hand(decks, rules)
    header = {"cheppalle": 1, "players": list("ABCDEF"[:size]), "rules": rules.to_dict()}
    record = [json.dumps(header), json.dumps({"deal": decks})]
    for ms in range(steps):
        if hand.ended:
            return
        seat, move = random_move(hand, random)
        record.append(json.dumps({"ms": ms, "seat": seat, "move": hand.play(seat, move)}))
        yield hand, record


@given(players, seeds)
@settings(max_examples=40)
def test_each_deck_keeps_its_52_cards(size, seed):
    for hand, _ in random_hand(size, seed, 400):
        for seat, layout in enumerate(hand.layouts):
            in_centre = [
                card
                for pile, owners in zip(hand.centre.piles, hand.centre.owners, strict=True)
                for card, owner in zip(pile, owners, strict=True)
                if owner == seat
            ]
            held = [
                c for pile in (layout.nerts, layout.stock, layout.waste, *layout.work) for c in pile
            ]
            assert sorted(names(held + in_centre)) == sorted(names(DECK))
            assert layout.played == len(in_centre)


def copy_of(hand):
    twin = copy(hand)
    twin.centre = deepcopy(hand.centre)
    twin.layouts = [
        replace(
            each,
            nerts=each.nerts[:],
            stock=each.stock[:],
            waste=each.waste[:],
            work=[pile[:] for pile in each.work],
        )
        for each in hand.layouts
    ]
    return twin


@given(players, seeds)
@settings(max_examples=15)
def test_listed_moves_are_accepted_and_all_others_are_refused_and_change_nothing(size, seed):
    for step, (hand, _) in enumerate(random_hand(size, seed, 150)):
        seat, before = step % size, (hand.position(), hand.scores(), hand.idle_agreements)
        listed = hand.legal_moves(seat)
        for move in listed:
            assert copy_of(hand).play(seat, move).startswith(move)
        for move in set(every_move(hand.rules)) - set(listed):
            try:
                hand.play(seat, move)
            except IllegalMove:
                continue
            raise AssertionError(f"{move} was accepted but not listed")
        assert (hand.position(), hand.scores(), hand.idle_agreements) == before


@given(players, seeds)
@settings(max_examples=15)
def test_a_record_replays_to_the_same_position(size, seed):
    for hand, record in random_hand(size, seed, 150):
        (again,) = replay(record).hands
        assert again.position() == hand.position()
        assert (again.ended, again.scores()) == (hand.ended, hand.scores())
