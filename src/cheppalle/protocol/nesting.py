"""The limit on how deep a request may nest, checked before any parser recurses into it."""

import re
from itertools import accumulate

MOST_LEVELS = 32

# A string may lack its end, or each of its quotes would be scanned again as a start.
_ALL_BUT_BRACKETS = re.compile(rb'"(?:[^"\\]|\\.)*+"?|[^"\[\]{}]+', re.DOTALL)


def check_nesting(data: str | bytes) -> None:
    # Nearly every request is too short to need a look.
    if len(data) <= 2 * MOST_LEVELS:
        return
    if isinstance(data, str):
        data = data.encode(errors="replace")
    if data.count(b"[") + data.count(b"{") > MOST_LEVELS:
        steps = (1 if each in b"[{" else -1 for each in _ALL_BUT_BRACKETS.sub(b"", data))
        if any(depth > MOST_LEVELS for depth in accumulate(steps)):
            raise ValueError(f"it is nested more than {MOST_LEVELS} levels deep")
