"""The record of a match: its kinds of line, and how each is written and read."""

import re
from collections.abc import Iterable
from typing import Annotated, Any

import msgspec
from msgspec import UNSET, Meta, Struct, UnsetType

from cheppalle.rules.errors import InvalidRecord, quoted
from cheppalle.rules.options import MAX_PLAYERS, MIN_PLAYERS

FORMAT = 1
_SEATS = Meta(min_length=MIN_PLAYERS, max_length=MAX_PLAYERS)
_SHAPE = "a record has one whole JSON object on each line"
_HEADER = 'a record begins with a header, {"cheppalle": 1, "players": [...]}'


class Header(Struct):
    cheppalle: int
    players: Annotated[list[str], _SEATS]
    rules: dict[str, Any] = {}
    deal_name: Any = UNSET
    deal_from: Any = UNSET
    """With `deal_name`, only a label: the decks are in the record, so neither is checked."""


class Deal(Struct):
    deal: list[list[str]]


class Play(Struct, kw_only=True):
    ms: Annotated[float, Meta(ge=0)] = 0
    seat: int
    move: str


class Place(Struct):
    name: str
    was: int | None = None
    """The seat whose points this player keeps; null for a newcomer."""
    scores: list[int] | UnsetType = UNSET
    """Of each hand so far, for someone who has come back to the match."""
    handicap: dict[str, Any] | UnsetType = UNSET
    wins: int | UnsetType = UNSET
    """With `scores`, the hands that they had won, where those decide the match."""


class Lineup(Struct):
    """The players changed between two hands."""

    lineup: Annotated[list[Place], _SEATS]


class RaceResult(Struct):
    ms: int
    card: str
    winner: int
    loser: int
    margin_ms: int


class Race(Struct):
    """For statistics: the moves alone decide the match."""

    race: RaceResult


class Backs(Struct):
    """For a replay's looks: each seat's back from the next deal on."""

    backs: list[Annotated[int, Meta(ge=0, lt=MAX_PLAYERS)]]


class Members(Struct):
    """Each seat's member from the next deal on. It goes into a table's steps, and into no file."""

    members: list[int | None]
    partners: list[int | None] = []


Line = Header | Deal | Play | Lineup | Race | Backs | Members

_KIND_BY_KEY: dict[str, type[Line]] = {
    "deal": Deal,
    "move": Play,
    "seat": Play,
    "cheppalle": Header,
    "lineup": Lineup,
}


def write_line(line: Line) -> bytes:
    return msgspec.json.format(msgspec.json.encode(line), indent=0) + b"\n"


def write_lines(lines: Iterable[Line]) -> bytes:
    return b"".join(map(write_line, lines))


def read_header(text: str) -> Header:
    """The first line. If it is no header, the error says what the file seems to be."""
    if text.startswith("["):
        raise InvalidRecord(
            f"this is a JSON array, and {_SHAPE}: `jq -c '.[]' FILE` makes one", "json"
        )
    if re.fullmatch(r'\{\s*("cheppalle"[^{}]*[,\[])?', text):
        raise InvalidRecord(
            f"this JSON is pretty-printed, and {_SHAPE}: `jq -c . FILE` makes one", "json"
        )
    if not text.startswith("{"):
        raise InvalidRecord(
            f"{quoted(text)} is not a whole line of JSON: {_HEADER}, with no title", "header"
        )
    line = read_line(text)
    if not isinstance(line, Header):
        raise InvalidRecord(_HEADER, "header")
    return line


def read_line(text: str) -> Line | None:
    """One line of a record, or None for a kind that this version does not know."""
    try:
        fields = msgspec.json.decode(text)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        raise InvalidRecord(f"{quoted(text.strip())} is not a whole line of JSON", "json") from None
    if not isinstance(fields, dict):
        raise InvalidRecord(f"{quoted(text.strip())} is not a JSON object", "json")
    kind = next((kind for key, kind in _KIND_BY_KEY.items() if key in fields), None)
    if kind is None:
        return None
    if kind is Header:
        _check_header(fields)
    try:
        return msgspec.convert(fields, kind)
    except msgspec.ValidationError as error:
        raise InvalidRecord(f"not a valid {kind.__name__.lower()}: {error}") from None


def _check_header(fields: dict[str, Any]) -> None:
    # The version first: a later format may differ in everything else.
    version, players = fields["cheppalle"], fields.get("players")
    if version is True or version not in (FORMAT, str(FORMAT), str(float(FORMAT))):
        raise InvalidRecord(
            f"the record has format version {quoted(version)}, "
            f"and this Cheppalle reads version {FORMAT}",
            "version",
        )
    fields["cheppalle"] = FORMAT
    if isinstance(players, list) and len(players) < MIN_PLAYERS:
        raise InvalidRecord(
            f"the record has {'one player' if players else 'no players'}, and a match needs "
            f"{MIN_PLAYERS} to {MAX_PLAYERS}: it may be of a lobby, saved before the first deal",
            "players",
        )
