"""Checks a record against the rules, line by line."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from cheppalle.rules.errors import IllegalMove, InvalidRecord
from cheppalle.rules.hand import Hand
from cheppalle.rules.match import Match
from cheppalle.rules.options import Handicap, Rules
from cheppalle.rules.record import Deal, Header, Line, Lineup, Play, read_line


@dataclass
class Replay:
    match: Match
    hands: list[Hand] = field(default_factory=list)
    """Every hand dealt, each in its last position."""

    def summary(self) -> dict[str, Any]:
        """What `cheppalle replay --json` prints."""
        return {
            "hands": [
                {"ended": hand.ended, "scores": hand.scores(), "position": hand.position()}
                for hand in self.hands
            ],
            "totals": self.match.totals,
            "winner": self.match.winner,
            "players": self.match.players,
            "pooled": self.match.rules.pooled(self.match.totals),
        }


def replay(lines: Iterable[str]) -> Replay:
    """Play a record through. Raises `InvalidRecord` or `IllegalMove`, naming the line."""
    played: Replay | None = None
    for number, text in enumerate(lines, start=1):
        if not (text := text.lstrip("\ufeff").strip()):
            continue
        try:
            line = read_line(text)
            if played is None:
                played = _begin(line)
            elif line is not None:
                _follow(played, line)
        except IllegalMove as error:
            raise IllegalMove(error.fault, f"line {number}: {error}") from None
        except ValueError as error:
            raise InvalidRecord(f"line {number}: {error}") from None
    if played is None:
        raise InvalidRecord("line 1: the file is empty")
    return played


def _begin(line: Line | None) -> Replay:
    if not isinstance(line, Header):
        raise InvalidRecord('a record begins with a header: {"cheppalle": 1, "players": [...]}')
    rules = Rules.from_dict(line.rules)
    rules.check_seats(len(line.players))
    return Replay(Match(line.players, rules))


def _follow(played: Replay, line: Line) -> None:
    match line:
        case Play(seat=seat, move=move):
            if not played.hands:
                raise InvalidRecord("a move comes before the first deal")
            try:
                played.hands[-1].play(seat, move)
            except IllegalMove as error:
                reason = f"seat {seat} may not play {move.strip()}: {error}"
                raise IllegalMove(error.fault, reason) from None
        case Deal(deal=decks):
            played.hands.append(played.match.deal(decks))
        case Lineup(lineup=places):
            kept = [place.was for place in places if place.was is not None]
            if len(set(kept) & set(range(len(played.match.players)))) != len(kept):
                raise InvalidRecord("a lineup keeps a seat twice, or one that does not exist")
            teams = played.match.rules.teams
            if teams and [place.was for place in places] != list(range(len(teams))):
                raise InvalidRecord("in a team match, a lineup keeps every seat in its place")
            played.match.reseat([(place.name, place.was) for place in places])
            for seat, place in enumerate(places):
                if isinstance(place.scores, list):
                    if played.hands and len(place.scores) != len(played.match.scores):
                        raise InvalidRecord("a lineup's scores need one number for each hand")
                    played.match.restore_scores(seat, place.scores)
                if isinstance(place.handicap, dict):
                    played.match.set_handicap(seat, Handicap.from_dict(place.handicap))
        case Header():
            raise InvalidRecord("a second header: a record holds one match")
