"""The coach, on hands whose answers are known."""

import pytest

from cheppalle.review.coach import review
from cheppalle.review.played import MOST_LINES, NoSuchHand
from tests.support.decks import random_decks, stacked
from tests.support.records import record_of_hand

KINGS = "KS KH KC KD"
SPACE = stacked(nerts="KD", work="9S TD 5C 7C")


def flips(first=1000, count=10, every=600, seat=0):
    return [(first + every * n, seat, "flip") for n in range(count)]


def reviewed(deck, moves, rival=None, with_par=False, **rules):
    text = record_of_hand([deck, rival or stacked()], sorted(moves), **rules)
    return review(text.splitlines(), 1, 0, with_par=with_par)


@pytest.mark.parametrize("penalty", [0, 2])
def test_a_space_that_was_never_made_is_a_miss_of_a_card_never_played(penalty):
    found = reviewed(SPACE, flips(), penalty=penalty)
    (miss,) = found.missed
    assert (miss.ms, miss.card, miss.moves) == (0, "KD", ["9S>w1", "KD>w0"])
    assert (miss.played_ms, miss.opens_space, found.focus) == (None, True, "make_space")


def test_a_chance_that_was_taken_is_no_miss():
    moves = [(900, 0, "9S>w1"), (1800, 0, "KD>w0")]
    assert reviewed(SPACE, moves).missed == []


def test_every_way_is_listed_and_none_with_a_needless_move():
    deck = stacked(nerts="KD", work="9S TD 6H 7C")
    (miss,) = reviewed(deck, flips()).missed
    assert sorted(miss.ways) == [["6H>w3", "KD>w2"], ["9S>w1", "KD>w0"]]


def test_three_moves_through_the_waste_and_the_centre():
    deck = stacked(nerts="3H", work="2H KS KC KD", stock="9S 9C AH")
    (miss,) = reviewed(deck, [*flips(count=3), (40_000, 1, "flip")]).missed
    assert (miss.ms, miss.moves[:2], len(miss.moves)) == (1000, ["AH>c", "2H>c"], 3)


def test_a_card_not_yet_seen_is_no_chance():
    deck = stacked(nerts="2H", work=KINGS, stock="9S 9C AH")
    assert reviewed(deck, flips(seat=1, count=30)).missed == []


@pytest.mark.parametrize(
    ("lasts", "every", "misses"), [(400, 300, 0), (2000, 300, 1), (2000, 1900, 0)]
)
def test_a_chance_too_brief_for_the_players_pace_is_not_held_against_them(lasts, every, misses):
    deck, rival = stacked(nerts="2H", work=KINGS), stacked(nerts="AH 2H")
    moves = [*flips(100, 8, every), (20_050, 1, "AH>c0"), (20_050 + lasts, 1, "2H>c0")]
    assert len(reviewed(deck, [*moves, (40_000, 1, "flip")], rival).missed) == misses


def test_a_flip_past_a_play():
    deck = stacked(nerts="5D", work=KINGS, stock="9S 9C AH")
    found = reviewed(deck, flips())
    assert [(s.habit, s.ms, s.card) for s in found.slips] == [("flipped_past", 1000, "AH")]
    assert found.focus == "flipped_past"


def test_burying_a_card_that_the_centre_wanted():
    deck = stacked(nerts="KD", work="AH 2H AS 9C")
    found = reviewed(deck, [(1000, 0, "AH>c0"), (2000, 0, "AS>w1"), *flips(3000)])
    assert ("buried", "2H") in [(each.habit, each.card) for each in found.slips]


def test_par_is_seeded_and_falls_with_slow_flips_but_does_not_rise_with_quick_ones():
    def par(every):
        own, other = random_decks(2, 0)
        moves = flips(0, 12_000 // every, every) + flips(0, 20, seat=1)
        return reviewed(own, moves, other, with_par=True).par

    assert par(600) == par(600)
    assert par(600).low <= round(par(600).score) <= par(600).high
    assert par(200).lead == par(600).lead > par(4000).lead


def test_a_long_stare_at_an_ace_is_noticed_though_the_ace_went():
    deck = stacked(nerts="KD", work="AH KS KH KC")
    found = reviewed(deck, [(15_000, 0, "AH>c0"), (15_500, 0, "KD>w0"), *flips(16_000, 6, 300)])
    assert [(s.habit, s.ms, s.played_ms) for s in found.slips] == [("left_waiting", 0, 15_000)]


def test_the_thing_to_work_on_is_what_cost_the_most_time():
    deck = stacked(nerts="KD AS", work="9S TD KS KC")
    soon = [(1000, 0, "flip"), (1500, 0, "9S>w1"), (2000, 0, "KD>w0")]
    found = reviewed(deck, [*soon, *flips(2500, 14, 700), (13_000, 0, "AS>c0")], flip=1)
    assert found.focus == "slow_nerts"


def test_a_hand_longer_than_any_table_allows_is_refused():
    with pytest.raises(NoSuchHand, match="too many to review"):
        reviewed(SPACE, flips(count=MOST_LINES + 1))
