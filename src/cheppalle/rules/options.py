"""The rule options. Each is defined here once, for validation, the page's panel and the docs."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import Field, dataclass, field, fields, replace
from statistics import fmean
from typing import Any, NamedTuple, Self

from cheppalle.rules.errors import InvalidRules, quoted

MIN_PLAYERS = 2
MAX_PLAYERS = 6
TEAM_SIZES = ((2, 2), (3, 3), (2, 2, 2))
# Handicaps narrow everyone's scores, which can stretch a race to 100 several times over.
HANDS_WITH_HANDICAPS = 6

_NERTS_SIZES = (1, 26)
_PENALTIES = (0, 10)
_BONUSES = (0, 50)
_FLIPS = (1, 3)


def _option(default: Any, meaning: str, bounds: tuple[int, int] | None = None) -> Any:
    return field(default=default, metadata={"meaning": meaning, "range": bounds})


@dataclass(frozen=True, slots=True, kw_only=True)
class _Options:
    def __post_init__(self) -> None:
        for option in fields(self):
            _check(option, getattr(self, option.name))

    @classmethod
    def _checked_keys(cls, options: object, what: str) -> dict[str, Any]:
        if not isinstance(options, dict):
            raise InvalidRules(f"{what}s must be given as an object, not {quoted(options)}")
        known = [option.name for option in fields(cls)]
        for key in options:
            if key not in known:
                raise InvalidRules(f"unknown {what} {quoted(key)}; there are {', '.join(known)}")
        return dict(options)

    def to_dict(self) -> dict[str, Any]:
        """What differs from the standard game."""
        return {
            option.name: _plain(value)
            for option in fields(self)
            if (value := getattr(self, option.name)) != option.default
        }


def _check(option: Field[Any], value: object) -> None:
    if bounds := option.metadata["range"]:
        fits = type(value) is int and bounds[0] <= value <= bounds[1]
        fits |= value is None and option.default is None
        expected = "a whole number from {} to {}".format(*bounds)
    elif isinstance(option.default, bool):
        fits, expected = isinstance(value, bool), "true or false"
    else:
        fits = isinstance(value, tuple) and len(value) <= MAX_PLAYERS
        expected = "a list with an entry for each seat"
    if not fits:
        raise InvalidRules(f"rule {option.name} must be {expected}, not {quoted(value)}")


def _plain(value: object) -> object:
    if isinstance(value, tuple):
        return [_plain(each) for each in value]
    return value.to_dict() if isinstance(value, _Options) else value


@dataclass(frozen=True, slots=True, kw_only=True)
class Handicap(_Options):
    """One seat's own terms. None leaves the table's."""

    nerts_size: int | None = _option(None, "this seat's Nerts pile", _NERTS_SIZES)
    penalty: int | None = _option(None, "this seat's penalty", _PENALTIES)
    bonus: int = _option(0, "points for this seat in every hand", _BONUSES)
    flip: int | None = _option(None, "this seat's cards per flip", _FLIPS)

    @classmethod
    def from_dict(cls, options: object) -> Self:
        return cls(**cls._checked_keys(options, "handicap"))


class Terms(NamedTuple):
    nerts_size: int
    penalty: int
    bonus: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules(_Options):
    """The options of a match. The defaults are the standard game."""

    target: int = _option(100, "points that end the match", (1, 1_000))
    hands: int | None = _option(
        None, "play exactly this many hands instead; a tie is a draw", (1, 1_000_000)
    )
    hands_to_win: int | None = _option(
        None, "unless `hands` is set, the first side to be sole top scorer so often wins", (1, 100)
    )
    nerts_size: int = _option(13, "cards in the Nerts pile", _NERTS_SIZES)
    work_piles: int = _option(4, "work piles", (1, 6))
    flip: int = _option(3, "cards per flip", _FLIPS)
    penalty: int = _option(2, "points lost per Nerts card", _PENALTIES)
    call_bonus: int = _option(0, "points for the caller", _BONUSES)
    king_bonus: int = _option(0, "extra points for closing a centre pile", _BONUSES)
    runs_to_space: bool = _option(False, "a run of work cards may move into a space")
    nerts_to_space: bool = _option(False, "a space takes only the Nerts card")
    auto_call: bool = _option(False, "emptying the Nerts pile is the call, with no `call` move")
    drag_only: bool = _option(False, "the page neither plays on a tap nor highlights or hints")
    floor_zero: bool = _option(False, "no seat scores below zero in a hand")
    winner_takes_more: bool = _option(
        False, "a hand's sole top scorer has one more Nerts card from then on, up to 26"
    )
    handicaps: tuple[Handicap, ...] = _option((), "an object for each seat, from the first")
    teams: tuple[int, ...] = _option((), "each seat's team, from 0: 2 v 2, 3 v 3 or 2 v 2 v 2")

    def __post_init__(self) -> None:
        _Options.__post_init__(self)
        if not all(isinstance(each, Handicap) for each in self.handicaps):
            raise InvalidRules("rule handicaps must hold a Handicap for each seat")
        sizes = Counter(each if type(each) is int else None for each in self.teams)
        if self.teams and (tuple(sizes[team] for team in range(len(sizes))) not in TEAM_SIZES):
            raise InvalidRules(
                "rule teams must number each seat's team from 0, and make 2 v 2, 3 v 3 or "
                f"2 v 2 v 2: not {quoted(self.teams)}"
            )
        if self.teams:
            self.check_seats(len(self.teams))
        if self.runs_to_space and self.nerts_to_space:
            raise InvalidRules("rules runs_to_space and nerts_to_space cannot both be true")

    @classmethod
    def from_dict(cls, options: object) -> Self:
        """Read the `rules` object of a record."""
        chosen = cls._checked_keys(options, "rule")
        if isinstance(listed := chosen.get("handicaps"), list):
            chosen["handicaps"] = tuple(map(Handicap.from_dict, listed))
        if isinstance(listed := chosen.get("teams"), list):
            chosen["teams"] = tuple(listed)
        return cls(**chosen)

    @classmethod
    def for_table(cls, options: object) -> Self:
        """`from_dict`, but with handicaps and no word on the match's length, a fixed one."""
        rules = cls.from_dict(options)
        is_handicapped = rules.winner_takes_more or any(each.to_dict() for each in rules.handicaps)
        lengths = {"hands", "hands_to_win", "target"}
        if is_handicapped and isinstance(options, dict) and not lengths & set(options):
            return replace(rules, hands=HANDS_WITH_HANDICAPS)
        return rules

    def check_seats(self, players: int) -> None:
        if self.teams and len(self.teams) != players:
            raise InvalidRules(
                f"rule teams is for {len(self.teams)} players, and there are {players}"
            )
        if len(self.handicaps) > players:
            raise InvalidRules(
                f"rule handicaps has {len(self.handicaps)} entries for {players} players"
            )

    def terms(self, seat: int) -> Terms:
        if seat >= len(self.handicaps):
            return Terms(self.nerts_size, self.penalty, 0)
        own = self.handicaps[seat]
        penalty = self.penalty if own.penalty is None else own.penalty
        return Terms(own.nerts_size or self.nerts_size, penalty, own.bonus)

    def flip_of(self, seat: int) -> int:
        return (seat < len(self.handicaps) and self.handicaps[seat].flip) or self.flip

    def handicap_of(self, seat: int) -> Handicap:
        return self.handicaps[seat] if seat < len(self.handicaps) else Handicap()

    def with_handicap(self, seat: int, handicap: Handicap) -> Self:
        handicaps = self._handicaps_for(max(seat + 1, len(self.handicaps)))
        handicaps[seat] = handicap
        return replace(self, handicaps=tuple(handicaps))

    def side_of(self, seat: int) -> list[int]:
        """The seats whose scores are pooled with this one's, itself included."""
        return [n for n, team in enumerate(self.teams) if team == self.teams[seat]] or [seat]

    def pooled(self, points: Sequence[int]) -> list[int]:
        """For each seat, its side's points."""
        return [sum(points[n] for n in self.side_of(seat)) for seat in range(len(points))]

    @property
    def wins_needed(self) -> int | None:
        return None if self.hands else self.hands_to_win

    def sole_leaders(self, points: Sequence[int]) -> list[int]:
        """The seats of the side that has the most points. None, if that is shared."""
        pooled = self.pooled(points)
        leaders = [seat for seat, own in enumerate(pooled) if own == max(pooled)]
        return leaders if leaders == self.side_of(leaders[0]) else []

    def after_hand(self, scores: Sequence[int]) -> Self:
        """The rules for the next hand."""
        if not self.winner_takes_more or scores.count(max(scores)) > 1:
            return self
        winner, handicaps = scores.index(max(scores)), self._handicaps_for(len(scores))
        size = min(self.terms(winner).nerts_size + 1, _NERTS_SIZES[1])
        handicaps[winner] = replace(handicaps[winner], nerts_size=size)
        return replace(self, handicaps=tuple(handicaps))

    def reseated(self, before: int, kept: Sequence[int | None]) -> Self:
        """Handicaps follow their players. Those beyond the `before` seats wait for newcomers."""
        if not self.handicaps:
            return self
        earlier, waiting = self._handicaps_for(before), iter(self.handicaps[before:])
        moved = [next(waiting, Handicap()) if was is None else earlier[was] for was in kept]
        return replace(self, handicaps=(*moved, *waiting))

    def _handicaps_for(self, players: int) -> list[Handicap]:
        return [*self.handicaps, *[Handicap()] * players][:players]


def lead_of(seat: int, scores: Sequence[float], rules: Rules | None = None) -> float:
    """A seat's points over the mean of its opponents."""
    side = rules.side_of(seat) if rules else [seat]
    return scores[seat] - fmean(score for n, score in enumerate(scores) if n not in side)
