"""What the HTTP routes answer. docs/protocol.md describes each."""

from typing import Literal

from msgspec import Struct

Audience = Literal["internet", "lan", "local"]


class TableInfo(Struct):
    code: str
    link: str
    reach: Audience
    build: str


class Standing(Struct):
    name: str
    matches: int
    wins: int
    hands: int
    average: float
    best: int
    member: int
    bot: bool
    rating: int
    """Over all finished matches. Everyone starts at 1,000."""


class MatchPlayer(Struct):
    name: str
    average: float
    nerts_size: int
    penalty: int
    bonus: int
    member: int


class PastMatch(Struct):
    number: int
    began_at: int
    """Unix time."""
    winners: list[str]
    players: list[MatchPlayer]
    status: Literal["playing", "finished", "ended"]
    """A match is "ended" if it was stopped before its end."""


class HeadToHead(Struct):
    """Of the matches that two players finished as rivals, in how many each was ahead."""

    members: list[int]
    ahead: list[int]
    level: int


class Standings(Struct):
    players: list[Standing]
    matches: list[PastMatch]
    head_to_head: list[HeadToHead]
    evening: list[Standing]
    """As `players`, of the latest evening's matches alone."""


class Listing(Struct):
    """A table whose host has listed it."""

    code: str
    name: str
    players: list[str]
    """The people who are here."""
    free_seats: int
    bots: int
    """Whose seats can be taken too."""
    in_match: bool
    locked: bool


class HostingState(Struct):
    sharing: bool
    url: str | None
    problem: str | None
    install: str | None
    """The command that installs `cloudflared`, if it is missing."""
    addresses: list[str]


class StoredTable(Struct):
    """A table at which someone has sat, as the operator sees it."""

    code: str
    name: str
    members: list[str]
    played_at: int
    """The Unix time of its latest activity."""


class StoredTables(Struct):
    tables: list[StoredTable]
    more: bool
