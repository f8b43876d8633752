"""The coach's findings, and puzzles. docs/coach.md describes them."""

from typing import Literal

from msgspec import Struct

from cheppalle.protocol.steps import Cards

Habit = Literal["flipped_past", "buried", "left_waiting", "slow_nerts"]
Focus = Habit | Literal["watch_nerts", "make_space", "look_ahead", "pace"]


class Puzzle(Struct):
    cards: Cards
    seat: int
    moves: list[str]
    """One of the shortest ways to play the Nerts card."""


class Missed(Struct):
    """A way to play the Nerts card that was let go."""

    ms: int
    card: str
    moves: list[str]
    shows: list[str | None]
    """The waste's top card after each move."""
    ways: list[list[str]]
    """Every way, with no needless move."""
    opens_space: bool
    played_ms: int | None
    """When the card was played after all."""
    puzzle: Puzzle | None = None


class Slip(Struct):
    habit: Habit
    ms: int
    card: str
    moves: list[str]
    played_ms: int | None


class Par(Struct):
    """What `expert` makes of this deal in this seat, at its player's pace."""

    score: float
    low: int
    high: int
    """Eight runs in ten lie from `low` to `high`."""
    lead: float
    runs: int


class Review(Struct):
    score: int
    lead: float
    card_seconds: float
    moves_per_minute: float
    races_won: int
    races_lost: int
    missed: list[Missed]
    slips: list[Slip]
    focus: Focus
    level: float | None
    """The level that this one hand suggests, if it ended and had the standard cards."""
    par: Par | None = None
