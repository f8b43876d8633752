"""What a table remembers of its matches."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import combinations, pairwise
from statistics import fmean
from typing import NamedTuple
from zlib import crc32

from msgspec.structs import replace

from cheppalle.protocol.answers import HeadToHead, MatchPlayer, PastMatch, Standing, Standings
from cheppalle.table.log import version_1
from cheppalle.table.log.entries import Checkpoint, Entry, Member, Participant, Summary
from cheppalle.table.log.state import State

# Bots, and people who left before there were members, are known by name alone. Each name gets a
# number from here up, which no member will ever reach.
FIRST_ID_BY_NAME = 10**9


class _Played(NamedTuple):
    number: int
    began_at: int
    over: bool
    players: dict[int, Participant]


def standings_of(checkpoints: Sequence[tuple[int, Entry]], latest: Iterable[Entry]) -> Standings:
    """From the dated checkpoints, and the log since the last. Only ended hands count."""
    state = State.fold(latest)
    dated = [(at, each) for at, each in checkpoints if isinstance(each, Checkpoint)]
    summaries = [
        (opening.number, at, _summary_before(following))
        for (at, opening), (_, following) in pairwise(dated)
        if opening.number < state.match_number
    ]
    summaries += [
        (c.number, at, state.summary) for at, c in dated if c.number == state.match_number
    ]
    continued = {summary.continues for _, _, summary in summaries}
    matches = [
        _Played(number, at, summary.over, _by_member(summary.players, state.members))
        for number, at, summary in summaries
        if summary.players and number not in continued
    ]
    parts: dict[int, list[Participant]] = defaultdict(list)
    for match in matches:
        for member, participant in match.players.items():
            parts[member].append(participant)
    players = [_standing(member, own) for member, own in parts.items()]
    playing = state.match_number if state.match_is_open else None
    return Standings(
        sorted(players, key=lambda each: (-each.wins, -each.average)),
        [_past_match(match, is_playing=match.number == playing) for match in matches],
        _head_to_head(matches),
    )


def _summary_before(checkpoint: Checkpoint) -> Summary:
    by_name = checkpoint.previous_by_name
    return version_1.summary_of(by_name) if by_name else checkpoint.previous or Summary()


def _by_member(players: list[Participant], members: dict[int, Member]) -> dict[int, Participant]:
    """Under the names that the members have now."""
    found: dict[int, Participant] = {}
    for each in players:
        heirs = (m for m in members.values() if m.first_name == each.name and not each.bot)
        member = members[each.member] if each.member in members else next(heirs, None)
        key = member.id if member else FIRST_ID_BY_NAME + crc32(each.name.encode()) % 10**9
        scores = (found[key].scores if key in found else []) + each.scores
        found[key] = replace(each, name=member.name if member else each.name, scores=scores)
    return found


def _standing(member: int, parts: list[Participant]) -> Standing:
    scores = [score for each in parts for score in each.scores]
    wins, latest = sum(each.won for each in parts), parts[-1]
    figures = len(parts), wins, len(scores), _average(scores), max(scores)
    return Standing(latest.name, *figures, member, latest.bot)


def _past_match(match: _Played, *, is_playing: bool) -> PastMatch:
    return PastMatch(
        match.number,
        match.began_at,
        [each.name for each in match.players.values() if each.won],
        [MatchPlayer(p.name, _average(p.scores), *p.terms, n) for n, p in match.players.items()],
        "finished" if match.over else "playing" if is_playing else "ended",
    )


def _head_to_head(matches: list[_Played]) -> list[HeadToHead]:
    pairs: dict[tuple[int, int], HeadToHead] = {}
    for match in matches:
        ends = [(n, p.total, p.team) for n, p in match.players.items() if p.total is not None]
        for (one, total, team), (other, others_total, others_team) in combinations(sorted(ends), 2):
            if match.over and (team is None or team != others_team):
                pair = pairs.setdefault((one, other), HeadToHead([one, other], [0, 0], 0))
                if total == others_total:
                    pair.level += 1
                else:
                    pair.ahead[others_total > total] += 1
    return list(pairs.values())


def _average(scores: list[int]) -> float:
    return round(fmean(scores), 2)
