"""Proves the coach's account, on seeds that fitting never used: `python -m bench.account`."""

from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import fmean

from cheppalle.bots.arena import Estimate
from cheppalle.bots.roster import character_named
from cheppalle.review.coach import reviewing
from cheppalle.rules.options import lead_of
from tests.support import flaws
from tests.support.flaws import EXPERT, hand_of

REVIEWED, PLAYED = 600, 2000
PARTS = "deal", "pace", "choices", "chance"
GREEDY = character_named("greedy")
PLAYERS = {
    "expert": EXPERT,
    "overlooks 30% of plays": flaws.overlooking(0.3),
    "never merges": flaws.NEVER_MERGES,
    "never uses a space": flaws.NEVER_USES_A_SPACE,
    "half pace": flaws.paced(2.4),
    "double pace": flaws.paced(0.6),
}


def lead(character, number):
    return lead_of(0, hand_of(character, f"bench {number}", rival=GREEDY)[1].scores())


def review(character, number, *, with_par=True):
    played, _ = hand_of(character, f"bench {number}", rival=GREEDY)
    return next(filter(None, reviewing(played, 0, with_par=with_par)))


def spelt(values):
    found = Estimate.of(values)
    return f"{found.mean:+.1f} ± {found.margin:.1f}"


def accounts(pool):
    experts = [*pool.map(partial(lead, EXPERT), range(PLAYED), chunksize=50)]
    for name, character in PLAYERS.items():
        leads = pool.map(partial(lead, character), range(PLAYED), chunksize=50)
        reviews = [*pool.map(partial(review, character), range(REVIEWED), chunksize=10)]
        parts = (f"{p} {spelt([getattr(each.account, p) for each in reviews])}" for p in PARTS)
        print(
            f"{name}: in the arena {spelt([a - b for a, b in zip(leads, experts, strict=True)])};",
            f"{', '.join(parts)};",
            f"no finding in {fmean(not (each.missed or each.slips) for each in reviews):.0%};",
            Counter(each.focus for each in reviews).most_common(4),
            flush=True,
        )


def is_named(found, kinds):
    """Among the five findings that the page shows, or as the thing to work on."""
    shown = sorted(found.missed + found.slips, key=lambda each: -each.cost)[:5]
    return any(kind in kinds for kind in [found.focus, *(each.kind for each in shown)])


def bad_hands(pool, hands=60):
    for name, (character, named) in flaws.TEN_WAYS.items():
        reviews = [*pool.map(partial(review, character, with_par=False), range(hands))]
        print(
            f"{name}: named in {fmean(is_named(each, named) for each in reviews):.0%},",
            f"and the thing to work on in {fmean(r.focus in named for r in reviews):.0%};",
            Counter(each.focus for each in reviews).most_common(3),
            flush=True,
        )


if __name__ == "__main__":
    with ProcessPoolExecutor() as processes:
        bad_hands(processes)
        accounts(processes)
