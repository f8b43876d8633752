"""What the HTTP routes answer. docs/protocol.md describes each."""

from typing import Literal

from msgspec import Struct

Reach = Literal["internet", "lan", "local"]


class TableInfo(Struct):
    code: str
    link: str
    reach: Reach
    build: str


class Standing(Struct):
    name: str
    matches: int
    wins: int
    hands: int
    average: float
    best: int


class MatchPlayer(Struct):
    name: str
    average: float
    nerts_size: int
    penalty: int
    bonus: int


class PastMatch(Struct):
    number: int
    began_at: int
    """Unix time."""
    winners: list[str]
    players: list[MatchPlayer]


class Standings(Struct):
    players: list[Standing]
    matches: list[PastMatch]
