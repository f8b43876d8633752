import pytest

from cheppalle.host.peers import DROPPED_REACHES, REACHES
from tests.support.decks import stacked
from tests.support.host import HostSim


@pytest.fixture
def sim():
    return HostSim([stacked(nerts="AS 9H"), stacked()])


@pytest.fixture
def pair(sim):
    ada, bea = sim.start()
    bea.send("follow", hands=True)
    return ada, bea


def test_a_flood_of_reaches_is_dropped_and_read_slowly_and_costs_no_move(sim, pair):
    ada, bea = pair
    for _ in range(1000):
        ada.send("reach", card="AS", way=50)
    rests = [each.rest_seconds for each in sim.outputs if each.rest_seconds]
    assert len(bea.received("reached")) == REACHES.at_once
    assert rests == [0.01] * (1000 - REACHES.at_once - DROPPED_REACHES.at_once)
    assert ada.move("flip")["type"] == "moved"


def test_a_reach_neither_waits_for_a_commit_nor_overtakes_the_move(sim, pair):
    (ada, bea), sim.is_disk_slow = pair, True
    ada.move("AS>c")
    ada.send("reach", card="9H", way=1)
    sim.commit()
    ada.send("reach", card="9H", way=2)
    assert [(m["type"], m.get("way")) for m in bea.messages[-2:]] == [
        ("moved", None),
        ("reached", 2),
    ]
    assert len(bea.received("reached")) == 1


@pytest.mark.parametrize("fields", [{"to": "<b>"}, {"to": "c\n"}, {"way": 101}, {"card": "x" * 99}])
def test_a_reach_can_carry_nothing_else(pair, fields):
    assert pair[0].denial("reach", **{"card": "AS", **fields}) == "bad_message"
