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
