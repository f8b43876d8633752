"""What each player has done in a match, and one true thing to say of each at its end."""

from collections import defaultdict
from dataclasses import dataclass, field

from cheppalle.protocol.messages import Award, AwardKind, CloseRace, Result, ResultLine
from cheppalle.rules.cards import KING
from cheppalle.rules.hand import Hand
from cheppalle.table.log.entries import Beaten, Occupant

_LOWEST_WINS = ("quickest_call", "steadiest")
_SMALLEST_COMEBACK = 5
_HANDS_TO_BE_STEADY = 3

Identity = tuple[int, int | None]


def _identity(each: Occupant | ResultLine) -> Identity:
    """Whoever takes over a seat does not inherit what was done in it."""
    return each.player, each.member


@dataclass(slots=True)
class _Tally:
    scores: list[int] = field(default_factory=list)
    gaps: list[int] = field(default_factory=list)
    """To the leader, after each hand."""
    calls_ms: list[int] = field(default_factory=list)
    centre: int = 0
    aces: int = 0
    kings: int = 0
    races: int = 0

    def figures(self) -> dict[AwardKind, int]:
        """Only those worth a mention, the most telling first."""
        scores, comeback = self.scores, max(self.gaps) - self.gaps[-1]
        figures: dict[AwardKind, int] = {
            "comeback": comeback if comeback >= _SMALLEST_COMEBACK else 0,
            "quickest_call": min(self.calls_ms, default=0),
            "most_races": self.races,
            "best_hand": max(scores),
            "most_calls": len(self.calls_ms),
            "most_centre": self.centre,
            "most_kings": self.kings,
            "most_aces": self.aces,
        }
        worthy = {kind: value for kind, value in figures.items() if value > 0}
        if len(scores) >= _HANDS_TO_BE_STEADY:
            worthy["steadiest"] = max(scores) - min(scores)
        return worthy

    def own_awards(self) -> list[Award]:
        figures: dict[AwardKind, int] = {
            "own_calls": len(self.calls_ms),
            "own_best_hand": max(self.scores),
            "own_races": self.races,
            "own_centre": self.centre,
            "own_aces": self.aces,
        }
        worthy = [Award(kind, value) for kind, value in figures.items() if value > 0]
        return worthy or [Award("own_hands", len(self.scores))]


class Feats:
    def __init__(self) -> None:
        self._tallies = defaultdict[Identity, _Tally](_Tally)
        self._races: list[Beaten] = []

    def add_race(self, race: Beaten) -> None:
        if race.by != race.seat:
            self._races.append(race)

    def add_hand(self, hand: Hand, ms: int, result: Result) -> None:
        """Gives the result its closest race, and at the end of the match its awards."""
        races, self._races = self._races, []
        totals = result.rules.pooled([sum(line.scores) for line in result.players])
        piles = hand.centre.owners
        for seat, line in enumerate(result.players):
            tally = self._tallies[_identity(line)]
            tally.scores.append(line.scores[-1])
            tally.gaps.append(max(totals) - totals[seat])
            tally.calls_ms += [ms] * (hand.caller == seat)
            tally.centre += hand.layouts[seat].played
            tally.aces += sum(owners[0] == seat for owners in piles)
            tally.kings += sum(len(owners) == KING and owners[-1] == seat for owners in piles)
            tally.races += sum(race.by == seat for race in races)
        if races:
            race = min(races, key=lambda each: each.margin_ms)
            result.closest_race = CloseRace(race.ms, race.card, race.by, race.seat, race.margin_ms)
        if result.over:
            self._give_awards(result)

    def _give_awards(self, result: Result) -> None:
        tallies = self._tallies
        if max(len(each.scores) for each in tallies.values()) < len(result.players[0].scores):
            # Of a match that was set aside and taken up again, only the scores are known.
            for line in result.players:
                best, hands = max(line.scores), len(line.scores)
                line.award = Award("own_best_hand", best) if best > 0 else Award("own_hands", hands)
            return
        figures = {who: tally.figures() for who, tally in tallies.items()}
        for line in result.players:
            own, rivals = _identity(line), [f for w, f in figures.items() if w != _identity(line)]
            bests = (Award(k, v) for k, v in figures[own].items() if _beats_all(k, v, rivals))
            given = [each.award.kind for each in result.players if each.award]
            rarest = min(tallies[own].own_awards(), key=lambda each: given.count(each.kind))
            line.award = next(bests, rarest)


def _beats_all(kind: AwardKind, value: int, rivals: list[dict[AwardKind, int]]) -> bool:
    others = [each[kind] for each in rivals if kind in each]
    return all(value < each if kind in _LOWEST_WINS else value > each for each in others)
