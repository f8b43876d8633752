"""The time, as the parts of a table know it."""

from dataclasses import dataclass


@dataclass(slots=True)
class Clock:
    now: float
    """Of the event being handled, in seconds. Only `Table` sets it."""
