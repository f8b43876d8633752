"""One hand of Cheppalle as a PettingZoo `ParallelEnv`. It needs the `rl` extra."""

from contextlib import suppress
from random import Random
from typing import Any

try:
    import numpy as np
    from gymnasium import spaces
    from pettingzoo import ParallelEnv
except ImportError as error:
    raise ImportError('cheppalle.rl needs the rl extra: pip install ".[rl]"') from error

from cheppalle.rules.cards import DECK, KING, Card, shuffled_deck
from cheppalle.rules.errors import IllegalMove
from cheppalle.rules.hand import Hand
from cheppalle.rules.layout import Layout
from cheppalle.rules.options import Rules

__all__ = ["parallel_env"]

WAIT = "wait"
_NUMBERS: dict[Card | None, int] = {None: 0} | {card: n for n, card in enumerate(DECK, start=1)}

Observation = dict[str, Any]
Infos = dict[str, dict[str, Any]]


def parallel_env(
    players: int = 4,
    rules: Rules | dict[str, Any] | None = None,
    max_cycles: int = 5_000,
    render_mode: str | None = None,
) -> "CheppalleEnv":
    rules = rules if isinstance(rules, Rules) else Rules.from_dict(rules or {})
    return CheppalleEnv(players, rules, max_cycles, render_mode)


class CheppalleEnv(ParallelEnv):  # type: ignore[misc]
    metadata = {"name": "cheppalle_v0", "render_modes": ["ansi"], "is_parallelizable": True}

    def __init__(
        self, players: int, rules: Rules, max_cycles: int, render_mode: str | None
    ) -> None:
        self.max_cycles = max_cycles
        self.render_mode = render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self.agents: list[str] = []
        targets = ["c", *(f"w{pile}" for pile in range(rules.work_piles))]
        card_moves = [f"{card}>{target}" for card in DECK for target in targets]
        self.moves = [WAIT, "flip", "stuck", "unstuck", "call", *card_moves]
        """What each action means."""
        self._actions = {move: action for action, move in enumerate(self.moves)}
        self._random = Random()
        self._hand = Hand([DECK] * players, rules)
        self._paid, self._cycles = [0] * players, 0
        size = len(self._observe(0)["observation"])
        self.action_spaces = {a: spaces.Discrete(len(self.moves)) for a in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, len(DECK), (size,), np.int8),
                action_mask=spaces.Box(0, 1, (len(self.moves),), np.int8),
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[dict[str, Observation], Infos]:
        if seed is not None:
            self._random = Random(int(seed))
        self.agents = list(self.possible_agents)
        self._hand = Hand([shuffled_deck(self._random) for _ in self.agents], self._hand.rules)
        self._paid, self._cycles = [0] * len(self.agents), 0
        return self._observations(), {agent: {} for agent in self.agents}

    def step(
        self, actions: dict[str, int]
    ) -> tuple[dict[str, Observation], dict[str, float], dict[str, bool], dict[str, bool], Infos]:
        agents, hand = self.agents, self._hand
        if not agents:
            return {}, {}, {}, {}, {}
        moves = [self._move_of(actions.get(agent, 0)) for agent in agents]
        rotations = hand.rotations
        # Races go to whoever is drawn first. A move that is illegal by its turn is a wait.
        for seat in self._random.sample(range(len(agents)), len(agents)):
            if moves[seat] != WAIT and hand.rotations == rotations:
                with suppress(IllegalMove):
                    hand.play(seat, moves[seat])
        self._cycles += 1
        scores, paid = hand.rules.pooled(hand.scores()), self._paid
        self._paid = scores
        is_over = hand.ended is not None
        is_cut = not is_over and self._cycles >= self.max_cycles
        observations = self._observations()
        if is_over or is_cut:
            self.agents = []
        return (
            observations,
            {agent: float(scores[seat] - paid[seat]) for seat, agent in enumerate(agents)},
            dict.fromkeys(agents, is_over),
            dict.fromkeys(agents, is_cut),
            {agent: {"score": scores[seat]} for seat, agent in enumerate(agents)},
        )

    def render(self) -> str:
        lines = [f"centre: {[pile[-1] for pile in self._hand.centre.piles]}"]
        for agent, own in zip(self.possible_agents, self._hand.layouts, strict=True):
            lines.append(
                f"{agent}: {own.nerts_top} of {len(own.nerts)}, {own.work}, {own.waste_top}"
            )
        return "\n".join(lines)

    def _move_of(self, action: int) -> str:
        if not 0 <= action < len(self.moves):
            raise ValueError(f"an action is from 0 to {len(self.moves) - 1}, not {action}")
        return self.moves[action]

    def _observations(self) -> dict[str, Observation]:
        return {agent: self._observe(seat) for seat, agent in enumerate(self.agents)}

    def _observe(self, seat: int) -> Observation:
        hand = self._hand
        numbers = [len(hand.centre.wanted.get(card, ())) for card in DECK] + [hand.idle_agreements]
        for layout in hand.layouts[seat:] + hand.layouts[:seat]:
            numbers += _face_up(layout)
        mask = np.zeros(len(self.moves), np.int8)
        mask[[self._actions[move] for move in (WAIT, *hand.legal_moves(seat))]] = 1
        return {"observation": np.array(numbers, np.int8), "action_mask": mask}


def _face_up(own: Layout) -> list[int]:
    numbers = [len(own.nerts), _NUMBERS[own.nerts_top], len(own.stock), len(own.waste)]
    numbers += [_NUMBERS[own.waste_top], own.stuck, own.played]
    for pile in own.work:
        numbers += [_NUMBERS[card] for card in pile] + [0] * (KING - len(pile))
    return numbers
