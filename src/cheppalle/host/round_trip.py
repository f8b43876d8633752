"""Measures a peer's round trip with the host's own clock. No client is believed."""

from array import array
from random import SystemRandom

_SAMPLES = 12
_UNANSWERED = 4
_random = SystemRandom()


class RoundTrip:
    __slots__ = ("_samples", "_sent_at", "seconds")

    def __init__(self) -> None:
        self.seconds = 0.0
        self._samples = array("d")
        self._sent_at: dict[object, float] = {}

    def ping(self, now: float) -> int:
        """The id for a new ping. Nobody can answer it early, since nobody can guess it."""
        if len(self._sent_at) >= _UNANSWERED:
            del self._sent_at[next(iter(self._sent_at))]
        ping_id = _random.getrandbits(30)
        self._sent_at[ping_id] = now
        return ping_id

    def pong(self, ping_id: object, now: float) -> float | None:
        """When its ping was sent. Only the first answer to a recent ping counts."""
        sent_at = self._sent_at.pop(ping_id, None)
        if sent_at is None:
            return None
        samples = self._samples
        samples.append(now - sent_at)
        del samples[:-_SAMPLES]
        # The lower quartile: a few slow answers are a busy phone, not a long wire.
        self.seconds = sorted(samples)[len(samples) // 4]
        return sent_at
