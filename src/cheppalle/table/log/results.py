"""What is written down when a hand ends. It names those who played, and never changes."""

from msgspec import UNSET
from msgspec.structs import replace

from cheppalle.protocol.messages import Result, ResultLine
from cheppalle.rules.hand import Hand
from cheppalle.rules.match import Match
from cheppalle.rules.options import Rules
from cheppalle.table.log.emblems import emblem_of, pair_of, title_of
from cheppalle.table.log.entries import Member, Occupant, Participant, SetAside, Summary


def result_of(number: int, match: Match, hand: Hand, players: list[Occupant]) -> Result:
    lines = _lines(players, [list(own) for own in zip(*match.scores, strict=True)], hand.rules)
    for line, layout, wins in zip(lines, hand.layouts, match.wins, strict=True):
        line.wins = wins
        line.played, line.nerts, line.bonus = layout.played, len(layout.nerts), layout.bonus
    winners = [] if match.winner is None else hand.rules.side_of(match.winner)
    return Result(number, hand.rules, lines, match.over, winners, hand.ended, hand.caller)


def result_set_aside(number: int, kept: SetAside) -> Result:
    rules = Rules.from_dict(kept.rules)
    lines = _lines(kept.occupants, kept.scores, rules)
    for line, wins in zip(lines, kept.wins, strict=False):
        line.wins = wins
    return Result(number, rules, lines)


def add_people(result: Result, players: list[Occupant], members: dict[int, Member]) -> None:
    for line, occupant in zip(result.players, players, strict=True):
        line.name, line.emblem = title_of(occupant, members), emblem_of(occupant, members)
        line.partner, line.pair = occupant.partner, pair_of(occupant, members) or UNSET


def _lines(players: list[Occupant], scores: list[list[int]], rules: Rules) -> list[ResultLine]:
    totals = [sum(own) for own in scores]
    return [
        ResultLine(p.player, p.member, p.name, p.back, p.leaving, own, total, side, level=p.level)
        for p, own, total, side in zip(players, scores, totals, rules.pooled(totals), strict=True)
    ]


def summary_after(before: Summary, result: Result) -> Summary:
    rules = result.rules
    players = {_key(each.member, each.name): replace(each, total=None) for each in before.players}
    for seat, line in enumerate(result.players):
        people: list[tuple[int | None, str]] = [(p.member, p.name) for p in line.pair or ()]
        for member, name in people or [(line.member, line.name)]:
            earlier = players.get(_key(member, name))
            players[_key(member, name)] = Participant(
                name,
                member,
                member is None,
                [*(earlier.scores if earlier else []), line.scores[-1]],
                rules.terms(seat),
                line.pooled,
                rules.teams[seat] if rules.teams else None,
                seat in result.winners,
                line.member if member == line.partner and people else line.partner,
                line.wins,
            )
    return Summary(list(players.values()), result.over, before.continues)


def _key(member: int | None, name: str) -> int | str:
    return name if member is None else member
