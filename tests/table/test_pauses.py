"""A pause has a cause, and knows whom it waits for."""

import pytest

from tests.support.table import Sim


def paused_for_ada(cause):
    sim = Sim()
    ada, bea = sim.start()
    ada.send("configure", pause_on_drop=cause == "dropped")
    if cause == "asked":
        ada.send("pause")
    ada.drop()
    return sim, ada, bea


@pytest.mark.parametrize("restarts", [False, True])
@pytest.mark.parametrize("cause", ["asked", "dropped"])
def test_a_pause_waits_for_its_person_until_the_others_choose_to_go_on(cause, restarts):
    sim, _, bea = paused_for_ada(cause)
    if restarts:
        sim.restart()
        bea = sim.join(token=bea.token)
    bea.send("ready")
    sim.wait(600)
    assert (bea.view["phase"], bea.view["pause"]) == ("paused", {"cause": cause, "seats": [0]})
    bea.send("go_on")
    sim.wait(3)
    assert bea.view["phase"] == "playing"


def test_a_pause_does_not_wait_for_a_seat_that_a_bot_now_plays():
    sim, _, bea = paused_for_ada("asked")
    bea.send("stand_in", player=0)
    sim.deal(bea)
    assert bea.view["seats"][0]["level"] == 3


def test_losing_its_person_in_the_countdown_pauses_the_hand_again():
    sim, ada, bea = paused_for_ada("asked")
    ada = sim.join(token=ada.token)
    ada.send("ready")
    bea.send("ready")
    ada.drop()
    sim.wait(3)
    assert bea.view["pause"] == {"cause": "dropped", "seats": [0]}


def test_after_a_crash_it_waits_for_everyone_until_someone_says_to_go_on():
    sim = Sim()
    _, bea = sim.start()
    sim.restart()
    bea = sim.join(token=bea.token)
    bea.send("ready")
    sim.wait(14)
    assert bea.view["pause"] == {"cause": "restart", "seats": [0, 1]}
    sim.wait(10)
    assert bea.view["phase"] == "paused"
    bea.send("go_on")
    assert bea.view["phase"] == "countdown"


def test_a_hand_that_everyone_dropped_out_of_says_so():
    sim = Sim()
    ada, bea = sim.start()
    ada.drop()
    bea.drop()
    sim.wait(60)
    sim.restart()
    assert sim.join(token=ada.token).view["pause"] == {"cause": "empty", "seats": [0, 1]}


def test_time_that_the_server_lost_makes_nobody_away_or_stuck():
    sim = Sim()
    ada, bea = sim.start()
    ada.move("stuck")
    sim.wait(1)
    since, sim.now = sim.now, sim.now + 3600
    sim.carry_out(sim.table.skip_time(since, sim.now))
    sim.wait(1)
    assert bea.view["pause"] == {"cause": "stalled", "seats": [0, 1]}
    assert [(seat["away"], seat["stuck"]) for seat in bea.view["seats"]] == [
        (False, True),
        (False, False),
    ]
    sim.deal(ada, bea)
    assert bea.move("flip")["type"] == "moved"


def test_a_countdown_does_not_run_out_while_the_server_sleeps():
    sim = Sim()
    ada, bea = sim.join("Ada"), sim.join("Bea")
    for each in (ada, bea):
        each.send("ready")
    since, sim.now = sim.now, sim.now + 35
    sim.carry_out(sim.table.skip_time(since, sim.now))
    sim.wait(1)
    assert ada.view["phase"] in ("countdown", "paused")
