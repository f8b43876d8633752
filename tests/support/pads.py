"""Matches played by the Python rules, with what people would count after each hand."""

from random import Random
from typing import Any

from cheppalle import Hand, Handicap, Match, Rules
from tests.support.decks import random_decks

MOST_HANDS = 8
MOST_MOVES = 600


def _play(hand: Hand, random: Random) -> None:
    """Nobody calls at once, so that several can have emptied their piles."""
    seats = range(len(hand.layouts))
    for _ in range(random.randrange(MOST_MOVES)):
        seat = random.choice(seats)
        moves = [each for each in hand.legal_moves(seat) if ">" in each or each == "flip"]
        if moves:
            hand.play(seat, random.choice([each for each in moves if ">c" in each] or moves))
    if out := [seat for seat in seats if not hand.layouts[seat].nerts]:
        hand.play(random.choice(out), "call")
    while not hand.ended:
        for seat in seats:
            hand.play(seat, "stuck")


def _counted(hand: Hand) -> dict[str, Any]:
    piles = zip(hand.centre.piles, hand.centre.owners, strict=True)
    kings = [owners[-1] for pile, owners in piles if pile[-1].name[0] == "K"]
    counts = [
        {"centre": each.played, "nerts": len(each.nerts), "kings": kings.count(seat)}
        for seat, each in enumerate(hand.layouts)
    ]
    return {"counts": counts} | ({} if hand.caller is None else {"caller": hand.caller})


def pad_case(seed: int) -> dict[str, Any]:
    random = Random(seed)
    names = list("ABCDEF"[: random.randint(2, 6)])
    options = {
        "target": random.choice([1, 5, 30]),
        "hands": random.choice([None, None, 1, 3]),
        "hands_to_win": random.choice([None, None, 2]),
        "nerts_size": random.choice([1, 3, 13]),
        "penalty": random.randint(0, 3),
        "call_bonus": random.choice([0, 7]),
        "king_bonus": random.choice([0, 5]),
        "floor_zero": random.random() < 0.4,
    }
    spared = [random.random() < 0.2 for _ in names]
    handicaps = tuple(Handicap(penalty=0 if each else None) for each in spared)
    match, hands, after = Match(names, Rules(**options, handicaps=handicaps)), [], []
    while not match.over and len(hands) < MOST_HANDS:
        _play(hand := match.deal(random_decks(len(names), random.random())), random)
        hands.append(_counted(hand))
        verdict = {"totals": match.totals, "over": match.over, "winner": match.winner}
        after.append({"scores": hand.scores(), **verdict})
    pad = {"names": names, "rules": options, "no_penalty": spared, "hands": hands}
    return {"pad": pad, "after": after}
