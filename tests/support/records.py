"""A short record, and its lines."""

import json

from tests.support.quick_hands import LOSES, WINS

HEADER = {"cheppalle": 1, "players": ["Zoë", "[b]\x1b"], "rules": {"nerts_size": 1, "target": 1}}
DEAL = {"deal": [WINS, LOSES]}
MOVES = [
    {"ms": 5, "seat": 1, "move": "flip"},
    {"ms": 9, "seat": 0, "move": "AS>c7"},
    {"note": "a kind of line that readers skip"},
    {"ms": 20, "seat": 0, "move": "call"},
]


def text_of(*lines):
    return "".join(json.dumps(line, ensure_ascii=False) + "\n" for line in lines)


RECORD = text_of(HEADER, DEAL, *MOVES)

# Each is refused: its lines, the line that is named, and the kind of fault.
BAD_RECORDS = [
    ([HEADER, DEAL, {"seat": 0, "move": "8S>x0"}], 3, "notation"),
    ([HEADER, DEAL, MOVES[0], DEAL], 4, "hand_in_play"),
    ([HEADER | {"rules": {"teams": [7]}}, DEAL], 1, "rules"),
    ([HEADER, DEAL, MOVES[-1]], 3, "nerts_left"),
    ([HEADER, *MOVES], 2, "line"),
    ([DEAL, *MOVES], 1, "header"),
    ([HEADER | {"cheppalle": 2}], 1, "version"),
    ([], 1, "empty"),
]


def record_of_hand(decks, moves, **rules):
    """`moves` are (ms, seat, move)."""
    header = {"cheppalle": 1, "players": [f"P{n}" for n in range(len(decks))], "rules": rules}
    plays = ({"ms": ms, "seat": seat, "move": str(move)} for ms, seat, move in moves)
    return text_of(header, {"deal": decks}, *plays)
