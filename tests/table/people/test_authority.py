"""A stranger can be host for a while, and the family loses nothing by it."""

import pytest

from cheppalle import replay
from tests.support.quick_hands import quick_table, win_hand


def family_between_hands(**rules):
    sim = quick_table(**rules)
    ada, bea, *_ = guests = sim.start(len(rules.get("teams", "AB")))
    win_hand(ada)
    return sim, ada, bea, guests


@pytest.mark.parametrize("teams", [[], [0, 1, 0, 1]])
@pytest.mark.parametrize("deed", ["give_seat", "remove", "stand_in", "sit_out"])
def test_the_founder_comes_back_to_their_seat_name_points_and_role(deed, teams):
    sim, ada, _, guests = family_between_hands(**({"teams": teams} if teams else {}))
    for guest in guests:
        guest.drop()
    stranger, second_tab = sim.join("Ugo", remember=True), sim.join("Vera")
    stranger.send(deed, player=0, watcher=second_tab.view["watcher"])
    assert (stranger.received("error"), stranger.view["is_host"]) == ([], True)
    sim.restart()
    view = sim.join(token=ada.token).view
    own = view["seats"][view["seat"]]
    assert (own["name"], own["level"], view["totals"][view["seat"]]) == ("Ada", None, 1)
    assert view["host"] == view["seat"]


def test_going_on_without_an_idle_founder_takes_nothing_that_a_touch_does_not_bring_back():
    sim = quick_table()
    ada, stranger, second_tab = sim.join("Ada"), sim.join("Ugo"), sim.join("Vera", watch=True)
    stranger.send("ready")
    sim.wait(15)
    stranger.send("go_on")
    stranger.send("give_seat", player=0, watcher=second_tab.view["watcher"])
    assert (ada.view["seat"], ada.closed) == (None, False)
    ada.send("sit")
    assert (ada.welcome["seat"], ada.view["host"]) == (0, 0)


def test_a_stranger_cannot_let_anyone_in_as_one_of_the_family_or_bar_them():
    sim, ada, bea, _ = family_between_hands()
    ada.send("leave")
    bea.drop()
    stranger, second_tab = sim.join("Ugo", remember=True), sim.join(member=0)
    assert (stranger.view["knocks"], second_tab.messages[-1]["approvers"]) == ([], [])
    assert stranger.denial("answer", knocks=[0], admit=True) == "not_allowed"
    assert stranger.denial("remove", member=0) == "not_allowed"


def test_a_member_who_has_played_lets_the_founder_in_on_a_device_that_cannot_lock_them_out():
    sim, ada, bea, _ = family_between_hands()
    ada.drop()
    new_phone = sim.join(member=0)
    bea.answer_knocks()
    assert (new_phone.welcome["seat"], new_phone.view["is_host"]) == (0, True)
    third = sim.join(device_code=new_phone.send("link_device")[0]["code"])
    assert third.send("sign_out")[0]["code"] == "not_allowed"
    sim.join(token=ada.token).send("sign_out")
    assert sim.join(token=third.token).messages[0]["code"] == "unknown_token"


@pytest.mark.parametrize("how", ["end_match", "ready"])
def test_strangers_can_play_and_the_familys_match_waits_to_be_taken_up(how):
    sim, ada, bea, guests = family_between_hands(target=2)
    for guest in guests:
        guest.drop()
    ugo, vera = sim.join("Ugo"), sim.join("Vera")
    if how == "end_match":
        ugo.send("end_match")
    for guest in (ugo, vera):
        guest.send("sit")
    sim.deal(ugo, vera)
    win_hand(ugo)
    assert ugo.seated == ["Ugo", "Vera"]
    ada, bea = (sim.join(token=each.token, remember=True) for each in guests)
    assert ada.view["set_aside"] == {"hands": 1, "players": ["Ada", "Bea"], "keeper": 0}
    ada.send("end_match")
    ada.send("resume_match")
    sim.restart()
    ada, bea = (sim.join(token=each.token) for each in guests)
    assert (ada.view["phase"], ada.view["totals"]) == ("scored", [1, -2])
    sim.deal(ada, bea)
    win_hand(ada)
    assert len(replay(sim.record()).hands) == 2
    match = replay(sim.record()).match
    assert (match.totals, match.winner) == (ada.view["totals"], ada.view["winner"]) == ([2, -4], 0)
    first = sim.standings()["players"][0]
    assert (first["name"], first["matches"], first["hands"], first["wins"]) == ("Ada", 1, 2, 1)


def test_a_stranger_cannot_end_the_match_of_people_who_are_at_the_door():
    sim, *_ = family_between_hands()
    sim.restart()
    sim.join(member=1)
    assert sim.join("Ugo", remember=True).denial("end_match") == "not_allowed"
