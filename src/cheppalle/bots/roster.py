"""Finds a bot by its name: `greedy`, `expert`, `level1`…`level10` or `module:Class`."""

import re
from collections.abc import Callable
from dataclasses import replace
from importlib import import_module

from cheppalle.bots.characters import Character
from cheppalle.bots.expert import Expert
from cheppalle.bots.greedy import Greedy
from cheppalle.bots.pace import HIGHEST_LEVEL, LOWEST_LEVEL, Pace
from cheppalle.bots.sight import Policy

EQUAL_PACE = Pace(card_seconds=1.2)

_BUILT_IN = {
    "greedy": Character(Greedy, EQUAL_PACE),
    "expert": Character(Expert, EQUAL_PACE, plays_the_match=True),
    **{f"level{n}": Character.of_level(n) for n in range(LOWEST_LEVEL, HIGHEST_LEVEL + 1)},
}


class UnknownBot(ValueError):
    pass


def character_named(name: str) -> Character:
    """`NAME@2.5` takes 2.5 seconds a card."""
    name, has_pace, seconds = name.partition("@")
    character = _BUILT_IN.get(name) or Character(_imported(name), EQUAL_PACE)
    if not has_pace:
        return character
    if not re.fullmatch(r"[0-9]{1,2}(\.[0-9]+)?", seconds) or float(seconds) < 0.1:
        raise UnknownBot(
            f"a pace is from 0.1 to 99 seconds a card, as in greedy@2.5: not {seconds!r}"
        )
    return replace(character, pace=Pace(float(seconds)))


def _imported(name: str) -> Callable[[], Policy]:
    module, _, attribute = name.partition(":")
    if not module or not attribute:
        raise UnknownBot(
            f"there is no bot {name!r}: try greedy, expert, level1 to level10, or module:Class"
        )
    try:
        policy: Callable[[], Policy] = getattr(import_module(module), attribute)
    except Exception as error:
        raise UnknownBot(f"cannot load {name}: {type(error).__name__}: {error}") from None
    if not (callable(policy) and hasattr(policy, "choose")):
        raise UnknownBot(f"{name} must be a class with a method choose(self, sight)")
    return policy
