"""What a table remembers of its matches."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from statistics import fmean

from cheppalle.protocol.answers import MatchPlayer, PastMatch, Standing, Standings
from cheppalle.rules.options import Rules
from cheppalle.table.log.entries import Checkpoint, Entry, Result
from cheppalle.table.log.state import State


def standings_of(checkpoints: Sequence[tuple[int, Entry]], latest: Iterable[Entry]) -> Standings:
    """From the dated checkpoints, and the log since the last. Only ended hands count."""
    state = State.fold(latest)
    dated = [(at, each) for at, each in checkpoints if isinstance(each, Checkpoint)]
    results = [
        (opening.number, at, following.previous)
        for (at, opening), (_, following) in pairwise(dated)
        if opening.number < state.match_number
    ]
    results += [
        (each.number, at, state.result) for at, each in dated if each.number == state.match_number
    ]
    played = [(number, at, result) for number, at, result in results if result and result.scores]
    names = dict.fromkeys(name for _, _, result in played for name in result.scores)
    players = [_standing(name, [result for _, _, result in played]) for name in names]
    return Standings(
        sorted(players, key=lambda each: (-each.wins, -each.average)),
        [
            PastMatch(
                number,
                at,
                result.winners,
                [
                    MatchPlayer(n, _average(s), *result.terms.get(n, Rules().terms(0)))
                    for n, s in result.scores.items()
                ],
            )
            for number, at, result in played
        ],
    )


def _standing(name: str, results: list[Result]) -> Standing:
    played = [result for result in results if name in result.scores]
    scores = [score for result in played for score in result.scores[name]]
    wins = sum(name in result.winners for result in played)
    return Standing(name, len(played), wins, len(scores), _average(scores), max(scores))


def _average(scores: list[int]) -> float:
    return round(fmean(scores), 2)
