"""What the server sends. docs/protocol.md describes each message."""

from typing import Literal

import msgspec
from msgspec import UNSET, Struct, UnsetType

from cheppalle.protocol.requests import Emoji
from cheppalle.rules.errors import BrokenRule
from cheppalle.rules.hand import Ending
from cheppalle.rules.options import Rules

Phase = Literal["lobby", "countdown", "playing", "paused", "scored", "finished"]

RefusalCode = (
    BrokenRule
    | Literal["beaten", "not_a_move", "not_playing", "old_era", "watching", "too_many_moves"]
)

ErrorCode = Literal[
    "bad_message",
    "bad_name",
    "bad_rules",
    "join_first",
    "already_joined",
    "unknown_token",
    "unknown_table",
    "replaced",
    "removed",
    "host_only",
    "seated_only",
    "table_full",
    "not_now",
    "no_such_player",
    "too_fast",
    "storage",
    "restarting",
    "moved",
    "unreadable",
    "join_timeout",
    "too_many_changes",
]


class Welcome(Struct, tag="welcome"):
    seat: int | None
    token: str | None
    last_id: int


class SeatView(Struct):
    name: str
    connected: bool
    player: int
    """Names this player for as long as they sit here; seat numbers shift when someone leaves."""
    back: int
    bot: bool
    level: int | None
    ready: bool
    leaving: bool
    lag_ms: int
    away: bool
    """Not connected, or connected and found idle."""
    nerts: int | UnsetType = UNSET
    nerts_top: str | UnsetType | None = UNSET
    work: list[list[str]] | UnsetType = UNSET
    stock: int | UnsetType = UNSET
    waste: int | UnsetType = UNSET
    waste_top: str | UnsetType | None = UNSET
    stuck: bool | UnsetType = UNSET
    played: int | UnsetType = UNSET
    bonus: int | UnsetType = UNSET


class WatcherView(Struct):
    watcher: int
    name: str
    waiting: bool
    """Has asked for a seat at the next deal."""


class OwnCards(Struct):
    stock: list[str]
    waste: list[str]


class View(Struct, tag="view", kw_only=True):
    phase: Phase
    era: int
    last_id: int = 0
    totals: list[int]
    winner: int | None
    seats: list[SeatView]
    seat: int | None = None
    watcher: int | None = None
    host: int | None
    watchers: list[WatcherView]
    rules: Rules
    scores: list[list[int]]
    may_go_on: bool
    pause_on_drop: bool
    even_match: bool
    level_change: int
    match: int
    countdown_ms: int | UnsetType = UNSET
    paused_by: int | UnsetType = UNSET
    centre: list[list[str]] | UnsetType = UNSET
    owners: list[list[int]] | UnsetType = UNSET
    rotations: int | UnsetType = UNSET
    agreements: int | UnsetType = UNSET
    ended: Ending | UnsetType | None = UNSET
    caller: int | UnsetType | None = UNSET
    own: OwnCards | UnsetType = UNSET


class Moved(Struct, tag="moved", kw_only=True, gc=False):
    seat: int
    id: int | UnsetType = UNSET
    move: str
    shows: str | UnsetType = UNSET


class MoveRefused(Struct, tag="refused"):
    id: int
    reason: str
    code: RefusalCode
    by: int | UnsetType = UNSET
    margin_ms: int | UnsetType = UNSET


class Reacted(Struct, tag="reacted"):
    seat: int
    emoji: Emoji


class Readied(Struct, tag="readied"):
    seat: int
    ready: bool


class Lag(Struct, tag="lag"):
    seat: int
    ms: int


class Ping(Struct, tag="ping", gc=False):
    id: int


class Error(Struct, tag="error"):
    reason: str
    code: ErrorCode


Message = Welcome | View | Moved | MoveRefused | Reacted | Readied | Lag | Ping | Error

encode_message = msgspec.json.Encoder().encode
decode_message = msgspec.json.Decoder(Message).decode


class RequestRefused(Exception):
    """A request that the table turns down with an `error`."""

    def __init__(self, code: ErrorCode, reason: str) -> None:
        super().__init__(reason)
        self.message = Error(reason, code)
