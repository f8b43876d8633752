"""Fits the expert against greedy bots: `python -m scripts.fit_expert [ROUNDS] [--afresh]`.

Natural policy gradient. The learner picks moves at random, in proportion to exp(worth). A linear
critic says how each pick turned out against expectation; regressing that on the facts of the pick
gives the step. Its seeds are its own: the arena's never coincide with them.
"""

import json
import sys
from concurrent.futures import ProcessPoolExecutor
from math import exp
from pathlib import Path
from random import Random

import numpy as np

from cheppalle import Hand, shuffled_deck
from cheppalle.bots import expert
from cheppalle.bots.bot import Bot
from cheppalle.bots.characters import Character
from cheppalle.bots.roster import EQUAL_PACE, character_named
from cheppalle.bots.simulation import play_out
from cheppalle.rules.options import lead_of

TARGET = Path(expert.__file__).with_name("weights.json")
TABLE_SIZES = (4, 4, 2, 4, 6, 4, 4, 4, 4, 4)
BATCHES, HANDS_IN_A_BATCH = 8, 500
TRACE_DECAY = 0.96
# From a fresh start weights fade a little each round, so that the learner keeps trying what it has
# given up. A second run, which goes on from the first, sharpens them.
FADING = 0.08
RIDGE = 150.0
FIRST_GUESS = {
    "nerts to centre": 6, "nerts to work": 5, "nerts to space": 4, "work to centre": 3,
    "waste to centre": 3, "merge": 3, "split": 1, "waste to work": 0, "waste to space": -2,
}  # fmt: skip


class Learner(expert.PatientExpert):
    def __init__(self, hand, weights, random):
        super().__init__()
        self.hand, self.weights, self.random = hand, weights, random
        self.steps = []
        """For each turn: what the critic sees, and the pick's facts less their expectation."""

    def choose(self, sight):
        self.steps.append([situation(self.hand, sight), None])
        return super().choose(sight)

    def pick(self, candidates, *, must_move):
        choices = candidates if must_move else [*candidates, None]
        odds = [exp(self.worth(each)) if each else 1 for each in choices]
        (chosen,) = self.random.choices(choices, odds)
        surprise, total = {}, sum(odds)
        for candidate, weight in zip(candidates, odds, strict=False):
            for fact in candidate.facts:
                key = candidate.kind, fact
                surprise[key] = surprise.get(key, 0) + (candidate is chosen) - weight / total
        self.steps[-1][1] = surprise
        return chosen


def situation(hand, sight):
    """The critic is used in fitting alone, so it may look at hidden cards."""
    own, *others = hand.layouts
    counts = [len(each.nerts) for each in others]
    closest, piles = min(counts), [pile for pile in own.work if pile]

    def fits(card):
        return sight.centre_takes(card) or sight.build(card) is not None

    coming = own.nerts[::-1][:3]
    facts = [
        1, sight.nerts, sight.nerts**0.5, closest, closest**0.5, sum(counts) / len(counts),
        max(0, sight.nerts - closest), len(own.work) - len(piles), sum(map(len, piles)),
        sight.stock + sight.waste, len(sight.wanted), sight.centre_cards / len(hand.layouts),
        sum(sight.centre_takes(card) for card in own.tops()),
        sum(sight.build(pile[0]) is not None for pile in piles),
        sum(pile[-1].rank for pile in piles), sum(pile[0].rank for pile in piles),
        sum(map(sight.centre_takes, own.stock + own.waste)),
        bool(coming) and sight.centre_takes(coming[0]),
        *(n < len(coming) and fits(coming[n]) for n in range(3)),
        sum(card.rank for card in coming), bool(coming) and coming[0].rank,
        sum(each.nerts_top in sight.wanted for each in others) / len(others),
    ]  # fmt: skip
    time_left = (min(sight.nerts, closest) / 13) ** 0.5
    scales = 1, time_left, time_left / len(others)
    return [lead_of(0, hand.scores()), *(fact * scale for scale in scales for fact in facts)]


def play_batch(weights, critic, seed):
    """The sums from which the next critic and the next step are solved."""
    random, rows, advantages, leads = Random(f"fitting:{seed}"), [], [], []
    seen, targets = [], []
    for number in range(HANDS_IN_A_BATCH):
        hand = Hand([shuffled_deck(random) for _ in range(TABLE_SIZES[number % len(TABLE_SIZES)])])
        learner = Learner(hand, weights, random)
        bots = [Bot(character_named("greedy")) for _ in hand.layouts]
        bots[0] = Bot(Character(lambda learner=learner: learner, EQUAL_PACE))
        play_out(hand, bots, random)
        leads.append(lead_of(0, hand.scores()))
        situations = np.array([step[0] for step in learner.steps], float)
        values = situations[:, 0] if critic is None else situations @ critic
        advantage = 0.0
        for step, change in zip(
            learner.steps[::-1], np.diff([*values, leads[-1]])[::-1], strict=True
        ):
            advantage = change + TRACE_DECAY * advantage
            if step[1]:
                rows.append(step[1])
                advantages.append(advantage)
        seen.append(situations)
        targets += [leads[-1]] * len(situations)
    keys = {key: n for n, key in enumerate(sorted({key for row in rows for key in row}))}
    matrix = np.zeros((len(rows), len(keys)), np.float32)
    for line, row in zip(matrix, rows, strict=True):
        line[[keys[key] for key in row]] = list(row.values())
    seen = np.vstack(seen)
    step_sums = list(keys), matrix.T @ matrix, matrix.T @ np.array(advantages, np.float32)
    return np.mean(leads), (seen.T @ seen, seen.T @ targets), step_sums


def solve_step(sums):
    keys = {key: n for n, key in enumerate(sorted({key for each in sums for key in each[0]}))}
    square, side = RIDGE * np.eye(len(keys)), np.zeros(len(keys))
    for own_keys, own_square, own_side in sums:
        places = [keys[key] for key in own_keys]
        square[np.ix_(places, places)] += own_square
        side[places] += own_side
    return zip(keys, np.linalg.solve(square, side), strict=True)


def main(rounds, afresh):
    weights = {kind: {"always": w} for kind, w in FIRST_GUESS.items()} if afresh else expert.WEIGHTS
    critic, run = None, Random(json.dumps(weights)).random()
    with ProcessPoolExecutor() as pool:
        for number in range(rounds + 1):
            jobs = [
                pool.submit(play_batch, weights, critic, (run, number, n)) for n in range(BATCHES)
            ]
            leads, critic_sums, step_sums = zip(*(job.result() for job in jobs), strict=True)
            # The first round only trains the critic. Steps shrink, so that noise averages out.
            size = number and 1.1 - 0.8 * number / rounds
            kept = 1 - FADING * size if afresh else 1
            weights = {k: {f: round(w * kept, 3) for f, w in v.items()} for k, v in weights.items()}
            for (kind, fact), change in solve_step(step_sums):
                known = weights.setdefault(kind, {})
                known[fact] = round(known.get(fact, 0) + size * float(change), 3)
            square, side = (sum(each) for each in zip(*critic_sums, strict=True))
            critic = np.linalg.solve(square + np.eye(len(side)), side)
            TARGET.write_text(json.dumps(weights, indent=1, sort_keys=True) + "\n")
            print(f"round {number}: lead {np.mean(leads):+.2f} while exploring", flush=True)


if __name__ == "__main__":
    main(next((int(each) for each in sys.argv[1:] if each.isdigit()), 40), "--afresh" in sys.argv)
