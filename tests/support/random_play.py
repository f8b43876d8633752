"""Random rules and random play, for property tests."""

from dataclasses import fields

from hypothesis import strategies as st

from cheppalle import Handicap, Rules
from cheppalle.rules.cards import DECK

players = st.integers(2, 6)
seeds = st.integers(0, 2**32)

_SPACES = [{}, {}, {"runs_to_space": True}, {"nerts_to_space": True}]
_SWITCHES = [each.name for each in fields(Rules) if each.default is False]
_TEAMS = {4: [[], [0, 0, 1, 1]], 6: [[], [0, 0, 0, 1, 1, 1], [0, 0, 1, 1, 2, 2]]}


def random_rules(random, size):
    if random.random() < 0.25:
        return Rules()
    return Rules(
        nerts_size=random.randint(1, 26),
        work_piles=random.randint(1, 6),
        flip=random.randint(1, 3),
        penalty=random.randint(0, 10),
        call_bonus=random.randint(0, 50),
        king_bonus=random.randint(0, 50),
        handicaps=tuple(_random_handicap(random) for _ in range(random.randint(0, size))),
        teams=tuple(random.sample(teams := random.choice(_TEAMS.get(size, [[]])), len(teams))),
        **{name: random.random() < 0.4 for name in _SWITCHES if not name.endswith("_space")},
        **random.choice(_SPACES),
    )


def _random_handicap(random):
    return Handicap(
        nerts_size=random.choice([None, random.randint(1, 26)]),
        penalty=random.choice([None, random.randint(0, 10)]),
        bonus=random.randint(0, 50),
    )


def every_move(rules):
    targets = ["c", *(f"w{pile}" for pile in range(rules.work_piles + 1))]
    card_moves = [f"{card}>{target}" for card in DECK for target in targets]
    return ["flip", "stuck", "unstuck", "call", *card_moves]


def random_move(hand, random):
    """A legal (seat, move), weighted so that hands get somewhere and also meet agreements."""
    seat = random.randrange(len(hand.layouts))
    moves = hand.legal_moves(seat)
    weights = [6 if ">c" in move else 0.3 if move in ("unstuck", "call") else 1 for move in moves]
    return seat, random.choices(moves, weights)[0]
