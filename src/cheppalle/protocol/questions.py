"""What can be asked of a table's past. With no `match`, it is about the current or last one."""

from msgspec import Struct


class AskRecord(Struct, tag="record"):
    match: int | None = None


class AskSteps(Struct, tag="steps"):
    match: int | None = None


class AskReview(Struct, tag="review"):
    hand: int
    """Counted from 1."""
    seat: int
    with_par: bool
    match: int | None = None


class AskStandings(Struct, tag="standings"):
    pass


class AskSpreadsheet(Struct, tag="spreadsheet"):
    pass


Question = AskRecord | AskSteps | AskReview | AskStandings | AskSpreadsheet
