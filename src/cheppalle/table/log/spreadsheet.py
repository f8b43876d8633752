"""The standings as a CSV file."""

import csv
import re
from collections.abc import Iterator
from io import StringIO

from cheppalle.protocol.answers import Standings

_FIGURES = ("matches", "wins", "hands", "average", "best")


def csv_lines(standings: Standings) -> Iterator[str]:
    # Without the mark, Excel reads UTF-8 as the local code page.
    yield "\ufeff" + _line("name", *_FIGURES)
    for each in standings.players:
        yield _line(_as_text(each.name), *(getattr(each, name) for name in _FIGURES))


def _line(*cells: object) -> str:
    csv.writer(text := StringIO()).writerow(cells)
    return text.getvalue()


def _as_text(name: str) -> str:
    """A spreadsheet would run it as a formula, also after a `;` where that is the separator."""
    return re.sub(r"(^|;\s*)(?=[=+\-@])", r"\1'", name)
