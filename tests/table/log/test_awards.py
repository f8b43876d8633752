import json

import pytest

from cheppalle import replay
from tests.support.table import Sim


def figures_in(record):
    """Worked out afresh, from the record alone."""
    lines, hands = [*map(json.loads, record)], replay(record).hands
    seats = range(len(hands[0].layouts))
    scores = [[hand.scores()[seat] for hand in hands] for seat in seats]
    piles = [owners for hand in hands for owners in hand.centre.owners]
    races = [line["race"] for line in lines if "race" in line]
    calls = [[x["ms"] for x in lines if x.get("move") == "call" and x["seat"] == s] for s in seats]
    after = [[sum(own[: n + 1]) for own in scores] for n in range(len(hands))]
    gaps = [[max(totals) - totals[seat] for totals in after] for seat in seats]
    return {
        "comeback": [max(own) - own[-1] for own in gaps],
        "quickest_call": [min(own, default=10**9) for own in calls],
        "most_races": [sum(r["winner"] == s != r["loser"] for r in races) for s in seats],
        "best_hand": [*map(max, scores)],
        "most_calls": [*map(len, calls)],
        "most_centre": [sum(owners.count(seat) for owners in piles) for seat in seats],
        "most_kings": [sum(owners[12:] == [seat] for owners in piles) for seat in seats],
        "most_aces": [sum(owners[0] == seat for owners in piles) for seat in seats],
        "steadiest": [max(own) - min(own) for own in scores],
        "own_hands": [*map(len, scores)],
    }


@pytest.mark.parametrize("seed", range(8))
def test_everyone_gets_an_award_and_the_record_bears_it_out(seed):
    sim = Sim(seed=seed, hands=4)
    ada = sim.join("Ada")
    for _ in range(1 + seed % 5):
        ada.send("add_bot", level=7)
    while ada.view["phase"] != "finished":
        assert all(line["award"] is None for line in ada.view.get("result", {}).get("players", []))
        sim.deal(ada)
        while ada.view["phase"] == "playing":
            ada.move("stuck")
            sim.wait(5)
    figures = figures_in(sim.record())
    for seat, line in enumerate(ada.view["result"]["players"]):
        kind, value = line["award"].values()
        names = kind, kind.removeprefix("own_"), kind.replace("own_", "most_")
        values = next(figures[name] for name in names if name in figures)
        assert values[seat] == value
        if not kind.startswith("own"):
            best = min if kind in ("quickest_call", "steadiest") else max
            assert (best(values), values.count(value)) == (value, 1)
