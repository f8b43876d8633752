from random import Random

import numpy as np
import pytest
from pettingzoo.test import parallel_api_test, parallel_seed_test

from cheppalle.rl import parallel_env
from tests.support.decks import layout, position
from tests.support.random_play import random_rules


def test_pettingzoos_own_tests_pass():
    parallel_api_test(parallel_env(players=4), num_cycles=300)
    parallel_seed_test(lambda: parallel_env(players=3), num_cycles=100)


@pytest.mark.parametrize("seed", range(8))
def test_rewards_sum_to_the_score_and_waiting_is_always_legal(seed):
    random, size = Random(seed), 2 + seed % 5
    env = parallel_env(size, random_rules(random, size), max_cycles=400)
    observations, _ = env.reset(seed=seed)
    sums = dict.fromkeys(env.agents, 0)
    while env.agents:
        assert all(env.observation_space(a).contains(o) for a, o in observations.items())
        assert all(each["action_mask"][0] for each in observations.values())
        actions = {
            a: random.choice(np.flatnonzero(o["action_mask"])) for a, o in observations.items()
        }
        observations, rewards, *_ = env.step(actions)
        sums = {agent: total + rewards[agent] for agent, total in sums.items()}
    assert list(sums.values()) == env._hand.rules.pooled(env._hand.scores())


def test_no_face_down_card_is_observed_not_even_ones_own_stock():
    env = parallel_env(2)
    before, _ = env.reset(seed=1)
    for each in env._hand.layouts:
        each.stock.reverse()
        each.nerts[:-1] = each.nerts[:-1][::-1]
    np.testing.assert_equal(env.step({})[0], before)


def test_the_seed_settles_a_race():
    def winner(seed):
        env = parallel_env(2)
        env.reset(seed=seed)
        env._hand = position(layout(nerts="2S"), layout(nerts="2S"), centre=["AS"])
        rewards = env.step(dict.fromkeys(env.agents, env.moves.index("2S>c")))[1]
        return max(rewards, key=rewards.get)

    winners = [winner(seed) for seed in range(20)]
    assert winners == [winner(seed) for seed in range(20)]
    assert len(set(winners)) == 2
