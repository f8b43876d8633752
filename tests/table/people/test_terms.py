"""Terms follow the person, whoever had the seat before."""

import pytest

from cheppalle import replay
from tests.support.quick_hands import quick_table, win_hand


def penalties(sim):
    """In the hand that was dealt last, by name, as its record agrees."""
    seats = sim.table.state.dealt_in
    if sim.hand.ended:
        recorded = replay(sim.record()).hands[-1].rules
        assert all(recorded.terms(s.number) == sim.hand.rules.terms(s.number) for s in seats)
    return {s.occupant.name: sim.hand.rules.terms(s.number).penalty for s in seats}


def with_a_child(others=(), **rules):
    sim = quick_table(**rules)
    people = [sim.join(name) for name in ("Ada", "Leo", *others)]
    people[1].send("set_comfort", comfort="child")
    return sim, *people


@pytest.mark.parametrize("in_a_hand", [False, True])
def test_an_adult_in_a_childs_seat_plays_on_her_own_terms_from_the_next_deal(in_a_hand):
    sim, ada, leo = with_a_child(hands=2)
    sim.deal(ada, leo)
    if not in_a_hand:
        win_hand(ada)
    leo.drop()
    zia = sim.join("Zia")
    ada.send("give_seat", player=1, watcher=zia.view["watcher"])
    if in_a_hand:
        assert zia.view["rules"]["handicaps"][1]["penalty"] == 0
        win_hand(ada)
    for _ in ("the rest of this match", "the next one"):
        sim.deal(ada, zia)
        win_hand(ada)
        assert penalties(sim) == {"Ada": 2, "Zia": 2}
    leo = sim.join(token=leo.token)
    leo.send("sit")
    sim.deal(ada, zia, leo)
    assert penalties(sim) == {"Ada": 2, "Zia": 2, "Leo": 0}


def test_a_bot_does_not_keep_a_childs_terms_and_the_child_gets_them_back():
    sim, ada, leo, *others = with_a_child(["Bea", "Dino"], teams=[0, 1, 0, 1])
    sim.deal(ada, leo, *others)
    win_hand(ada)
    leo.send("leave")
    sim.deal(ada, *others)
    win_hand(ada)
    assert penalties(sim)["Ragù"] == 2
    sim.deal(ada, sim.join(token=leo.token), *others)
    win_hand(ada)
    assert penalties(sim)["Leo"] == 0


def test_a_child_who_takes_a_bots_seat_brings_their_terms_and_keeps_them():
    sim, ada, leo = with_a_child(hands=2)
    leo.send("sit_out")
    ada.send("add_bot")
    sim.deal(ada)
    win_hand(ada)
    leo.send("sit", player=ada.player("Ragù"))
    for _ in ("the rest of this match", "the next one"):
        sim.deal(ada, leo)
        win_hand(ada)
        assert penalties(sim) == {"Ada": 2, "Leo": 0}


def test_what_a_winner_takes_lasts_through_an_undone_end_and_not_into_the_next_match():
    sim = quick_table(winner_takes_more=True, target=100)
    ada, bea = sim.start()
    win_hand(ada)
    ada.send("end_match")
    ada.send("resume_match")
    sim.deal(ada, bea)
    assert [len(each.nerts) for each in sim.hand.layouts] == [2, 1]
    ada.send("end_match")
    sim.deal(ada, bea)
    assert [len(each.nerts) for each in sim.hand.layouts] == [1, 1]
