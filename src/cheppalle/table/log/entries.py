"""The entries of a table's log. This is a stored format: add to it, and change nothing."""

from typing import Any, Literal

import msgspec
from msgspec import Struct

from cheppalle.rules.named_deals import NamedDeal


class Occupant(Struct, frozen=True, omit_defaults=True):
    """Who holds a seat. A bot has a level and no member; a bot standing in for a person, both."""

    player: int
    name: str
    back: int
    arrival: int
    """Version 1 had no members. This number, which no two people shared, is their id."""
    token_hash: str | None = None
    """Only in version 1."""
    level: int | None = None
    leaving: bool = False
    """Gives up the seat at the next deal: a hand in play is scored for all who were dealt in."""
    member: int | None = None
    owner: int | None = None
    """The member who gets this seat back by returning."""
    partner: int | None = None
    """A second member, who plays the same cards."""
    keeps_stock: bool = False
    """The seat's own person flips, and not their partner."""

    @property
    def people(self) -> list[int]:
        return [each for each in (self.member, self.partner) if each is not None]

    @property
    def identity(self) -> str:
        """Of the person, the pair or the bot, whatever the seat."""
        if self.member is None:
            return f"bot {self.player}"
        return "member " + "+".join(map(str, sorted(self.people)))


class Device(Struct, frozen=True, omit_defaults=True):
    token_hash: str
    added_by: str | None = None
    """Who has let another device in as this member, until this one has been told.

    It is empty for the operator's key.
    """


class Member(Struct, frozen=True, omit_defaults=True):
    """A person whom the table knows. A lower id is a longer standing."""

    id: int
    name: str
    first_name: str
    """Results from version 1, which have only names, belong to the member who first had one."""
    back: int
    devices: tuple[Device, ...] = ()
    """In the order in which they came."""
    barred: bool = False
    has_played: bool = False
    guest: bool = False
    handicap: dict[str, Any] = {}
    team: int | None = None
    """With `handicap`, what they had when they last left a seat."""
    emblem: str | None = None
    comfort: Literal["child", "relaxed"] | None = None

    @property
    def is_regular(self) -> bool:
        """A screen that was let in is a member with no name, and neither regular nor guest."""
        return bool(self.name) and not self.guest


class Customs(Struct, frozen=True, omit_defaults=True):
    """How the host likes the table run. Unlike the rules, these decide no score."""

    pause_on_drop: bool = False
    even_match: bool = False
    locked: bool = False
    name: str = ""
    listed: bool = False
    deal: NamedDeal | None = None
    """Chosen when the table is made, for good."""
    was_listed: bool | None = None
    """None before version 3."""
    take_turns: bool = True


class ResultByName(Struct, omit_defaults=True):
    """A match in brief, as version 1 kept it."""

    scores: dict[str, list[int]] = {}
    winners: list[str] = []
    terms: dict[str, tuple[int, int, int]] = {}
    """The Nerts pile, penalty and bonus that each player last had."""


class Participant(Struct, omit_defaults=True):
    """One person's or bot's part in a match."""

    name: str
    member: int | None
    bot: bool
    scores: list[int]
    terms: tuple[int, int, int]
    """The Nerts pile, penalty and bonus that they last had."""
    total: int | None = None
    """Their side's points after the latest hand, if they played it."""
    team: int | None = None
    won: bool = False
    partner: int | None = None
    hands_won: int = 0
    """Only where they decide the match."""


class Summary(Struct, omit_defaults=True):
    """A match in brief."""

    players: list[Participant] = []
    over: bool = False
    continues: int | None = None
    """The match that was set aside, whose hands this one includes."""


class Tally(Struct, frozen=True, omit_defaults=True):
    """What one person or bot has done in a match."""

    scores: tuple[int, ...] = ()
    """Of the hands that they played by themselves."""
    calls_ms: tuple[int, ...] = ()
    centre: int = 0
    aces: int = 0
    kings: int = 0
    races: int = 0


class SetAside(Struct):
    """A match that was ended early, as its last ended hand left it, so that this can be undone."""

    number: int
    rules: dict[str, Any]
    """For its next hand."""
    occupants: list[Occupant]
    scores: list[list[int]]
    """By seat, then by hand."""
    summary: Summary
    house_rules: dict[str, Any] | None = None
    """Before the match changed any seat's terms. With `tallies`, None before version 3."""
    tallies: dict[str, Tally] | None = None
    left_behind: dict[int, list[int]] = {}
    """The scores of the members who had given up a seat."""
    wins: list[int] = []
    wins_left_behind: dict[int, int] = {}
    """Of hands, by seat and by member, as with the scores."""


class Checkpoint(Struct, tag="checkpoint", omit_defaults=True, array_like=True):
    """All that outlives a match. It opens the log and each match, so loading starts at the last."""

    rules: dict[str, Any]
    occupants: list[Occupant] = []
    last_ids: list[int] = []
    era: int = 0
    arrivals: int = 0
    customs: Customs = Customs()
    number: int = 0
    """Of the match that it opens, from 1."""
    previous_by_name: ResultByName | None = None
    """Only in version 1."""
    previous: Summary | None = None
    """What the entries of the match before it add up to, so that standings need not fold them."""
    members: list[Member] | None = None
    """None in version 1."""
    set_aside: SetAside | None = None
    """Without `resumes`, only in version 2, where it outlasted other people's matches."""
    resumes: bool = False
    """The match that it opens is the one that was set aside."""
    partners_last_ids: list[int] = []


class Seated(Struct, tag="seated", array_like=True):
    """Only in version 1, where the seated people were all that a table knew."""

    occupants: list[Occupant]


class Reseated(Struct, tag="reseated", array_like=True):
    occupants: list[Occupant]
    rules: dict[str, Any]
    """With the handicaps and teams in the new order of the seats."""


class Enrolled(Struct, tag="enrolled", array_like=True):
    """A new member, or the new state of one."""

    member: Member


class Forgotten(Struct, tag="forgotten", array_like=True):
    member: int


class Paused(Struct, tag="paused", array_like=True):
    cause: Literal["asked", "dropped", "empty", "restart", "stalled"]
    members: list[int]
    """Whom it waits for."""


class Closed(Struct, tag="closed", array_like=True):
    """Back to the lobby. A hand in play is dropped."""

    sets_aside: bool


class Dealt(Struct, tag="dealt", array_like=True):
    decks: list[str]
    """Each deck's cards, separated by spaces."""


class Played(Struct, tag="played", array_like=True, omit_defaults=True, gc=False):
    ms: int
    seat: int
    move: str
    id: int | None
    by_partner: bool = False


class IdSpent(Struct, tag="declined", array_like=True, omit_defaults=True):
    """A refused move: its id is spent, even after a restart."""

    seat: int
    id: int
    by_partner: bool = False


class Beaten(Struct, tag="beaten", array_like=True):
    """A race lost. It changes no card, and is kept for the statistics."""

    ms: int
    seat: int
    card: str
    by: int
    margin_ms: int


class Resumed(Struct, tag="resumed", array_like=True):
    pass


class Ruled(Struct, tag="ruled", array_like=True):
    """New house rules, between matches."""

    rules: dict[str, Any]


class Customised(Struct, tag="customised", array_like=True):
    customs: Customs


Entry = (
    Checkpoint
    | Customised
    | Ruled
    | Seated
    | Reseated
    | Enrolled
    | Forgotten
    | Dealt
    | Played
    | IdSpent
    | Beaten
    | Paused
    | Resumed
    | Closed
)

encode_entry = msgspec.json.Encoder().encode
decode_entry = msgspec.json.Decoder(Entry).decode
