"""Who waits at the door, what they are told there, and when they come in."""

import json

import pytest

from tests.support.quick_hands import quick_table, win_hand
from tests.support.table import Guest


def empty_table(has):
    sim = quick_table(target=1)
    ada, bea = sim.join("Ada"), sim.join("Bea")
    if has == "played":
        sim.deal(ada, bea)
        win_hand(ada)
    elif has == "been listed":
        ada.send("configure", listed=True)
        ada.send("configure", listed=False)
    sim.restart()
    return sim, ada, bea


def test_friends_walk_into_a_new_table_while_its_founder_is_in_a_chat_app():
    sim, ada, _ = empty_table("done nothing")
    carlo = sim.join("Carlo")
    assert (carlo.view["seat"], carlo.view["is_host"]) == (2, True)
    assert sim.join(token=ada.token).view["is_host"]


@pytest.mark.parametrize("has", ["played", "been listed"])
@pytest.mark.parametrize("watch", [False, True])
def test_a_newcomer_is_told_whose_table_it_is_and_walks_in_when_any_regular_comes(has, watch):
    sim, _, bea = empty_table(has)
    carlo = sim.join("Carlo", watch=watch)
    (told,) = carlo.messages
    assert (told["type"], told["reason"], told["founder"]) == ("knocking", "no_regular", "Ada")
    assert sim.table.listing("KQ7M3P") is None
    bea = sim.join(token=bea.token)
    assert (carlo.view["seat"] is None, bea.view["knocks"]) == (watch, [])
    assert len(carlo.received("welcome")) == 1


def test_a_television_needs_no_regular():
    sim, *_ = empty_table("played")
    assert sim.join(watch=True).view["phase"] == "finished"


def test_at_a_locked_table_a_newcomer_waits_for_an_answer_or_for_the_lock_to_open():
    sim = quick_table()
    ada = sim.join("Ada")
    ada.send("configure", locked=True)
    carlo = sim.join("Carlo")
    assert (carlo.messages[-1]["reason"], carlo.messages[-1]["approvers"]) == ("locked", ["Ada"])
    ada.send("configure", locked=False)
    assert carlo.seated == ["Ada", "Carlo"]


def test_a_locked_table_tells_an_outsider_no_name_but_its_hosts():
    sim = quick_table()
    ada, bea = sim.join("Ada"), sim.join("Beatrice")
    ada.send("configure", locked=True, listed=True)
    outsiders = sim.join(look=True), sim.join(member=1), sim.join("Ugo"), sim.join(watch=True)
    assert "Beatrice" not in json.dumps([each.messages for each in outsiders])
    assert sim.table.listing("KQ7M3P").players == []
    bea.answer_knocks()
    assert outsiders[1].view["member"] == 1


def test_a_join_that_comes_late_on_an_older_connection_leaves_the_newer_one_in_place():
    sim = quick_table()
    token, slow, opened_at = sim.join("Ada").token, Guest(sim), sim.now
    sim.wait(5)
    newer = sim.join(token=token)
    sim.wait(2)
    slow.send("join", token=token, opened_at=opened_at)
    assert (slow.messages[-1]["code"], slow.closed, newer.closed) == ("replaced", True, False)
