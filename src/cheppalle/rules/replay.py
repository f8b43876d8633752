"""Checks a record against the rules, line by line."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any

from cheppalle.rules.errors import IllegalMove, InvalidRecord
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
    match: Match | None = None
    hand: Hand | None = None
    for number, text in enumerate(lines, start=1):
        if not (text := text.lstrip("\ufeff").strip()):
            continue
        try:
            if match is None:
                match = _begin(read_header(text))
                continue
            line = read_line(text)
            latest = hand if line is None else _follow(match, hand, line)
        except IllegalMove as error:
            raise IllegalMove(error.fault, f"line {number}: {error}") from None
        except ValueError as error:
            raise InvalidRecord(f"line {number}: {error}") from None
        if hand and latest is not hand:
            on_hand(hand)
            if scores_kept is not None:
                match.forget_scores(scores_kept)
        hand = latest
    if match is None:
        raise InvalidRecord("line 1: the file is empty")
    if hand:
        on_hand(hand)
    return match


def _begin(header: Header) -> Match:
    rules = Rules.from_dict(header.rules)
    rules.check_seats(len(header.players))
    return Match(header.players, rules)


def _follow(match: Match, hand: Hand | None, line: Line) -> Hand | None:
    """Returns the latest hand."""
    match line:
        case Play(seat=seat, move=move):
            if hand is None:
                raise InvalidRecord("a move comes before the first deal")
            try:
                hand.play(seat, move)
            except IllegalMove as error:
                reason = f"seat {seat} may not play {move.strip()}: {error}"
                raise IllegalMove(error.fault, reason) from None
        case Deal(deal=decks):
            return match.deal(decks)
        case Lineup(lineup=places):
            _reseat(match, places, has_dealt=hand is not None)
        case Header():
            raise InvalidRecord("a second header: a record holds one match")
    return hand


def _reseat(match: Match, places: list[Place], *, has_dealt: bool) -> None:
    kept = [place.was for place in places if place.was is not None]
    if len(set(kept) & set(range(len(match.players)))) != len(kept):
        raise InvalidRecord("a lineup keeps a seat twice, or one that does not exist")
    teams = match.rules.teams
    if teams and [place.was for place in places] != list(range(len(teams))):
        raise InvalidRecord("in a team match, a lineup keeps every seat in its place")
    match.reseat([(place.name, place.was) for place in places])
    for seat, place in enumerate(places):
        if isinstance(place.scores, list):
            if has_dealt and len(place.scores) != match.hands_ended:
                raise InvalidRecord("a lineup's scores need one number for each hand")
            match.restore_scores(seat, place.scores)
        if isinstance(place.handicap, dict):
            match.set_handicap(seat, Handicap.from_dict(place.handicap))
