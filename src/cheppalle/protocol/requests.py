"""What a client may send. docs/protocol.md describes each message."""

from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from cheppalle.bots.pace import HIGHEST_LEVEL, LOWEST_LEVEL

DEFAULT_LEVEL = 3

Level = Annotated[int, Meta(ge=LOWEST_LEVEL, le=HIGHEST_LEVEL)]
# The largest whole number that JavaScript and both databases hold exactly.
MoveId = Annotated[int, Meta(ge=1, le=2**53 - 1)]
Emoji = Literal["👏", "😂", "😱", "😤", "🔥", "🍋"]
Emblem = Literal["lemon", "sun", "fish", "flower", "cat", "boat", "bird", "moon"]
Comfort = Literal["child", "relaxed"]


class Join(Struct, tag="join"):
    name: str | None = None
    token: str | None = None
    watch: bool = False
    unique: bool = False
    """Refuse a name that is taken, rather than number it."""
    member: int | None = None
    """Ask to be let in as this member."""
    device_code: str | None = None
    key: str | None = None
    """The operator's. A wrong one counts for nothing."""
    look: bool = False
    """Only ask for the roster."""
    unless_in_use: bool = False
    """Refuse a token that another socket is using, rather than replace that socket."""


class AddBot(Struct, tag="add_bot"):
    level: Level = DEFAULT_LEVEL


class Ready(Struct, tag="ready"):
    ready: bool = True


class Play(Struct, tag="move", gc=False):
    id: MoveId
    move: str
    era: int | None = None


class Pong(Struct, tag="pong", gc=False):
    id: int | str | float | None = None


class GoOn(Struct, tag="go_on"):
    """Stop waiting for those who are not ready."""


class Pause(Struct, tag="pause"):
    pass


class Leave(Struct, tag="leave"):
    pass


class Rename(Struct, tag="rename"):
    name: str
    unique: bool = False


class SetEmblem(Struct, tag="set_emblem"):
    emblem: Emblem


class SetComfort(Struct, tag="set_comfort"):
    """A kinder seat: a handicap and hints. The host may name someone else's."""

    comfort: Comfort | None
    player: int | None = None
    member: int | None = None
    """In place of `player`, for one of a pair."""


class Remove(Struct, tag="remove"):
    """Names one of the three."""

    player: int | None = None
    watcher: int | None = None
    member: int | None = None


class Readmit(Struct, tag="readmit"):
    member: int


class SetGuest(Struct, tag="set_guest"):
    member: int
    guest: bool


class TakeGuests(Struct, tag="take_guests"):
    """With no regular here, send all the guests to a table that this one has just made."""

    code: Annotated[str, Meta(pattern=r"^[0-9A-Z]{6}\Z")]


class SitOut(Struct, tag="sit_out"):
    """Give up a seat, or the wish for one, and stay. The host may name someone else's."""

    player: int | None = None


class Answer(Struct, tag="answer"):
    knocks: list[int]
    admit: bool


class LinkDevice(Struct, tag="link_device"):
    pass


class KeepDevices(Struct, tag="keep_devices"):
    """This device has been told of a new one, and lets it be."""


class SignOut(Struct, tag="sign_out"):
    devices: Literal["others", "this"] = "others"


class EndMatch(Struct, tag="end_match"):
    match: int | None = None
    """The match that is meant, so that a late request cannot end the next one."""


class ResumeMatch(Struct, tag="resume_match"):
    pass


class Here(Struct, tag="here"):
    """Someone who was found away is back."""


class Learn(Struct, tag="learn"):
    """The sender is in the lesson, and must not be dealt in; or has left it."""

    learning: bool = True


class Echo(Struct, tag="echo"):
    id: MoveId


class SetLevel(Struct, tag="set_level"):
    player: int
    level: Level


class Sit(Struct, tag="sit"):
    player: int | None = None
    """The bot whose seat is wanted; null for a free seat."""


class StandIn(Struct, tag="stand_in"):
    """A bot plays an absent person's seat until they return."""

    player: int
    level: Level = DEFAULT_LEVEL


class GiveSeat(Struct, tag="give_seat"):
    """An absent person's seat is lent to a watcher, until they return."""

    player: int
    watcher: int


class Pair(Struct, tag="pair"):
    """That member becomes the partner of that seat's person. With no seat, their pair parts."""

    member: int
    player: int | None = None


class PairUp(Struct, tag="pair_up"):
    """As `Pair`, for the sender's own member."""

    player: int | None = None


class DrawPartners(Struct, tag="draw_partners"):
    pass


class SwapStock(Struct, tag="swap_stock"):
    member: int
    """Who is to hold it, so that both partners asking at once do not undo each other."""


class Configure(Struct, tag="configure"):
    pause_on_drop: bool | None = None
    even_match: bool | None = None
    take_turns: bool | None = None
    locked: bool | None = None
    listed: bool | None = None
    name: str | None = None
    rules: dict[str, Any] | None = None
    players: list[int] | None = None
    """The seats that `rules` was written for, so that a handicap cannot land on someone else."""


class React(Struct, tag="react"):
    emoji: Emoji


class Follow(Struct, tag="follow"):
    """Ask for the messages that are only for show."""

    hands: bool = False
    races: bool = False


class Reach(Struct, tag="reach", gc=False):
    """Where the player's hand is. It may be dropped at any step of its way."""

    card: Annotated[str, Meta(max_length=2)] | None = None
    """Null when the hand has let go."""
    to: Annotated[str, Meta(pattern=r"^(c|c1?[0-9]|c2[0-3]|w[0-5])\Z")] = "c"
    way: Annotated[int, Meta(ge=0, le=100)] = 0
    """How far it has come from the card's own pile, in hundredths."""


SeatRequest = AddBot | SetLevel | StandIn | GiveSeat | Pair | DrawPartners
HostRequest = SeatRequest | Remove | Readmit | SetGuest | Configure | EndMatch | ResumeMatch
PlayerRequest = Ready | Play | GoOn | Pause | React
OwnChoice = Sit | SitOut | Rename | SetEmblem | SetComfort | PairUp | SwapStock
DeviceRequest = LinkDevice | KeepDevices | SignOut
VisitorRequest = OwnChoice | DeviceRequest | Leave | TakeGuests | Answer | Here | Learn | Echo
Request = Join | Pong | Follow | Reach | PlayerRequest | VisitorRequest | HostRequest

decode_request = msgspec.json.Decoder(Request).decode
