"""What the page asks of the engine, and what a table answers. Times are in seconds."""

from typing import Any

from msgspec import Struct

from cheppalle.protocol.messages import Message
from cheppalle.protocol.requests import Request


class StoredEntry(Struct):
    at: int
    """Unix time."""
    body: str


class OpenGame(Struct, tag="open"):
    log: list[StoredEntry]
    now: float
    rules: dict[str, Any] = {}
    """For a new game, whose log is empty."""
    deal: str | None = None
    deal_from: int = 1
    waited: float = 0
    """How much of the first countdown the page has shown while the engine started."""
    seed: int | None = None


class Receive(Struct, tag="receive"):
    request: Request
    now: float


class SetVisible(Struct, tag="visible"):
    visible: bool
    now: float


class Wake(Struct, tag="wake"):
    now: float


class AskRecord(Struct, tag="record"):
    log: list[StoredEntry]
    match: int
    as_steps: bool = False


class AskStandings(Struct, tag="standings"):
    log: list[StoredEntry]
    as_csv: bool = False


class ReadFile(Struct, tag="read"):
    """Its bytes come beside the call."""


class AskReview(Struct, tag="review"):
    """The record's bytes come beside the call."""

    hand: int
    seat: int
    with_par: bool


class AskPuzzles(Struct, tag="puzzles"):
    seed: int


Question = AskRecord | AskStandings | ReadFile | AskReview | AskPuzzles
Call = OpenGame | Receive | SetVisible | Wake | Question


class GameSummary(Struct):
    """What home shows of a game, without starting the engine."""

    players: list[str]
    totals: list[int]
    has_dealt: bool
    is_unfinished: bool


class Outcome(Struct):
    """Store `entries`, only then deliver `messages`, and wake the table."""

    entries: list[str]
    messages: list[Message]
    wake_at: float | None
    ends_hand: bool
    summary: GameSummary
