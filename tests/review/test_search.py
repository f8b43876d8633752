"""The coach's search and advice, held against the rules themselves."""

from copy import deepcopy
from functools import cache
from itertools import combinations
from random import Random

import pytest

from cheppalle import Hand, IllegalMove, Rules
from cheppalle.bots.bot import Bot
from cheppalle.bots.characters import Character
from cheppalle.bots.simulation import moves_of
from cheppalle.review.coach import review
from cheppalle.review.puzzles import WANTED, mining
from cheppalle.review.ways import every_way, known_to
from tests.support.decks import layout, position, random_decks
from tests.support.records import record_of_hand

CASES = [(0, {}), (1, {}), (2, {"flip": 1}), (3, {"runs_to_space": True, "work_piles": 3})]
each_case = pytest.mark.parametrize("case", range(len(CASES)))


@cache
def played(case):
    seed, options = CASES[case]
    decks, rules = random_decks(3, seed), Rules(**options)
    bots = [Bot(Character.of_level(1)) for _ in decks]
    moves = moves_of(Hand(decks, rules), bots, Random(seed))
    return decks, rules, [(round(1000 * at), seat, str(move)) for at, seat, move in moves]


def until(case, ms):
    """The hand then, and the cards that seat 0 has had on top of its waste."""
    decks, rules, moves = played(case)
    hand, seen = Hand(decks, rules), set()
    for _, seat, move in (each for each in moves if each[0] <= ms):
        hand.play(seat, move)
        seen.update(hand.layouts[0].waste[-1:])
    return hand, seen


def by_brute_force(hand, seen, moves_left):
    own = hand.layouts[0]
    cards = [own.nerts[-1], *(c for pile in own.work for c in pile), *seen & {*own.waste[-1:]}]
    places = ["c", *(f"w{n}" for n in range(len(own.work)))]
    tried = cards if moves_left > 1 else cards[:1]
    after = deepcopy(hand)
    for move in ["flip", *(f"{card.name}>{place}" for card in tried for place in places)]:
        try:
            after.play(0, move)
        except IllegalMove:
            continue
        if move.startswith(cards[0].name):
            yield (move,)
        elif moves_left > 1:
            yield from ((move, *rest) for rest in by_brute_force(after, seen, moves_left - 1))
        after = deepcopy(hand)


@each_case
def test_the_search_finds_what_brute_force_finds(case):
    lengths = set()
    for ms in [ms for ms, seat, _ in played(case)[2] if seat == 0][:60:2]:
        hand, seen = until(case, ms)
        if hand.ended or not hand.layouts[0].nerts:
            break
        every = set(by_brute_force(hand, seen, 3))
        needless = {
            way
            for way in every
            for length in range(len(way) - 1)
            for fewer in combinations(way[:-1], length)
            if (*fewer, way[-1]) in every
        }
        found = every_way(known_to(hand, 0, seen), hand.rules, 3)
        assert {tuple(map(str, way)) for way in found} == every - needless
        lengths |= set(map(len, found))
    assert len(lengths) > 1


def findings(decks, rules, moves):
    text = record_of_hand(decks, moves, **rules.to_dict())
    found = review(text.splitlines(), 1, 0, with_par=False)
    return found.missed, found.slips


@each_case
def test_all_advice_is_legal_at_its_moment(case):
    missed, slips = findings(*played(case))
    ways = [(m, way) for m in missed for way in m.ways] + [(s, s.moves) for s in slips]
    for finding, way in ways:
        hand, _ = until(case, finding.ms)
        for move in way:
            hand.play(0, move)
        assert way[-1].startswith(finding.card)
    assert len(ways) > 1


def test_advice_is_the_same_when_the_hidden_cards_are_shuffled():
    count = 0
    for case in range(len(CASES)):
        decks, rules, moves = played(case)
        moves = moves[: len(moves) // 2]
        hand, shown = Hand(decks, rules), [set() for _ in decks]
        for _, seat, move in [(0, 0, None), *moves]:
            if move:
                hand.play(seat, move)
            for cards, own in zip(shown, hand.layouts, strict=True):
                cards.update(own.nerts[-1:], own.waste[-1:], *own.work)
        shuffled = []
        for deck, cards in zip(decks, shown, strict=True):
            hidden = sorted(set(deck) - {card.name for card in cards})
            others = dict(zip(hidden, Random(case).sample(hidden, len(hidden)), strict=True))
            shuffled.append([others.get(card, card) for card in deck])
        assert shuffled != decks
        found = findings(decks, rules, moves)
        assert found == findings(shuffled, rules, moves)
        count += len(found[0])
    assert count > 0


def test_each_puzzle_is_solved_by_its_moves_and_by_no_fewer():
    puzzles = next(filter(None, mining(7)))
    lengths = [length for length, count in WANTED.items() for _ in range(count)]
    assert [len(each.moves) for each in puzzles] == lengths
    for puzzle in puzzles:
        own = puzzle.cards.seats[puzzle.seat]
        seat = layout(own.nerts_top, map(" ".join, own.work), waste=own.waste_top or "")
        hand = position(seat, centre=map(" ".join, puzzle.cards.centre))
        if len(puzzle.moves) > 1:
            fewer = by_brute_force(hand, set(seat.waste), len(puzzle.moves) - 1)
            assert [way for way in fewer if "flip" not in way] == []
        for move in puzzle.moves:
            hand.play(0, move)
        assert hand.layouts[0].nerts == []
