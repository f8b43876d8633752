"""What is written down when a hand ends. It names those who played, and never changes."""

from msgspec.structs import replace

from cheppalle.protocol.messages import Result, ResultLine
from cheppalle.rules.hand import Hand
from cheppalle.rules.match import Match
from cheppalle.rules.options import Rules
from cheppalle.table.log.entries import Occupant, Participant, SetAside, Summary


def result_of(number: int, match: Match, hand: Hand, occupants: list[Occupant]) -> Result:
    scores = zip(*match.scores, strict=True)
    lines = [
        replace(
            _line(each, list(own)),
            played=layout.played,
            nerts=len(layout.nerts),
            bonus=layout.bonus,
        )
        for each, own, layout in zip(occupants, scores, hand.layouts, strict=True)
    ]
    winners = [] if match.winner is None else hand.rules.side_of(match.winner)
    return Result(number, hand.rules, lines, match.over, winners, hand.ended, hand.caller)


def result_set_aside(number: int, kept: SetAside) -> Result:
    lines = [_line(each, own) for each, own in zip(kept.occupants, kept.scores, strict=True)]
    return Result(number, Rules.from_dict(kept.rules), lines)


def _line(each: Occupant, scores: list[int]) -> ResultLine:
    who = each.player, each.member, each.name, each.back
    return ResultLine(*who, each.leaving, scores, level=each.level)


def summary_after(before: Summary, result: Result) -> Summary:
    rules = result.rules
    totals = rules.pooled([sum(line.scores) for line in result.players])
    players = {_identity(each): replace(each, total=None) for each in before.players}
    for seat, line in enumerate(result.players):
        earlier = players.get(_identity(line))
        players[_identity(line)] = Participant(
            line.name,
            line.member,
            line.member is None,
            [*(earlier.scores if earlier else []), line.scores[-1]],
            rules.terms(seat),
            totals[seat],
            rules.teams[seat] if rules.teams else None,
            seat in result.winners,
        )
    return Summary(list(players.values()), result.over, before.continues)


def _identity(each: Participant | ResultLine) -> int | str:
    return each.name if each.member is None else each.member


def set_aside(result: Result, occupants: list[Occupant], summary: Summary) -> SetAside:
    rules = result.rules.after_hand([line.scores[-1] for line in result.players])
    scores = [line.scores for line in result.players]
    return SetAside(result.match, rules.to_dict(), occupants, scores, summary)
