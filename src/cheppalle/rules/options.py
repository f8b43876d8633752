"""The rule options. Each one's name, default and range is defined here and nowhere else."""

from dataclasses import dataclass, field, fields
from typing import Any, Self

from cheppalle.rules.errors import InvalidRules, quoted

MIN_PLAYERS = 2
MAX_PLAYERS = 6


def _between(lowest: int, highest: int) -> dict[str, Any]:
    return {"range": (lowest, highest)}


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """The options of a match. The defaults are the standard game."""

    target: int = field(default=100, metadata=_between(1, 1_000))
    hands: int | None = field(default=None, metadata=_between(1, 1_000_000))
    nerts_size: int = field(default=13, metadata=_between(1, 26))
    work_piles: int = field(default=4, metadata=_between(1, 6))
    flip: int = field(default=3, metadata=_between(1, 3))
    penalty: int = field(default=2, metadata=_between(0, 10))
    call_bonus: int = field(default=0, metadata=_between(0, 50))
    king_bonus: int = field(default=0, metadata=_between(0, 50))

    def __post_init__(self) -> None:
        for option in fields(self):
            value = getattr(self, option.name)
            if value is None and option.default is None:
                continue
            lowest, highest = option.metadata["range"]
            if type(value) is not int or not lowest <= value <= highest:
                raise InvalidRules(
                    f"rule {option.name} must be a whole number from {lowest} to {highest}, "
                    f"not {quoted(value)}"
                )

    @classmethod
    def from_dict(cls, options: object) -> Self:
        """Read the `rules` object of a record or a request."""
        if not isinstance(options, dict):
            raise InvalidRules(f"rules must be an object, not {quoted(options)}")
        known = [option.name for option in fields(cls)]
        for key in options:
            if key not in known:
                raise InvalidRules(f"unknown rule {quoted(key)}; the rules are {', '.join(known)}")
        return cls(**options)

    def to_dict(self) -> dict[str, Any]:
        """What differs from the standard game."""
        return {
            option.name: value
            for option in fields(self)
            if (value := getattr(self, option.name)) != option.default
        }
