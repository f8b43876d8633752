"""The coach's findings, and puzzles. docs/coach.md describes them."""

from typing import Literal

from msgspec import Struct

from cheppalle.protocol.steps import Cards

Habit = Literal["flipped_past", "buried", "left_waiting", "slow_nerts"]
Kind = Habit | Literal["watch_nerts", "fill_space", "make_space", "look_ahead"]
Focus = Kind | Literal["pace", "flip_pace"]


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
    kind: Kind
    puzzle: Puzzle | None = None
    cost: float = 0
    """The points of lead that it is expected to have lost."""


class Slip(Struct):
    habit: Habit
    ms: int
    card: str
    moves: list[str]
    played_ms: int | None
    kind: Kind
    cost: float = 0


Finding = Missed | Slip


class Account(Struct):
    """A hand's lead, in four parts that add up to it."""

    deal: float
    pace: float
    choices: float
    chance: float


class Run(Struct):
    """Cards played one after another, with no flip between."""

    ms: int
    moves: list[str]
    points: int


class Course(Struct):
    leads: list[float]
    """As if the hand had ended then, at even steps from the deal to `end_ms`."""
    end_ms: int
    turned_ms: int
    """The start of the stretch in which the lead moved most."""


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
    flip_seconds: float
    moves_per_minute: float
    races_won: int
    races_lost: int
    missed: list[Missed]
    slips: list[Slip]
    focus: Focus
    level: float | None
    """The level that this one hand suggests, if it ended and had the standard cards."""
    best: Run | None
    course: Course
    par: Par | None = None
    account: Account | None = None
    """Only if par was asked for."""
