"""What a host knows of one connection, and the limits that it must keep."""

from typing import Literal

import msgspec

from cheppalle.host.round_trip import RoundTrip
from cheppalle.host.token_bucket import Rate, TokenBucket
from cheppalle.protocol.messages import Error
from cheppalle.protocol.nesting import check_nesting
from cheppalle.protocol.requests import Request, decode_request

LARGEST_REQUEST = 4096
# About a hundred views. A driver closes a peer that is this far behind: it has stopped reading.
LARGEST_BACKLOG = 256 * 1024
MESSAGES = Rate(per_second=40, at_once=120)
REACHES = Rate(per_second=10, at_once=4)
# Past this many dropped, the peer is read no faster, so that a flood of them costs little.
DROPPED_REACHES = Rate(per_second=100, at_once=500)


class PeerState:
    __slots__ = (
        "challenged_at",
        "dropped_reaches",
        "early",
        "heard_at",
        "is_hidden",
        "is_reachable",
        "join_by",
        "messages",
        "opened_at",
        "reaches",
        "reported_trip",
        "round_trip",
        "stage",
    )

    def __init__(self, now: float, join_by: float) -> None:
        self.stage: Literal["outside", "inside", "closing"] = "outside"
        self.opened_at = self.heard_at = now
        self.join_by = join_by
        self.early: list[Request] = []
        """A `join`, and what has followed it, while the driver claims the table."""
        self.challenged_at: float | None = None
        """When it was asked to show that it is alive, before the table is taken over for it."""
        self.is_hidden = False
        self.is_reachable = True
        """As the table was last told."""
        self.round_trip = RoundTrip()
        self.reported_trip = 0.0
        self.messages = TokenBucket(MESSAGES, now)
        self.reaches = TokenBucket(REACHES, now)
        self.dropped_reaches = TokenBucket(DROPPED_REACHES, now)


def decoded(data: str | bytes) -> Request | Error:
    try:
        if len(data) > LARGEST_REQUEST:
            raise ValueError(f"it has more than {LARGEST_REQUEST} bytes")
        check_nesting(data)
        request: Request = decode_request(data)
    except (ValueError, msgspec.DecodeError) as error:
        return Error(f"not a valid message: {error}"[:200], "bad_message")
    return request
