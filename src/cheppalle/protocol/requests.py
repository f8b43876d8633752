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


class Join(Struct, tag="join"):
    name: str | None = None
    token: str | None = None
    watch: bool = False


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


class Remove(Struct, tag="remove"):
    player: int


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
    """An absent person's seat goes to a watcher: the same person, on another device."""

    player: int
    watcher: int


class Configure(Struct, tag="configure"):
    pause_on_drop: bool | None = None
    even_match: bool | None = None
    rules: dict[str, Any] | None = None


class React(Struct, tag="react"):
    emoji: Emoji


HostRequest = AddBot | SetLevel | Remove | StandIn | GiveSeat | Configure
Request = Join | Ready | Play | Pong | GoOn | Pause | Leave | Rename | Sit | React | HostRequest

decode_request = msgspec.json.Decoder(Request).decode
