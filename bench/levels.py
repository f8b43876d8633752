"""Fits and checks the estimate of a player's level: `python -m bench.levels [fit]`.

A bot of each level plays runs of ten hands against one to five rivals, of a level up to three away.
"""

import sys
from concurrent.futures import ProcessPoolExecutor
from itertools import product
from random import Random

import numpy as np

from cheppalle import Rules, shuffled_deck
from cheppalle.bots.bot import Bot
from cheppalle.bots.characters import Character
from cheppalle.bots.simulation import moves_of
from cheppalle.review import level
from cheppalle.review.played import PlayedHand, Turn
from cheppalle.rules.cards import names

HANDS, RUNS = 10, 40
FITTING_SEED, CHECKING_SEED = 1, 2026


def run(case):
    own, number, seed = case
    random = Random(f"{seed} {own} {number}")
    theirs = min(10, max(1, own + random.randint(-3, 3)))
    levels, rows = [own, *[theirs] * random.randint(1, 5)], []
    for _ in range(HANDS):
        played = PlayedHand(Rules(), [names(shuffled_deck(random)) for _ in levels])
        hand, bots = played.deal(), [Bot(Character.of_level(each)) for each in levels]
        played.turns = [Turn(round(1000 * at), *move) for at, *move in moves_of(hand, bots, random)]
        rows.append(level.features(played, hand, 0))
    return rows


def runs(seed):
    cases = [*product(range(1, 11), range(RUNS), [seed])]
    with ProcessPoolExecutor() as pool:
        return np.array([*pool.map(run, cases, chunksize=10)]), np.array([c[0] for c in cases])


def main(arguments):
    weights = level.WEIGHTS
    if "fit" in arguments:
        features, levels = runs(FITTING_SEED)
        weights = np.linalg.lstsq(features.mean(axis=1), levels)[0].round(3)
        print("WEIGHTS =", tuple(weights.tolist()))
    features, levels = runs(CHECKING_SEED)
    each_hand = features @ weights
    spread = each_hand.std(axis=1, ddof=1).mean()
    print(f"one hand's spread: {spread:.2f}")
    for hands in (1, 3, 5, 10):
        errors = each_hand[:, :hands].mean(axis=1) - levels
        margin = 1.645 * np.sqrt(level.SPREAD**2 / hands + level.BIAS**2)
        within_one, covered = np.mean(abs(errors) <= 1), np.mean(abs(errors) <= margin)
        print(
            f"{hands} hands: {within_one:.0%} within one level; {covered:.0%} within ±{margin:.1f}"
        )
    print(
        "within one, by level:",
        [f"{np.mean(abs(errors[levels == n]) <= 1):.0%}" for n in range(1, 11)],
    )


if __name__ == "__main__":
    main(sys.argv[1:])
