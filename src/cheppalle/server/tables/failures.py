"""Remembers requests that broke a table, so that a client which resends one cannot do it again."""

import msgspec

from cheppalle.protocol.requests import Request

REMEMBERED_SECONDS = 300.0


class Failures:
    def __init__(self) -> None:
        self._until: dict[tuple[str, bytes], float] = {}

    def add(self, code: str, request: Request, now: float) -> None:
        self._until = {key: until for key, until in self._until.items() if until > now}
        self._until[code, msgspec.json.encode(request)] = now + REMEMBERED_SECONDS

    def has(self, code: str, request: Request, now: float) -> bool:
        return bool(self._until) and self._until.get((code, msgspec.json.encode(request)), 0) > now
