import json

import pytest

from cheppalle import Rules, replay
from tests.support.decks import stacked
from tests.support.table import Sim

RULES = Rules(nerts_size=1, work_piles=6)


def table(*lags, aces=1, holders=None):
    """Every holder's Nerts card is 2S, and there are `aces` piles that take it."""
    holders = range(len(lags)) if holders is None else holders
    decks = [
        stacked(nerts="2S" if seat in holders else "KS", work="AS AH 2H 3S", rules=RULES)
        for seat in range(len(lags))
    ]
    sim = Sim(decks, **RULES.to_dict())
    guests = sim.start(len(lags))
    for guest in guests[:aces]:
        guest.move("AS>c")
    for guest, lag in zip(guests, lags, strict=True):
        guest.lags(lag)
    sim.wait(5)
    return sim, *guests


def moves(guest):
    return [(moved["seat"], moved["move"]) for moved in guest.received("moved")[1:]]


def test_the_hand_that_reacted_first_wins_though_its_play_arrives_second():
    sim, ada, bea = table(0.01, 0.2)
    assert ada.move("2S>c") is None
    sim.wait(0.15)
    assert bea.move("2S>c")["move"] == "2S>c0"
    refusal = ada.answer(2)
    assert (refusal["code"], refusal["by"], refusal["margin_ms"]) == ("beaten", 1, 40)
    bea.move("call")
    (race,) = (line["race"] for line in map(json.loads, sim.record()) if "race" in line)
    assert race == {"ms": 5150, "card": "2S", "winner": 1, "loser": 0, "margin_ms": 40}
    assert replay(sim.record()).match.totals == ada.view["totals"]


@pytest.mark.parametrize(("lag", "wait"), [(0.2, 0.19), (9, 0.24)])
def test_a_play_waits_for_the_difference_in_round_trips_up_to_the_cap(lag, wait):
    sim, ada, bea = table(0.01, lag)
    ada.move("2S>c")
    sim.wait(wait - 0.001)
    bea.lags(0.25)
    assert ada.answer(2) is None
    sim.wait(0.002)
    assert ada.answer(2)["type"] == "moved"


@pytest.mark.parametrize(
    "set_up",
    [
        lambda: table(0.2, 0.01),
        lambda: table(0.1, 0.1),
        lambda: table(0.01, 0.2, holders=[0]),
        lambda: table(0.01, 0.2, aces=2),
    ],
    ids=["faster rival", "equal rival", "rival without the card", "a pile each"],
)
def test_a_play_that_nobody_can_contest_is_never_delayed(set_up):
    _, ada, _ = set_up()
    assert ada.move("2S>c")["type"] == "moved"


def test_aces_illegal_plays_and_plays_against_the_disconnected_do_not_wait():
    _, ada, bea = table(0.01, 0.2)
    assert ada.move("AH>c")["type"] == "moved"
    assert ada.move("3S>c")["type"] == "refused"
    bea.drop()
    assert ada.move("2S>c")["type"] == "moved"


def test_a_seats_later_moves_queue_behind_its_waiting_one_and_other_seats_go_on():
    sim, ada, bea = table(0.01, 0.2)
    assert [ada.move(each) for each in ("2S>c", "flip", "?")] == [None] * 3
    assert ada.send("move", id=2, move="2S>c") == []
    bea.move("flip")
    sim.wait(0.2)
    assert moves(bea) == [(1, "flip"), (0, "2S>c0"), (0, "flip")]
    assert [message["id"] for message in ada.messages[-3:]] == [2, 3, 4]


def test_of_three_hands_the_earliest_stamp_wins():
    sim, ada, bea, carlo = table(0, 0.1, 0.25)
    ada.move("2S>c")
    sim.wait(0.08)
    assert bea.move("2S>c") is None
    sim.wait(0.2)
    assert moves(carlo) == [(1, "2S>c0")]


def test_waiting_plays_are_settled_before_a_pause():
    _, ada, bea = table(0.01, 0.2)
    ada.move("2S>c")
    bea.send("pause")
    assert (ada.view["phase"], ada.view["centre"]) == ("paused", [["AS", "2S"]])


def test_waiting_plays_are_settled_before_a_legal_call_only():
    sim, ada, bea, carlo = table(0.01, 0.2, 0.01)
    sim.hand.layouts[2].nerts.clear()
    ada.move("2S>c")
    bea.move("call")
    assert ada.answer(2) is None
    carlo.move("call")
    assert moves(bea) == [(0, "2S>c0"), (2, "call")]


def test_a_waiting_play_prevents_a_stuck_agreement():
    sim, ada, bea = table(0.01, 0.2)
    ada.move("stuck")
    ada.move("2S>c")
    bea.move("stuck")
    assert (moves(bea)[1:], sim.hand.rotations) == ([(0, "2S>c0"), (1, "stuck")], 0)


def test_a_bot_has_no_lag_and_its_play_waits_like_anyones():
    sim = Sim([stacked(nerts="2S", work="AS", rules=RULES)] * 2, **RULES.to_dict())
    ada = sim.join("Ada")
    ada.send("add_bot", level=10)
    ada.lags(0.25)
    sim.deal(ada)
    while not sim.table._moves.is_holding(sim.table.state.seats[1]):
        sim.wait(0.01)
    sim.wait(0.2)
    assert ada.move("2S>c")["type"] == "moved"


def test_everyone_is_told_each_seats_round_trip_when_it_changes():
    sim, ada, bea = table(0, 0.4)
    bea.lags(0.41)
    assert ada.received("lag") == [{"type": "lag", "seat": 1, "ms": 400}]
    assert [seat["lag_ms"] for seat in sim.join("Ugo").view["seats"]] == [0, 400]
