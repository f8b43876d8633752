"""A record that has been checked, told so that a page can draw it. One JSON object a line."""

from msgspec import UNSET, Struct, UnsetType

from cheppalle.rules.errors import BrokenRule, RecordProblem
from cheppalle.rules.hand import Ending
from cheppalle.rules.options import Rules


class SeatCards(Struct):
    nerts: int
    nerts_top: str | None
    work: list[list[str]]
    stock: int
    waste: int
    waste_top: str | None
    stuck: bool
    played: int
    bonus: int


class Cards(Struct):
    """With the fields of a view."""

    centre: list[list[str]]
    owners: list[list[int]]
    seats: list[SeatCards]


class HandStep(Struct, tag="hand"):
    rules: Rules
    players: list[str]
    backs: list[int]
    members: list[int | None]
    partners: list[int | None]
    """Null for a bot, and for everyone in a file."""
    totals: list[int]
    pooled: list[int]
    """Each seat's own points before the hand, and its side's."""
    cards: Cards


class MoveStep(Struct, tag="move"):
    ms: int
    seat: int
    move: str
    shows: str | UnsetType = UNSET
    cards: Cards | UnsetType = UNSET
    """After a stuck agreement, which a page cannot follow by itself."""


class RaceStep(Struct, tag="race"):
    ms: int
    card: str
    winner: int
    loser: int
    margin_ms: int


class EndStep(Struct, tag="end"):
    """A hand that the record leaves in play has none."""

    ended: Ending
    scores: list[int]
    totals: list[int]
    pooled: list[int]
    over: bool
    winners: list[int]


class RecordRefusal(Struct, tag="refusal"):
    """The last line, if the file is refused. What came before it counts for nothing."""

    line: int
    problem: RecordProblem | BrokenRule
    reason: str


Step = HandStep | MoveStep | RaceStep | EndStep | RecordRefusal
