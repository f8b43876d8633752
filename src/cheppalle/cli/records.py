"""Reading a record's file, for any command."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from cheppalle.cli.output import fail
from cheppalle.rules.errors import IllegalMove, InvalidRecord
from cheppalle.rules.record_text import record_lines


def lines_of(file: Path) -> Iterator[str]:
    with open(sys.stdin.fileno() if str(file) == "-" else file, "rb") as binary:
        yield from record_lines(binary)


@contextmanager
def failing_for(file: Path) -> Iterator[None]:
    try:
        yield
    except IllegalMove as error:
        fail(f"{file}: {error}", 1)
    except InvalidRecord as error:
        fail(f"{file}: {error}", 2)
    except BrokenPipeError:
        raise
    except OSError as error:
        fail(f"cannot read {file}: {error.strerror}", 2)
