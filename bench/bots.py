"""The bots' strength, the arena's speed, and what handicaps are worth: `python -m bench.bots`."""

import os
from statistics import fmean
from time import process_time

from cheppalle import Rules
from cheppalle.bots.arena import Arena
from cheppalle.bots.characters import LEVELS, Character
from cheppalle.rules.options import lead_of
from cheppalle.table.people.comfort import handicap_for
from tests.support.habits import HABITS, measured, without_style

SEED = 2026
SLOW_SEAT = ["greedy@2.4", "greedy", "greedy", "greedy"]
FAMILY = ["greedy@0.8", "greedy@1.2", "greedy@2", "greedy@3"]


def play(bots, hands, options=None, *, even_deals=False):
    arena = Arena(bots, SEED, Rules.from_dict(options or {}), even_deals=even_deals)
    outcomes = list(arena.play(hands, os.cpu_count()))
    lead = arena.estimate([lead_of(0, each.scores) for each in outcomes])
    return outcomes, f"{lead.mean:+.2f} ± {lead.margin:.2f}"


def hands_to_100(outcomes):
    lengths, totals, hands = [], [0] * len(outcomes[0].scores), 0
    for outcome in outcomes:
        totals, hands = [sum(each) for each in zip(totals, outcome.scores, strict=True)], hands + 1
        if max(totals) >= 100:
            lengths.append(hands)
            totals, hands = [0] * len(totals), 0
    return f"{fmean(lengths):.1f}" if lengths else "no end"


def speed():
    seconds = {}
    for first in ("greedy", "expert"):
        began_at = process_time()
        moves = sum(each.moves for each in Arena([first, *["greedy"] * 3], SEED).play(500))
        seconds[first] = process_time() - began_at
        print(f"{first} and three greedy: {moves / seconds[first]:,.0f} moves a second")
    print(f"the expert's arena takes {seconds['expert'] / seconds['greedy']:.1f}× the time")


def strength():
    for players in (2, 4, 6):
        _, lead = play(["expert", *["greedy"] * (players - 1)], 6000)
        print(f"expert, {players} players: {lead}", flush=True)
    for level in range(2, 11):
        _, lead = play([f"level{level}", f"level{level - 1}"], 1000)
        print(f"level {level} over level {level - 1}: {lead}", flush=True)
    for even_deals in (False, True):
        _, lead = play(["greedy"] * 4, 2000, even_deals=even_deals)
        print(f"four greedy, even deals {even_deals}: {lead}", flush=True)


def matches(count=1000):
    for bots in (["expert", *["greedy"] * 3], ["expert", "greedy"]):
        outcomes = Arena(bots, SEED).play_matches(count, os.cpu_count())
        print(
            f"{bots}: the first wins {fmean(0 in each.winners for each in outcomes):.0%} of matches"
        )


def styles():
    for level, (habit, unit) in HABITS.items():
        own = Character.of_level(level)
        with_it, without = (measured(habit, each) for each in (own, without_style(own)))
        print(
            f"{LEVELS[level].name}: {with_it:.2f} {unit}; {without:.2f} with no style", flush=True
        )


def handicaps():
    for options in (
        {},
        *({"handicaps": [{"nerts_size": size}]} for size in (10, 8, 5)),
        *({"handicaps": [{"penalty": penalty}]} for penalty in (1, 0)),
        {"handicaps": [{"bonus": 5}]},
        {"handicaps": [{"flip": 1}]},
        {"floor_zero": True},
    ):
        print(f"a seat at half pace, {options}: {play(SLOW_SEAT, 2000, options)[1]}", flush=True)
    for options in (
        {},
        {"handicaps": [{"nerts_size": size} for size in (13, 10, 6, 4)]},
        {"handicaps": [{"bonus": bonus} for bonus in (0, 10, 20, 25)]},
    ):
        outcomes, lead = play(FAMILY, 2000, options)
        print(f"family, {options}: fastest {lead}, {hands_to_100(outcomes)} hands to 100")
    leads = [
        lead_of(0, outcome.scores)
        for match in range(300)
        for outcome in Arena(FAMILY, SEED + match, Rules(winner_takes_more=True)).play(6)
    ]
    print(f"family, winner takes more, over 6 hands: fastest {fmean(leads):+.2f}")


def kinder_seats():
    for comfort, pace in (("relaxed", 1.8), ("relaxed", 2.4), ("child", 2.4), ("child", 4)):
        bots = [f"greedy@{pace}", *["greedy"] * 3]
        kinder = {"handicaps": [handicap_for(comfort, Rules()).to_dict()]}
        before, (outcomes, after) = play(bots, 2000)[1], play(bots, 2000, kinder)
        print(f"{comfort} at {pace} s: {before} to {after}, {hands_to_100(outcomes)} hands to 100")


if __name__ == "__main__":
    speed()
    strength()
    matches()
    styles()
    handicaps()
    kinder_seats()
