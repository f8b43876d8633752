"""Limits per address. Each is sized so that a school class behind one address fits."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from ipaddress import IPv6Address
from math import ceil
from typing import NamedTuple

from aiohttp import web

from cheppalle.host.token_bucket import Rate, TokenBucket
from cheppalle.server.errors import HttpError
from cheppalle.server.hosting.hosting import Hosting
from cheppalle.server.limits.origins import client_address
from cheppalle.server.process import metrics


class Limit(NamedTuple):
    what: str
    rate: Rate


NEW_TABLES = Limit("new tables", Rate(per_second=1 / 10, at_once=100))
NEW_SOCKETS = Limit("new sockets", Rate(per_second=10, at_once=400))
WRONG_CODES = Limit("wrong codes", Rate(per_second=1 / 5, at_once=100))
RECORDS = Limit("downloads", Rate(per_second=2, at_once=100))
ENGINE_FILES = Limit("engine files", Rate(per_second=1, at_once=300))
PUZZLES = Limit("new sets of puzzles", Rate(per_second=1 / 20, at_once=40))
LISTS = Limit("lists", Rate(per_second=20, at_once=200))
QR_CODES = Limit("QR codes", Rate(per_second=2, at_once=100))
REQUESTS = Limit("requests", Rate(per_second=100, at_once=4_000))
MOST_SOCKETS = 200

_REMEMBERED_CODES = 500
_FORGOTTEN_AFTER_SECONDS = 3600


class Caller:
    """One address. This one is loopback, which has no limits."""

    def spend(self, limit: Limit) -> None:
        pass

    def try_code(self, code: str | None) -> bool:
        """Whether the try was counted as a wrong code."""
        return False

    def found_code(self, code: str) -> None:
        pass

    @contextmanager
    def socket(self) -> Iterator[None]:
        yield


class LimitedCaller(Caller):
    def __init__(self) -> None:
        self.sockets = 0
        self.seen_at = time.monotonic()
        self._buckets: dict[Limit, TokenBucket] = {}
        self._known_codes: dict[str, None] = {}

    def spend(self, limit: Limit) -> None:
        now = time.monotonic()
        if not self._buckets.setdefault(limit, TokenBucket(limit.rate, now)).spend(now):
            raise _too_many(limit.what, ceil(1 / limit.rate.per_second))

    def try_code(self, code: str | None) -> bool:
        """Paid for in advance, or a right guess would stand out from the refused ones.

        A code that has worked from here is free, so one guesser cannot lock out the class.
        """
        if code in self._known_codes:
            return False
        self.spend(WRONG_CODES)
        return True

    def found_code(self, code: str) -> None:
        self._buckets[WRONG_CODES].refund()
        self._known_codes[code] = None
        if len(self._known_codes) > _REMEMBERED_CODES:
            del self._known_codes[next(iter(self._known_codes))]

    @contextmanager
    def socket(self) -> Iterator[None]:
        if self.sockets >= MOST_SOCKETS:
            raise _too_many("open sockets", 10)
        self.spend(NEW_SOCKETS)
        self.sockets += 1
        try:
            yield
        finally:
            self.sockets -= 1


class AddressLimits:
    def __init__(self, hosting: Hosting) -> None:
        self._hosting = hosting
        self._callers: dict[object, LimitedCaller] = {}

    def caller(self, request: web.Request) -> Caller:
        address = client_address(request, self._hosting)
        if address and address.is_loopback:
            return Caller()
        # One subscriber has a whole /64.
        key = address.packed[:8] if isinstance(address, IPv6Address) else address
        caller = self._callers.setdefault(key, LimitedCaller())
        caller.seen_at = time.monotonic()
        return caller

    def forget_idle(self) -> None:
        oldest = time.monotonic() - _FORGOTTEN_AFTER_SECONDS
        self._callers = {k: c for k, c in self._callers.items() if c.sockets or c.seen_at > oldest}


def _too_many(what: str, seconds: int) -> HttpError:
    metrics.LIMITED.labels(what).inc()
    return HttpError(429, f"too many {what} from this address: wait a little", seconds)
