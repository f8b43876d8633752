"""The entries of a table's log. This is a stored format: add to it, and change nothing."""

from typing import Any

import msgspec
from msgspec import Struct


class Occupant(Struct, frozen=True, omit_defaults=True):
    """Who holds a seat. A bot has a level and no token; a bot standing in for a person, both."""

    player: int
    name: str
    back: int
    arrival: int
    """Orders the people for the role of host."""
    token_hash: str | None = None
    level: int | None = None
    leaving: bool = False
    """Gives up the seat at the next deal: a hand in play is scored for all who were dealt in."""


class Customs(Struct, frozen=True, omit_defaults=True):
    """How the host likes the table run. Unlike the rules, these are no part of a record."""

    pause_on_drop: bool = False
    even_match: bool = False


class Result(Struct, omit_defaults=True):
    """A match in brief, by players' names."""

    scores: dict[str, list[int]] = {}
    winners: list[str] = []
    terms: dict[str, tuple[int, int, int]] = {}
    """The Nerts pile, penalty and bonus that each player last had."""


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
    previous: Result | None = None
    """What the entries of the match before it add up to, so that standings need not fold them."""


class Seated(Struct, tag="seated", array_like=True):
    occupants: list[Occupant]


class Dealt(Struct, tag="dealt", array_like=True):
    decks: list[str]
    """Each deck's cards, separated by spaces."""


class Played(Struct, tag="played", array_like=True, gc=False):
    ms: int
    seat: int
    move: str
    id: int | None


class IdSpent(Struct, tag="declined", array_like=True):
    """A refused move: its id is spent, even after a restart."""

    seat: int
    id: int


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


Entry = Checkpoint | Customised | Ruled | Seated | Dealt | Played | IdSpent | Beaten | Resumed

encode_entry = msgspec.json.Encoder().encode
decode_entry = msgspec.json.Decoder(Entry).decode
