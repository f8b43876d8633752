"""The ten levels, each a character with a name and a style."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple, Self

from cheppalle.bots import styles
from cheppalle.bots.expert import Expert, PatientExpert
from cheppalle.bots.greedy import Greedy
from cheppalle.bots.pace import HIGHEST_LEVEL, Pace
from cheppalle.bots.sight import Policy
from cheppalle.bots.styles import Style

_FIRST_ATTENTIVE_LEVEL = 6
QUICKEST_NOTICE_SECONDS = 0.3


class Personage(NamedTuple):
    name: str
    portrait: str
    policy: Callable[[], Policy]
    style: type[Style]


LEVELS = {
    1: Personage("Moka", "moka", Greedy, Style),
    2: Personage("Pesto", "pesto", Greedy, styles.Flips),
    3: Personage("Ragù", "ragu", Greedy, styles.Simmers),
    4: Personage("Babà", "baba", Greedy, styles.Bursts),
    5: Personage("Gnocco", "gnocco", Greedy, styles.Hoards),
    6: Personage("Cannolo", "cannolo", PatientExpert, styles.Lingers),
    7: Personage("Arancino", "arancino", PatientExpert, styles.Rushes),
    8: Personage("Carciofo", "carciofo", PatientExpert, styles.Blocks),
    9: Personage("Peperino", "peperino", PatientExpert, styles.Snatches),
    10: Personage("Espresso", "espresso", Expert, Style),
}


@dataclass(frozen=True, slots=True)
class Character:
    policy: Callable[[], Policy]
    pace: Pace
    notice_seconds: float = 0.0
    """How long a place that a rival has opened goes unseen."""
    overlooks: float = 0.0
    """The chance of flipping instead of making a play."""
    style: type[Style] = Style
    plays_the_match: bool = False
    """It calls when that wins the match, and not when that loses it."""

    @classmethod
    def of_level(cls, level: int) -> Self:
        return cls(
            LEVELS[level].policy,
            Pace.of_level(level),
            notice_seconds=QUICKEST_NOTICE_SECONDS + 0.13 * (HIGHEST_LEVEL - level),
            overlooks=0.06 * max(0, _FIRST_ATTENTIVE_LEVEL - level),
            style=LEVELS[level].style,
            plays_the_match=True,
        )
