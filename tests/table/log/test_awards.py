import json

import pytest

from cheppalle import replay
from tests.support.quick_hands import quick_table, win_hand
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


def awards(guest):
    lines = guest.view["result"]["players"]
    return {each["name"]: each["award"] and tuple(each["award"].values()) for each in lines}


def test_nobody_has_made_up_points_because_the_leader_left():
    sim = quick_table(hands=4)
    ada, bea, carlo = sim.start(3)
    for _ in range(2):
        win_hand(carlo)
        sim.deal(ada, bea, carlo)
    win_hand(carlo)
    carlo.send("leave")
    sim.deal(ada, bea)
    win_hand(ada)
    assert [each[0] for each in awards(ada).values() if each] == ["own_calls"]


def test_what_a_bot_did_in_someones_seat_is_not_theirs():
    sim = quick_table(hands=1)
    ada, bea = sim.start()
    bea.drop()
    ada.send("stand_in", player=1, level=10)
    sim.wait(20)
    assert ada.view["result"]["caller"] == 1
    assert awards(ada)["Bea"] is None


def test_only_someone_who_played_every_hand_and_stayed_was_there_to_the_end():
    sim = quick_table(hands=1)
    ada, *others = sim.start(4)
    for guest in others[:2]:
        guest.move("flip")
    others[0].send("leave")
    win_hand(ada)
    assert [*awards(ada).values()][1:] == [None, ("own_hands", 1), None]


def test_a_match_whose_end_was_undone_counts_every_ended_hand_and_not_the_dropped_one():
    sim = quick_table(hands=3)
    ada, bea = sim.start()
    win_hand(ada)
    sim.deal(ada, bea)
    ada.move("AS>c")
    ada.send("end_match")
    sim.restart()
    ada, bea = (sim.join(token=each.token) for each in (ada, bea))
    ada.send("resume_match")
    for winner in (ada, bea):
        sim.deal(ada, bea)
        win_hand(winner)
    assert awards(ada)["Ada"] == ("most_calls", 2)
