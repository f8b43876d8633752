"""What the server sends. docs/protocol.md describes each message."""

from typing import Literal

import msgspec
from msgspec import UNSET, Struct, UnsetType

from cheppalle.protocol.requests import Comfort, Emoji
from cheppalle.rules.errors import BrokenRule
from cheppalle.rules.hand import Ending
from cheppalle.rules.options import Rules

Phase = Literal["lobby", "countdown", "playing", "paused", "scored", "finished"]

PauseCause = Literal["asked", "dropped", "empty", "restart", "stalled"]

WaitReason = Literal["no_regular", "locked", "new_device", "removed"]

RefusalCode = (
    BrokenRule
    | Literal["beaten", "not_a_move", "not_playing", "old_era", "watching", "too_many_moves"]
    | Literal["partner_first", "partners_stock"]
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
    "name_taken",
    "seat_taken",
    "seats_changed",
    "declined",
    "bad_device_code",
    "signed_out",
    "not_allowed",
    "too_many_members",
    "failed",
    "reloading",
]


class Welcome(Struct, tag="welcome"):
    seat: int | None
    token: str | None
    last_id: int


class Person(Struct):
    """One of a pair."""

    member: int
    name: str
    emblem: str


class PersonView(Person):
    here: bool
    ready: bool
    comfort: Comfort | None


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
    member: int | None = None
    owner: int | None = None
    """The member who gets this seat back by returning."""
    emblem: str = ""
    comfort: Comfort | None = None
    learning: bool = False
    partner: int | None = None
    pair: list[PersonView] | UnsetType = UNSET
    stock_holder: int | UnsetType = UNSET
    """Of a pair. While they are not here, the other flips."""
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
    member: int | None = None
    wants: int | None = None
    """The player whose seat is promised to them."""
    away: bool = False
    learning: bool = False


class MemberView(Struct):
    member: int
    name: str
    back: int
    here: bool
    barred: bool
    guest: bool


class KnockView(Struct):
    knock: int
    name: str
    member: int | None
    """Who they say that they are; null for a newcomer."""
    barred: bool


class PauseView(Struct):
    cause: PauseCause
    seats: list[int]
    """Whom it is for."""


AwardKind = Literal[
    "comeback",
    "quickest_call",
    "most_races",
    "best_hand",
    "most_calls",
    "most_centre",
    "most_kings",
    "most_aces",
    "steadiest",
    "own_best_hand",
    "own_calls",
    "own_races",
    "own_aces",
    "own_centre",
    "own_hands",
]


class Award(Struct):
    """Nobody in the match did as well, unless its kind begins with `own`."""

    kind: AwardKind
    value: int


class CloseRace(Struct):
    ms: int
    card: str
    winner: int
    loser: int
    margin_ms: int


class ResultLine(Struct):
    player: int
    member: int | None
    name: str
    back: int
    left: bool
    scores: list[int]
    total: int
    pooled: int
    """The points of their side, which without teams are their own."""
    played: int | None = None
    nerts: int = 0
    bonus: int = 0
    emblem: str = ""
    level: int | None = None
    award: Award | None = None
    """Once the match is over."""
    wins: int = 0
    """The hands that its side has won, where those decide the match."""
    partner: int | None = None
    pair: list[Person] | UnsetType = UNSET
    """`name` then has both names."""


class Result(Struct):
    """The match as it stood when its latest hand ended. Nothing that happens later changes it."""

    match: int
    rules: Rules
    players: list[ResultLine]
    over: bool = False
    winners: list[int] = []
    ended: Ending | None = None
    caller: int | None = None
    """With `winners`, a place in `players`."""
    closest_race: CloseRace | None = None
    """Of the latest hand."""


class SetAsideView(Struct):
    hands: int
    players: list[str]


class OwnCards(Struct):
    stock: list[str]
    waste: list[str]


class View(Struct, tag="view", kw_only=True):
    phase: Phase
    era: int
    last_id: int = 0
    totals: list[int]
    pooled: list[int]
    """For each seat, its side's total."""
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
    wins: list[int] = []
    """By seat, in a match that goes by hands won, from its first deal."""
    take_turns: bool = True
    queue: list[int] = []
    """The members who come in at the end of a match, the first first."""
    match: int
    name: str = ""
    locked: bool = False
    listed: bool = False
    deal: str | None = None
    deal_from: int | UnsetType = UNSET
    hand_ms: int | UnsetType = UNSET
    """With a named deal, how long the hand has been in play."""
    missing: list[int] = []
    """The seats that are not connected, and are waited for."""
    awaited: list[int] = []
    """With no regular here, the absent members without whom the guests cannot play."""
    screens: list[int] = []
    """The watchers that have no name."""
    members: list[MemberView] = []
    member: int | None = None
    devices: int = 0
    removable_devices: int = 0
    """Those that this one can sign out."""
    device_added_by: str | None = None
    """Who has let another device in as this member; empty for the operator's key."""
    is_host: bool = False
    host_name: str | None = None
    operator: bool = False
    knocks: list[KnockView] = []
    pause: PauseView | UnsetType = UNSET
    result: Result | UnsetType = UNSET
    set_aside: SetAsideView | UnsetType = UNSET
    resumes: bool | UnsetType = UNSET
    """The countdown is to a hand that was paused."""
    countdown_ms: int | UnsetType = UNSET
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
    member: int | UnsetType = UNSET
    move: str
    shows: str | UnsetType = UNSET


class MoveRefused(Struct, tag="refused"):
    id: int
    reason: str
    code: RefusalCode
    by: int | UnsetType = UNSET
    margin_ms: int | UnsetType = UNSET


class Reached(Struct, tag="reached", gc=False):
    seat: int
    card: str | None
    to: str
    way: int
    ms: int | UnsetType = UNSET
    """A bot's hand says once where it is going, and how long that will take."""


class Flipping(Struct, tag="flipping"):
    """The partner's flip is on its way. It waits for any play of the card that it will cover."""


class Raced(Struct, tag="raced"):
    card: str
    winner: int
    loser: int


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


class Roster(Struct, tag="roster"):
    name: str
    locked: bool
    members: list[MemberView]


class Knocking(Struct, tag="knocking"):
    name: str
    member: int | None
    barred: bool
    approvers: list[str]
    """Those who are here and could answer."""
    reason: WaitReason
    founder: str | None
    """Whose table it is: the longest-standing regular."""


class NewTable(Struct, tag="new_table"):
    code: str


class DeviceCode(Struct, tag="device_code"):
    code: str
    seconds: int


class Echoed(Struct, tag="echoed"):
    id: int


class Error(Struct, tag="error"):
    reason: str
    code: ErrorCode
    member: int | UnsetType = UNSET
    """With `name_taken`, who has it."""


Message = (
    Welcome
    | View
    | Moved
    | MoveRefused
    | Reached
    | Flipping
    | Raced
    | Reacted
    | Readied
    | Lag
    | Ping
    | Roster
    | Knocking
    | NewTable
    | DeviceCode
    | Echoed
    | Error
)

encode_message = msgspec.json.Encoder().encode
decode_message = msgspec.json.Decoder(Message).decode


class RequestRefused(Exception):
    """A request that the table turns down with an `error`."""

    def __init__(self, code: ErrorCode, reason: str, member: int | UnsetType = UNSET) -> None:
        super().__init__(reason)
        self.message = Error(reason, code, member)
