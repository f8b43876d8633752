"""Measures what the coach's findings and a pace are worth: `python -m scripts.fit_worth`.

The expert is given one flaw at a time. The arena says what each flaw costs, and the costs of the
findings are chosen so that, for every flaw, they add up to that. It takes some ten minutes.
"""

import json
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import numpy as np

from cheppalle.bots.roster import character_named
from cheppalle.review import worth
from cheppalle.review.coach import findings_of
from cheppalle.rules.options import lead_of
from tests.support import flaws
from tests.support.flaws import EXPERT, NERTS, Balks, Blind, Buries, flawed, hand_of

TARGET = Path(worth.__file__).with_suffix(".json")
KINDS = [*worth.NERTS_KINDS, *worth.CENTRE_KINDS]
HANDS_FOR_A_COST, HANDS_FOR_FINDINGS, HANDS_FOR_A_PACE = 2400, 300, 600
GREEDY = character_named("greedy")

AT_EVERY_TABLE = {
    "overlooks 30%": flaws.overlooking(0.3),
    "never merges": flaws.NEVER_MERGES,
    "never uses a space": flaws.NEVER_USES_A_SPACE,
}
FLAWS = AT_EVERY_TABLE | {
    "overlooks 15%": flaws.overlooking(0.15),
    "overlooks 50%": flaws.overlooking(0.5),
    "balks at a merge": flawed(Balks, ("merge",)),
    "balks at a space": flawed(Balks, ("nerts to space", "waste to space")),
    "misses half its merges": flawed(Blind, ("merge",), 0.5),
    "is slow to see its Nerts card": flawed(Blind, NERTS, 0.85, is_fickle=True),
    "never builds its Nerts card": flawed(Blind, ("nerts to work",)),
    "never builds from the waste": flawed(Blind, ("waste to work",)),
    "flips past half": flawed(Blind, ("waste to centre",), 0.5, is_fickle=True),
    "flips past all": flawed(Blind, ("waste to centre",)),
    "leaves cards waiting": flawed(Blind, ("work to centre",), 0.93, is_fickle=True),
    "never plays a work card": flawed(Blind, ("work to centre",)),
    "buries": flawed(Buries),
}
# Where the hands say little, a cost stays near these: for a finding, a move's delay, and for good.
FIRST_GUESS = np.array([[0.4, 0.1, 0.7]] * 5 + [[0.35, 0.02, 0.4]] * 3).ravel()
LEAST = np.array([0.25, 0.002, 0.1] * len(KINDS))


def mean_lead(character, players, hands):
    hands = (hand_of(character, f"fit {n}", players, GREEDY)[1] for n in range(hands))
    return np.mean([lead_of(0, hand.scores()) for hand in hands])


def measures(character, players):
    """A row for each hand, with the sums for each kind of finding."""
    rows = np.zeros((HANDS_FOR_FINDINGS, len(KINDS), 3))
    for number, row in enumerate(rows):
        played, _ = hand_of(character, f"fit {number}", players, GREEDY)
        finding = findings_of(played, 0)
        try:
            while True:
                next(finding)
        except StopIteration as end:
            for each, own in zip(end.value, worth.measures_of(end.value, played, 0), strict=True):
                row[KINDS.index(each.kind)] += own
    return rows.reshape(len(rows), -1)


def charged(weights, rows, table=1.0):
    return np.mean(worth.MOST_LOST * (1 - np.exp(-table * (rows @ weights) / worth.MOST_LOST)))


def solve(cases):
    """By Gauss and Newton, on the logarithms of the weights. The three chief flaws count most."""

    def errors(logs):
        weights = LEAST + np.exp(logs)
        wrong = [
            (charged(weights, rows) - cost) / (cost + 2) * (30 if name in AT_EVERY_TABLE else 12)
            for name, (cost, rows) in cases.items()
        ]
        return np.array([*wrong, *(logs - np.log(FIRST_GUESS - LEAST))])

    logs = np.log(FIRST_GUESS - LEAST)
    for _ in range(100):
        now = errors(logs)
        slopes = np.array([(errors(logs + 1e-4 * e) - now) / 1e-4 for e in np.eye(len(logs))]).T
        logs -= 0.3 * np.linalg.lstsq(slopes, now)[0]
    return LEAST + np.exp(logs)


def best_scale(weights, cases):
    def error(scale):
        return sum((charged(weights, rows, scale) / cost - 1) ** 2 for cost, rows in cases)

    return min(np.arange(0.5, 2, 0.01), key=error)


def main():
    with ProcessPoolExecutor() as pool:
        tables = {n: FLAWS if n == 4 else AT_EVERY_TABLE for n in worth.TABLES}
        base = {n: pool.submit(mean_lead, EXPERT, n, HANDS_FOR_A_COST) for n in tables}
        jobs = {
            n: {
                name: (
                    pool.submit(mean_lead, bot, n, HANDS_FOR_A_COST),
                    pool.submit(measures, bot, n),
                )
                for name, bot in bots.items()
            }
            for n, bots in tables.items()
        }
        card = EXPERT.pace.card_seconds
        paces = [
            [
                pool.submit(mean_lead, flaws.paced(card / s), n, HANDS_FOR_A_PACE)
                for s in worth.SPEEDS
            ]
            for n in tables
        ]
        cases = {
            n: {
                k: (base[n].result() - lead.result(), rows.result())
                for k, (lead, rows) in own.items()
            }
            for n, own in jobs.items()
        }
        leads = [[each.result() for each in row] for row in paces]
    weights, scales = solve(cases[4]), []
    for players, own in cases.items():
        scale = 1.0 if players == 4 else best_scale(weights, own.values())
        scales.append(round(float(scale), 2))
        for name, (cost, rows) in own.items():
            charge = charged(weights, rows, scale)
            print(f"{players} players, {name}: costs {cost:.1f}, charged {charge:.1f}")
    found = {
        "slips": dict(zip(KINDS, weights.reshape(-1, 3).round(3).tolist(), strict=True)),
        "tables": scales,
        "paces": [
            [
                0 if s == 1 else round(lead - base[n].result(), 1)
                for s, lead in zip(worth.SPEEDS, row, strict=True)
            ]
            for n, row in zip(tables, leads, strict=True)
        ],
    }
    TARGET.write_text(json.dumps(found) + "\n")


if __name__ == "__main__":
    main()
