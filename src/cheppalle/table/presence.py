"""Whether a seat's person is really there."""

from dataclasses import dataclass
from math import inf

AWAY_SECONDS = 30.0


@dataclass(slots=True)
class Presence:
    connected: bool = False
    ready: bool = False
    walked_off: bool = False
    """Found away, and silent since. The table neither waits for them nor leaves them in charge."""
    reacted_at: float = -inf
    renames: int = 0
    round_trip: float = 0.0
    shown_lag_ms: int = 0
    active_at: float = -inf
    lost_at: float = -inf

    def restart_clock(self, now: float) -> None:
        self.active_at = self.lost_at = now

    def set_connected(self, connected: bool, now: float) -> None:
        if self.connected and not connected:
            self.lost_at = now
        self.connected = connected

    def away_at(self, *, declared: bool) -> float:
        """When this seat becomes away. Waiting with "stuck" declared is not doing nothing."""
        idle_since = inf if declared else self.active_at
        gone_since = inf if self.connected else self.lost_at
        return min(idle_since, gone_since) + AWAY_SECONDS
