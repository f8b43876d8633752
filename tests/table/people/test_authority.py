"""Regulars and guests: a stranger is never host, and the family loses nothing by being away."""

import pytest

from tests.support.any_evening import of_the_regulars
from tests.support.quick_hands import quick_table, win_hand
from tests.support.table import OPERATOR_KEY

HOST_REQUESTS = [
    ("add_bot", {}),
    ("end_match", {}),
    ("resume_match", {}),
    ("remove", {"member": 1}),
    ("sit_out", {"player": 0}),
    ("stand_in", {"player": 0}),
    ("set_guest", {"member": 2, "guest": False}),
    ("configure", {"listed": False}),
    ("configure", {"locked": True}),
]


def family_and_guests(*names, **rules):
    """Ada and Bea came by the invitation, and the rest from the open list. One hand is over."""
    sim = quick_table(**rules)
    ada, bea = sim.join("Ada"), sim.join("Bea")
    ada.send("configure", listed=True)
    guests = [sim.join(name) for name in names]
    sim.deal(ada, bea, *guests)
    win_hand(ada)
    return sim, ada, bea, *guests


def guests_in(view):
    return [each["name"] for each in view["members"] if each["guest"]]


def test_whoever_first_comes_after_a_listing_is_a_guest_even_once_it_is_taken_down():
    sim, ada, *_ = family_and_guests("Ugo")
    ada.send("configure", listed=False)
    sim.deal(ada, *_)
    sim.restart()
    ada = sim.join(token=ada.token)
    sim.join("Vera")
    sim.join("Olga", key=OPERATOR_KEY)
    assert guests_in(ada.view) == ["Ugo", "Vera"]


@pytest.mark.parametrize(("kind", "fields"), HOST_REQUESTS)
def test_with_no_regular_here_there_is_no_host(kind, fields):
    _, ada, bea, ugo = family_and_guests("Ugo")
    ada.drop()
    assert ugo.view["host_name"] == "Bea"
    bea.drop()
    assert (ugo.view["host"], ugo.view["is_host"]) == (None, False)
    assert ugo.denial(kind, **fields) == "host_only"


@pytest.mark.parametrize("rules", [{}, {"target": 1}, {"teams": [0, 1, 0, 1]}], ids=str)
@pytest.mark.parametrize("goes", ["drop", "leave"])
def test_guests_deal_nothing_to_the_absent_and_do_not_finish_their_hand(goes, rules):
    sim, ada, bea, ugo, vera = family_and_guests("Ugo", "Vera", **rules)
    sim.deal(ada, bea, ugo, vera)
    ada.drop()
    bea.drop() if goes == "drop" else bea.send("leave")
    before = of_the_regulars(sim)
    assert (ugo.view["phase"], ugo.view["awaited"]) == ("paused", [0, 1])
    for guest in (ugo, vera):
        guest.send("ready")
    sim.wait(60)
    assert ugo.denial("go_on") == "not_now"
    assert ugo.move("AS>c")["code"] == "not_playing"
    assert of_the_regulars(sim) == before


def test_a_regular_who_drops_in_the_countdown_is_not_dealt_in_by_guests():
    sim, ada, bea, *guests = family_and_guests("Ugo", "Vera")
    bea.send("leave")
    for each in (ada, *guests):
        each.send("ready")
    ada.drop()
    sim.wait(5)
    assert guests[0].view["phase"] == "scored"


def test_a_screen_left_on_is_no_regular_until_it_is_touched():
    sim, ada, bea, ugo = family_and_guests("Ugo")
    ugo.send("ready")
    sim.wait(15)
    ugo.send("go_on")
    sim.wait(60)
    assert (ugo.view["phase"], ugo.view["host"]) == ("scored", None)
    assert sim.join("Vera").messages[-1]["reason"] == "no_regular"
    bea.send("here")
    assert (ada.view["host_name"], len(ada.view["watchers"])) == ("Bea", 1)


def test_guests_play_on_when_nobody_in_the_match_is_missing():
    sim, ada, bea, ugo, vera = family_and_guests("Ugo", "Vera")
    for each in (ada, bea):
        each.send("leave")
    sim.deal(ugo, vera)
    win_hand(ugo)
    assert (ugo.seated, ugo.view["totals"]) == (["Ugo", "Vera"], [-1, -4])


def test_one_tap_takes_all_the_guests_to_a_new_table_and_never_a_regulars_guests():
    sim, ada, bea, ugo, vera = family_and_guests("Ugo", "Vera")
    assert ugo.denial("take_guests", code="KQ7M3P") == "not_now"
    for each in (ada, bea):
        each.drop()
    screen = sim.join(watch=True)
    assert screen.denial("take_guests", code="KQ7M3P") == "not_now"
    ugo.send("take_guests", code="KQ7M3P")
    for guest in (ugo, vera):
        assert (guest.received("new_table")[0]["code"], guest.closed) == ("KQ7M3P", True)
    assert (screen.closed, screen.seated, screen.view["totals"]) == (False, ["Ada", "Bea"], [1, -2])


def test_a_guest_lets_in_only_their_own_new_device():
    sim, ada, bea, ugo = family_and_guests("Ugo")
    for each in (ada, bea):
        each.drop()
    as_ada, as_ugo = sim.join(member=0), sim.join(member=2)
    assert as_ada.messages[-1]["approvers"] == []
    assert ugo.denial("answer", knocks=[0], admit=True) == "not_allowed"
    ugo.answer_knocks()
    assert (as_ugo.view["member"], as_ada.received("welcome")) == (2, [])


def test_the_host_makes_a_guest_a_regular_and_a_later_regular_a_guest():
    _, ada, bea, ugo = family_and_guests("Ugo")
    ada.send("set_guest", member=2, guest=False)
    ada.send("set_guest", member=1, guest=True)
    assert ada.denial("set_guest", member=0, guest=True) == "not_allowed"
    assert ada.denial("set_guest", member=9, guest=True) == "no_such_player"
    ada.drop()
    assert (guests_in(bea.view), ugo.view["is_host"]) == (["Bea"], True)


@pytest.mark.parametrize(("kind", "fields"), [("remove", {}), ("set_guest", {"guest": True})])
def test_only_the_operator_shuts_out_someone_who_came_before(kind, fields):
    sim, ada, bea, _ = family_and_guests("Ugo")
    ada.drop()
    assert bea.denial(kind, member=0, **fields) == "not_allowed"
    operator = sim.join("Olga", key=OPERATOR_KEY)
    operator.send(kind, member=0, **fields)
    founder = operator.view["members"][0]
    assert founder["barred" if kind == "remove" else "guest"]


def test_the_host_removes_a_later_member_who_is_not_here_and_one_tap_lets_them_back_in():
    sim = quick_table()
    ada, ugo = sim.join("Ada"), sim.join("Ugo", watch=True)
    ugo.drop()
    assert [each["name"] for each in ada.view["members"]] == ["Ada", "Ugo"]
    ada.send("remove", member=1)
    back = sim.join(token=ugo.token)
    assert back.messages[-1]["reason"] == "removed"
    ada.send("readmit", member=1)
    assert (back.seated, back.token) == (["Ada", "Ugo"], ugo.token)
