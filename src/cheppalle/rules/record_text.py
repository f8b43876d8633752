"""The lines of a record's file, however an editor or a shell has saved it."""

import codecs
import io
import json
from collections.abc import Iterator

from cheppalle.rules.errors import InvalidRecord

LONGEST_LINE = 1_000_000
LARGEST_RECORD = 1_000_000_000

# No text has this character, so it can mark the line that cannot be decoded.
_UNDECODABLE = "\udfff"

codecs.register_error("cheppalle", lambda error: (_UNDECODABLE, getattr(error, "end", 0)))


def record_lines(binary: io.BufferedReader | io.BufferedRandom) -> Iterator[str]:
    """Line by line, so that size costs no memory."""
    encoding = json.detect_encoding(binary.peek(4))
    with io.TextIOWrapper(binary, encoding=encoding, errors="cheppalle") as text:
        size = 0
        for number, line in enumerate(iter(lambda: text.readline(LONGEST_LINE + 1), ""), 1):
            size += len(line)
            if problem := _problem(line, size):
                raise InvalidRecord(problem, "text", number)
            yield line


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
