import pytest

from tests.support.decks import stacked
from tests.support.table import Sim

DECK = stacked(nerts="AS 2S", work="9H", stock="4C 5C 6C 7C")


@pytest.fixture
def table():
    sim = Sim([DECK] * 3)
    ada, bea, carlo = sim.start(3)
    for each in (ada, bea):
        each.send("follow", hands=True, races=True)
    return sim, ada, bea, carlo


def test_a_reach_goes_to_the_others_who_asked_and_into_no_log(table):
    sim, ada, bea, carlo = table
    log = list(sim.log)
    assert ada.send("reach", card="AS", to="c3", way=40) == []
    ada.send("reach")
    assert bea.received("reached") == [
        {"type": "reached", "seat": 0, "card": "AS", "to": "c3", "way": 40},
        {"type": "reached", "seat": 0, "card": None, "to": "c", "way": 0},
    ]
    assert (carlo.received("reached"), sim.log) == ([], log)
    bea.send("follow")
    ada.send("reach", card="9H")
    assert len(bea.received("reached")) == 2


def test_a_reach_shows_only_the_senders_own_face_up_cards(table):
    _, ada, bea, _ = table
    ada.move("flip")
    for card in ("2S", "4C", "5C", "7C", "xx", "", "6C", "9H"):
        assert ada.send("reach", card=card) == []
    assert [each["card"] for each in bea.received("reached")] == ["6C", "9H"]


def test_a_reach_in_a_pause_or_from_a_watcher_is_dropped_in_silence(table):
    sim, ada, bea, _ = table
    assert sim.join(watch=True).send("reach", card="AS") == []
    ada.send("pause")
    assert ada.send("reach", card="AS") == []
    assert bea.received("reached") == []


def test_those_who_asked_are_told_of_a_race():
    sim = Sim([DECK, stacked(nerts="2S"), DECK])
    ada, bea, carlo = sim.start(3)
    ada.send("follow", races=True)
    ada.move("AS>c")
    ada.move("2S>c")
    assert bea.move("2S>c")["code"] == "beaten"
    assert ada.received("raced") == [{"type": "raced", "card": "2S", "winner": 0, "loser": 1}]
    assert bea.received("raced") == carlo.received("raced") == []


def bots_hand(level, *, is_watched):
    sim = Sim([stacked(), DECK])
    ada = sim.join("Ada")
    ada.send("add_bot", level=level)
    ada.send("follow", hands=is_watched)
    sim.deal(ada)
    sim.wait(25)
    return ada


def test_a_bot_reaches_at_its_own_pace_and_plays_no_differently_for_being_watched():
    slow, fast = (bots_hand(level, is_watched=True) for level in (1, 10))
    first = [each.received("reached")[0] for each in (slow, fast)]
    assert [(each["seat"], each["card"]) for each in first] == [(1, "AS")] * 2
    assert first[0]["ms"] > 2 * first[1]["ms"] > 0
    assert slow.received("moved") == bots_hand(1, is_watched=False).received("moved")
