"""What a table remembers of its matches."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations, product
from statistics import fmean
from zlib import crc32

from msgspec.structs import replace

from cheppalle.protocol.answers import HeadToHead, MatchPlayer, PastMatch, Standing, Standings
from cheppalle.table.log import version_1
from cheppalle.table.log.entries import Checkpoint, Entry, Member, Participant, Summary
from cheppalle.table.log.ratings import Finish, Ratings
from cheppalle.table.log.state import State

# Bots, and people who left before there were members, are known by name alone. Each name gets a
# number from here up, which no member will ever reach.
FIRST_ID_BY_NAME = 10**9
# Only the list is cut short. Every match counts in the sums, and has its record.
MOST_MATCHES_LISTED = 1_000
# Matches that began further apart than this belong to different evenings.
EVENING_GAP_SECONDS = 6 * 3600


@dataclass(slots=True)
class _Sums:
    name: str
    bot: bool
    best: int
    matches: int = 0
    wins: int = 0
    hands: int = 0
    points: int = 0


class StandingsBuilder:
    """Takes a table's checkpoints, the newest first, and keeps only sums of the ended hands."""

    def __init__(self, latest: State) -> None:
        self._members = latest.members
        self._playing = latest.match_number if latest.match_is_open else None
        self._summary = latest.summary
        """Of the match that the next checkpoint opens."""
        self._continued: set[int | None] = set()
        self._sums: dict[int, _Sums] = {}
        self._evening: dict[int, _Sums] = {}
        self._evening_began_at: int | None = None
        self._finishes: list[Finish] = []
        self._ratings = Ratings()
        self._matches: list[PastMatch] = []
        self._pairs: dict[tuple[int, int], HeadToHead] = {}

    def add(self, began_at: int, checkpoint: Entry) -> None:
        assert isinstance(checkpoint, Checkpoint)
        summary, self._summary = self._summary, _summary_before(checkpoint)
        self._continued.add(summary.continues)
        if not summary.players or checkpoint.number in self._continued:
            return
        players = _by_member(summary.players, self._members)
        is_playing = checkpoint.number == self._playing
        match = PastMatch(
            checkpoint.number,
            began_at,
            [each.name for each in players.values() if each.won],
            [_match_player(member, each) for member, each in players.items()],
            "finished" if summary.over else "playing" if is_playing else "ended",
        )
        if len(self._matches) < MOST_MATCHES_LISTED:
            self._matches.append(match)
        if (self._evening_began_at or began_at) - began_at < EVENING_GAP_SECONDS:
            self._evening_began_at = began_at
            _count(self._evening, players)
        _count(self._sums, players)
        if summary.over:
            self._finishes.append(finish := _finish_of(players))
            self._compare(finish)

    def rate(self) -> Iterator[None]:
        """After the last checkpoint, a match at a time."""
        while self._finishes:
            self._ratings.add(self._finishes.pop())
            yield

    def standings(self) -> Standings:
        pairs = [self._pairs[pair] for pair in sorted(self._pairs)]
        players, evening = self._ranked(self._sums), self._ranked(self._evening)
        return Standings(players, self._matches[::-1], pairs, evening)

    def _ranked(self, sums: dict[int, _Sums]) -> list[Standing]:
        players = [_standing(n, each, self._ratings.of(n)) for n, each in sums.items()]
        return sorted(players, key=lambda each: (-each.wins, -each.average, each.member))

    def _compare(self, finish: Finish) -> None:
        for (side, place), (rivals, their_place) in combinations(finish, 2):
            for one, other in product(side, rivals):
                key = min(one, other), max(one, other)
                pair = self._pairs.setdefault(key, HeadToHead([*key], [0, 0], 0))
                if place == their_place:
                    pair.level += 1
                else:
                    pair.ahead[key.index(one if place < their_place else other)] += 1


def _count(totals: dict[int, _Sums], players: dict[int, Participant]) -> None:
    for member, part in players.items():
        sums = totals.setdefault(member, _Sums(part.name, part.bot, part.scores[0]))
        sums.matches += 1
        sums.wins += part.won
        sums.hands += len(part.scores)
        sums.points += sum(part.scores)
        sums.best = max(sums.best, *part.scores)


def _finish_of(players: dict[int, Participant]) -> Finish:
    """Of those who played its last hand. A team is one side, and so is a pair."""
    sides: dict[int, tuple[list[int], tuple[int, int]]] = {}
    for member, each in players.items():
        if each.total is not None:
            seat = member if each.partner is None else min(member, each.partner)
            side = seat if each.team is None else each.team
            sides.setdefault(side, ([], (each.hands_won, each.total)))[0].append(member)
    scores = [score for _, score in sides.values()]
    return [(tuple(side), sum(other > own for other in scores)) for side, own in sides.values()]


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


def _standing(member: int, sums: _Sums, rating: int) -> Standing:
    figures = sums.matches, sums.wins, sums.hands, round(sums.points / sums.hands, 2), sums.best
    return Standing(sums.name, *figures, member, sums.bot, rating)


def _match_player(member: int, part: Participant) -> MatchPlayer:
    return MatchPlayer(part.name, round(fmean(part.scores), 2), *part.terms, member)
