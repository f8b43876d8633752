"""Checks a record against the rules, line by line."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any

from cheppalle.rules.errors import (
    IllegalMove,
    InvalidNotation,
    InvalidRecord,
    InvalidRules,
    RecordProblem,
)
from cheppalle.rules.hand import Hand
from cheppalle.rules.match import Match
from cheppalle.rules.options import Handicap, Rules
from cheppalle.rules.record import Deal, Header, Line, Lineup, Place, Play, read_header, read_line


@dataclass
class Replay:
    match: Match
    hands: list[Hand] = field(default_factory=list)
    """Every hand dealt, each in its last position."""

    def summary(self) -> dict[str, Any]:
        """What `cheppalle replay --json` prints."""
        return {"hands": [hand_summary(hand) for hand in self.hands], **match_summary(self.match)}


def hand_summary(hand: Hand) -> dict[str, Any]:
    return {"ended": hand.ended, "scores": hand.scores(), "position": hand.position()}


def match_summary(match: Match) -> dict[str, Any]:
    return {
        "totals": match.totals,
        "winner": match.winner,
        "players": match.players,
        "pooled": match.rules.pooled(match.totals),
    }


def replay(lines: Iterable[str]) -> Replay:
    """Play a record through. Raises `InvalidRecord` or `IllegalMove`, naming the line."""
    hands: list[Hand] = []
    return Replay(follow_record(lines, hands.append), hands)


def follow_record(
    lines: Iterable[str], on_hand: Callable[[Hand], None], scores_kept: int | None = None
) -> Match:
    """Gives each hand, in its last position, to `on_hand`, and keeps none itself."""
    follower = RecordFollower(scores_kept)
    for text in lines:
        hand = follower.hand
        follower.add(text)
        if hand and follower.hand is not hand:
            on_hand(hand)
    match = follower.finish()
    if follower.hand:
        on_hand(follower.hand)
    return match


class RecordFollower:
    def __init__(self, scores_kept: int | None = None) -> None:
        self.match: Match | None = None
        self.hand: Hand | None = None
        self._scores_kept = scores_kept
        self._lines = 0

    def add(self, text: str) -> Line | None:
        """The line as accepted. None if it is blank, or of a kind that decides nothing."""
        self._lines += 1
        try:
            return self._follow(text.lstrip("\ufeff").strip())
        except IllegalMove as error:
            raise IllegalMove(error.fault, error.reason, self._lines) from None
        except ValueError as error:
            raise InvalidRecord(error, _problem_of(error), self._lines) from None

    def finish(self) -> Match:
        if self.match is None:
            raise InvalidRecord("the file is empty", "empty", 1)
        return self.match

    def _follow(self, text: str) -> Line | None:
        if not text:
            return None
        if self.match is None:
            self.match = _begin(header := read_header(text))
            return header
        match line := read_line(text):
            case Play():
                line.move = _play(self.hand, line)
            case Deal(deal=decks):
                self.hand = self.match.deal(decks)
                if self._scores_kept is not None:
                    self.match.forget_scores(self._scores_kept)
            case Lineup(lineup=places):
                _reseat(self.match, places, has_dealt=self.hand is not None)
            case Header():
                raise InvalidRecord("a second header: a record holds one match")
        return line


def _problem_of(error: ValueError) -> RecordProblem:
    if isinstance(error, InvalidRecord):
        return error.problem
    if isinstance(error, InvalidRules):
        return "rules"
    return "notation" if isinstance(error, InvalidNotation) else "line"


def _begin(header: Header) -> Match:
    rules = Rules.from_dict(header.rules)
    rules.check_seats(len(header.players))
    return Match(header.players, rules)


def _play(hand: Hand | None, line: Play) -> str:
    if hand is None:
        raise InvalidRecord("a move comes before the first deal")
    try:
        return hand.play(line.seat, line.move)
    except IllegalMove as error:
        reason = f"seat {line.seat} may not play {line.move.strip()}: {error}"
        raise IllegalMove(error.fault, reason) from None


def _reseat(match: Match, places: list[Place], *, has_dealt: bool) -> None:
    kept = [place.was for place in places if place.was is not None]
    if len(set(kept) & set(range(len(match.players)))) != len(kept):
        raise InvalidRecord("a lineup keeps a seat twice, or one that does not exist", "lineup")
    teams = match.rules.teams
    if teams and [place.was for place in places] != list(range(len(teams))):
        raise InvalidRecord("in a team match, a lineup keeps every seat in its place", "lineup")
    match.reseat([(place.name, place.was) for place in places])
    for seat, place in enumerate(places):
        if isinstance(place.scores, list):
            if has_dealt and len(place.scores) != match.hands_ended:
                raise InvalidRecord("a lineup's scores need one number for each hand", "lineup")
            match.restore_scores(seat, place.scores, place.wins or 0)
        if isinstance(place.handicap, dict):
            match.set_handicap(seat, Handicap.from_dict(place.handicap))
