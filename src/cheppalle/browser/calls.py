"""What the page asks of the engine, and what a game answers. Times are in seconds."""

from typing import Any

from msgspec import Struct

from cheppalle.protocol.questions import AskReview, Question


class StoredEntry(Struct):
    at: int
    """Unix time."""
    body: str


class NewGame(Struct):
    rules: dict[str, Any] = {}
    deal: str | None = None
    deal_from: int = 1
    waited: float = 0
    """How much of the first countdown the page has shown while the engine started."""


class OpenGame(Struct, tag="game"):
    log: list[StoredEntry]
    new: NewGame | None = None
    """If the log is empty."""
    seed: int | None = None
    operator_key: str | None = None


class OpenPeer(Struct, tag="open"):
    peer: int


class Receive(Struct, tag="receive"):
    peer: int
    text: str


class SetHidden(Struct, tag="hidden"):
    peer: int
    is_hidden: bool


class ClosePeer(Struct, tag="close"):
    peer: int


class Committed(Struct, tag="committed"):
    length: int


class PauseGame(Struct, tag="pause"):
    """The page is about to sleep, or has lost its guests."""


class Wake(Struct, tag="wake"):
    pass


GameEvent = OpenGame | OpenPeer | Receive | SetHidden | ClosePeer | Committed | PauseGame | Wake


class TellGame(Struct, tag="event"):
    """It is answered with an `Outcome`."""

    game: str
    event: GameEvent
    now: float
    date: float
    """Unix time."""


class AskGame(Struct, tag="question"):
    game: str
    question: Question
    token: str | None


class ReadFile(Struct, tag="read"):
    """Its bytes come beside the call, as they do with an `AskReview`."""


class AskPuzzles(Struct, tag="puzzles"):
    seed: int


Call = TellGame | AskGame | ReadFile | AskReview | AskPuzzles


class GameSummary(Struct):
    """What home shows of a game, without starting the engine."""

    players: list[str]
    totals: list[int]
    has_dealt: bool
    is_unfinished: bool


class Commit(Struct):
    """Add these entries to the stored game, and then say `committed`."""

    entries: list[StoredEntry]
    needs_flush: bool
    summary: GameSummary


class Send(Struct):
    peers: list[int]
    text: str


class Outcome(Struct):
    commit: Commit | None
    sends: list[Send]
    closes: list[int]
    wake_at: float | None
    fault: str | None
