"""What is written down when a hand ends. It names those who played, and never changes."""

from msgspec.structs import replace

from cheppalle.protocol.messages import Result, ResultLine
from cheppalle.rules.hand import Hand
from cheppalle.rules.match import Match
from cheppalle.rules.options import Rules
from cheppalle.table.log.entries import Occupant, Participant, SetAside, Summary


def result_of(number: int, match: Match, hand: Hand, players: list[Occupant]) -> Result:
    lines = _lines(players, [list(own) for own in zip(*match.scores, strict=True)], hand.rules)
    for line, layout in zip(lines, hand.layouts, strict=True):
        line.played, line.nerts, line.bonus = layout.played, len(layout.nerts), layout.bonus
    winners = [] if match.winner is None else hand.rules.side_of(match.winner)
    return Result(number, hand.rules, lines, match.over, winners, hand.ended, hand.caller)


def result_set_aside(number: int, kept: SetAside) -> Result:
    rules = Rules.from_dict(kept.rules)
    return Result(number, rules, _lines(kept.occupants, kept.scores, rules))


def _lines(players: list[Occupant], scores: list[list[int]], rules: Rules) -> list[ResultLine]:
    totals = [sum(own) for own in scores]
    return [
        ResultLine(p.player, p.member, p.name, p.back, p.leaving, own, total, side, level=p.level)
        for p, own, total, side in zip(players, scores, totals, rules.pooled(totals), strict=True)
    ]


def summary_after(before: Summary, result: Result) -> Summary:
    rules = result.rules
    players = {_identity(each): replace(each, total=None) for each in before.players}
    for seat, line in enumerate(result.players):
        earlier = players.get(_identity(line))
        players[_identity(line)] = Participant(
            line.name,
            line.member,
            line.member is None,
            [*(earlier.scores if earlier else []), line.scores[-1]],
            rules.terms(seat),
            line.pooled,
            rules.teams[seat] if rules.teams else None,
            seat in result.winners,
        )
    return Summary(list(players.values()), result.over, before.continues)


def _identity(each: Participant | ResultLine) -> int | str:
    return each.name if each.member is None else each.member
