"""Rate limits, as token buckets."""

from typing import NamedTuple


class Rate(NamedTuple):
    per_second: float
    at_once: float


class TokenBucket:
    __slots__ = ("_checked_at", "_left", "_rate")

    def __init__(self, rate: Rate, now: float) -> None:
        self._rate = rate
        self._left = rate.at_once
        self._checked_at = now

    def refund(self) -> None:
        self._left += 1

    def spend(self, now: float) -> bool:
        per_second, at_once = self._rate
        left = self._left + (now - self._checked_at) * per_second
        if left > at_once:
            left = at_once
        elif left < 1:
            return False
        self._left, self._checked_at = left - 1, now
        return True
