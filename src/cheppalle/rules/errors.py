"""What the rules refuse. "Cannot be read" and "is not legal here" are different errors."""

import json
from typing import Literal

BrokenRule = Literal[
    "hand_over",
    "hand_in_play",
    "match_over",
    "not_playable",
    "covered",
    "no_centre_pile",
    "no_such_pile",
    "same_pile",
    "does_not_build",
    "space_from_work",
    "space_for_nerts",
    "nothing_to_flip",
    "already_stuck",
    "not_stuck",
    "nerts_left",
]
RecordProblem = Literal[
    "text", "empty", "json", "header", "version", "players", "rules", "notation", "line", "lineup"
]


class InvalidNotation(ValueError):
    """Text that is not a card, a move or a deck."""


class InvalidRules(ValueError):
    """A rule option that is unknown or out of range."""


class Refusal(ValueError):
    """`line` counts a record's lines from 1, and is 0 outside a record."""

    reason: str
    line: int

    def __str__(self) -> str:
        return f"line {self.line}: {self.reason}" if self.line else self.reason


class InvalidRecord(Refusal):
    """A file that is not the record of a match. `problem` names the kind of fault."""

    def __init__(self, reason: object = "", problem: RecordProblem = "line", line: int = 0) -> None:
        self.reason, self.problem, self.line = str(reason), problem, line


class IllegalMove(Refusal):
    """A well-formed move that the rules forbid here. `fault` names the broken rule."""

    def __init__(self, fault: BrokenRule, reason: str, line: int = 0) -> None:
        self.fault, self.reason, self.line = fault, reason, line


def quoted(value: object) -> str:
    """Someone's input, short and on one line, for an error message."""
    try:
        text = repr(value) if isinstance(value, str) else json.dumps(value, default=repr)
    except RecursionError:
        return "a deeply nested value"
    return text if len(text) <= 40 else text[:37] + "..."
