"""The lines of a record's file, however an editor or a shell has saved it."""

import codecs
import io
from collections.abc import Iterator

from cheppalle.rules.errors import InvalidRecord

LONGEST_LINE = 1_000_000
LARGEST_RECORD = 1_000_000_000

# UTF-32 first: its little-endian mark begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_UNDECODABLE = "\udfff"

codecs.register_error("cheppalle", lambda error: (_UNDECODABLE, getattr(error, "end", 0)))


def record_lines(binary: io.BufferedReader | io.BufferedRandom) -> Iterator[str]:
    """Line by line, so that size costs no memory."""
    encoding = _encoding(binary.peek(4)[:4])
    with io.TextIOWrapper(binary, encoding=encoding, errors="cheppalle") as text:
        size = 0
        for number, line in enumerate(iter(lambda: text.readline(LONGEST_LINE + 1), ""), 1):
            size += len(line)
            if problem := _problem(line, size):
                raise InvalidRecord(f"line {number}: {problem}", "text")
            yield line


def _encoding(start: bytes) -> str:
    for mark, encoding in _MARKS:
        if start.startswith(mark):
            return encoding
    # A record begins with ASCII, so a zero beside it means UTF-16 with no mark.
    if start[:1].strip(b"\0") and start[1:2] == b"\0":
        return "utf-16-le"
    if start[:1] == b"\0" and start[1:2].strip(b"\0"):
        return "utf-16-be"
    return "utf-8"


def _problem(line: str, size: int) -> str | None:
    if "\0" in line:
        return "this is a binary file, not a record; if it is compressed, unpack it first"
    if _UNDECODABLE in line:
        return "this is not UTF-8 or UTF-16 text; if it is a record, save it as UTF-8"
    # An array is refused by name, whatever its length.
    if len(line) > LONGEST_LINE and not (size == len(line) and line.startswith("[")):
        return f"a line has at most {LONGEST_LINE:,} characters"
    if size > LARGEST_RECORD:
        return f"a record has at most {LARGEST_RECORD:,} characters"
    return None
