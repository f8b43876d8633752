"""What is face down stays unsaid."""

from random import Random

from hypothesis import given, settings

from cheppalle import Hand, replay
from tests.support.decks import random_decks
from tests.support.random_play import players, random_move, seeds
from tests.support.table import Sim


def script_and_shown(decks, seed, steps):
    """Random moves, legal and not, and each deck's cards that were ever face up."""
    random, hand = Random(seed), Hand(decks)
    shown = [set() for _ in decks]
    script = []
    while True:
        for seen, layout in zip(shown, hand.layouts, strict=True):
            seen.update(card.name for card in layout.tops())
        if hand.ended or len(script) >= steps:
            return script, shown
        seat, move = random_move(hand, random)
        hand.play(seat, move)
        guess = f"{random.choice(decks[seat])}>w9"
        script += [(seat, move), (seat, guess)]


def with_hidden_cards_shuffled(deck, shown, random, keep_stock):
    places = [
        n for n, card in enumerate(deck) if card not in shown and not (keep_stock and n >= 17)
    ]
    swapped = dict(zip(places, random.sample(places, len(places)), strict=True))
    return [deck[swapped.get(n, n)] for n in range(len(deck))]


def bytes_sent(decks, script):
    sim = Sim(decks)
    guests = sim.start(len(decks))
    watcher = sim.join(watch=True)
    for seat, move in script:
        guests[seat].move(move)
        # Each arrival has the table send everyone a whole view.
        sim.join("Ugo").drop()
    return guests[0].frames, watcher.frames, sim.hand.ended or sim.record()


@given(players, seeds)
@settings(max_examples=10)
def test_shuffling_the_hidden_cards_changes_no_byte_sent(size, seed):
    decks, random = random_decks(size, seed), Random(seed)
    script, shown = script_and_shown(decks, seed, steps=20 + seed % 160)
    shuffled = [
        with_hidden_cards_shuffled(deck, shown[seat], random, keep_stock=seat == 0)
        for seat, deck in enumerate(decks)
    ]
    assert shuffled != decks
    assert bytes_sent(shuffled, script) == bytes_sent(decks, script)


def test_the_record_leaves_out_the_hand_in_play():
    sim = Sim()
    ada, bea = sim.start()
    for guest in (ada, bea) * 3:
        guest.move("stuck")
    after_first_hand = sim.record()
    sim.deal(ada, bea)
    ada.move("flip")
    assert sim.record() == after_first_hand
    assert [hand.ended for hand in replay(after_first_hand).hands] == ["blocked"]
