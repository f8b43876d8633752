"""Matches begin and end on purpose."""

import pytest

from cheppalle import replay
from tests.support.quick_hands import quick_table, win_hand


@pytest.mark.parametrize("phase", ["scored", "countdown", "playing", "paused"])
def test_the_host_ends_a_match_whose_ended_hands_stay(phase):
    sim = quick_table()
    ada, bea = sim.start()
    win_hand(ada)
    if phase != "scored":
        ada.send("ready")
        bea.send("ready")
        sim.wait(0 if phase == "countdown" else 3)
        bea.send("pause" if phase == "paused" else "here")
    assert (ada.view["phase"], bea.denial("end_match")) == (phase, "host_only")
    ada.send("end_match")
    sim.wait(10)
    assert (bea.view["phase"], bea.view["totals"], bea.view["winner"]) == ("lobby", [0, 0], None)
    assert replay(sim.record()).match.scores == [[1, -2]]
    sim.deal(ada, bea)
    assert ada.denial("end_match", match=1) == "not_now"
    (match,) = sim.standings()["matches"]
    assert (match["status"], match["winners"], bea.view["match"]) == ("ended", [], 2)


def test_after_a_match_the_host_goes_back_to_the_lobby_and_the_win_stays():
    sim = quick_table(target=1)
    ada, bea = sim.start()
    win_hand(bea)
    ada.send("end_match")
    assert (bea.view["phase"], sim.standings()["matches"][0]["winners"]) == ("lobby", ["Bea"])


@pytest.mark.parametrize("in_the_countdown", [False, True])
def test_whoever_is_absent_sits_a_new_match_out_and_comes_in_at_the_next_deal(in_the_countdown):
    sim = quick_table()
    *three, dino = (sim.join(name) for name in ("Ada", "Bea", "Carlo", "Dino"))
    for guest in [*three, dino] * in_the_countdown:
        guest.send("ready")
    dino.drop()
    sim.deal(*three)
    dino = sim.join(token=dino.token)
    dino.send("sit")
    assert dino.seated == ["Ada", "Bea", "Carlo"]
    win_hand(three[0])
    assert "Dino" not in [each["name"] for each in sim.standings()["players"]]
    sim.deal(*three)
    assert (dino.welcome["seat"], dino.view["seats"][3]["member"]) == (3, 3)


@pytest.mark.parametrize("ending", ["end_match", "win"])
def test_a_newcomer_who_came_in_mid_match_is_in_the_next_unless_they_chose_to_watch(ending):
    sim = quick_table(target=1)
    ada, bea = sim.start()
    carlo, dino, _ = sim.join("Carlo"), sim.join("Dino"), sim.join("Elsa", watch=True)
    dino.send("sit_out")
    win_hand(ada) if ending == "win" else ada.send("end_match")
    sim.deal(ada, bea, carlo)
    assert carlo.seated == ["Ada", "Bea", "Carlo"]


def test_the_end_of_a_match_can_be_undone_until_the_next_deal():
    sim = quick_table()
    ada, bea, carlo = sim.start(3)
    win_hand(carlo)
    carlo.send("leave")
    sim.deal(ada, bea)
    win_hand(ada)
    for _ in range(2):
        ada.send("end_match")
        assert ada.view["set_aside"] == {"hands": 2, "players": ["Ada", "Bea"]}
        ada.send("resume_match")
    sim.join(token=carlo.token).send("sit")
    assert (ada.view["phase"], ada.view["totals"]) == ("scored", [-1, -4, 1])
    assert [each["hands"] for each in sim.standings()["players"]] == [1, 2, 2]
    ada.send("end_match")
    ada.send("sit_out", player=ada.player("Carlo"))
    sim.deal(ada, bea)
    ada.send("end_match")
    assert ada.denial("resume_match") == "not_now"


def test_nothing_is_dealt_to_one_person_and_an_empty_chair():
    sim = quick_table()
    ada, bea = sim.join("Ada"), sim.join("Bea")
    ada.drop()
    bea.send("ready")
    sim.wait(60)
    assert (bea.view["phase"], bea.seated) == ("lobby", ["Ada", "Bea"])


@pytest.mark.parametrize("teams", [[], [0, 1, 0, 1]])
def test_when_everyone_has_left_mid_hand_the_next_people_can_play(teams):
    sim = quick_table(teams=teams)
    for guest in sim.start(4):
        guest.send("leave")
    sim.restart()
    ugo, vera = sim.join("Ugo"), sim.join("Vera")
    while teams and len(ugo.seated) < 4:
        ugo.send("add_bot")
    sim.deal(ugo, vera)
    assert {"Ugo", "Vera"} <= set(ugo.seated)


def test_a_match_does_not_start_just_because_the_last_one_waited_for_has_dropped():
    sim = quick_table()
    ada, bea, nonna = (sim.join(name) for name in ("Ada", "Bea", "Nonna"))
    for guest in (ada, bea):
        guest.send("ready")
    nonna.drop()
    sim.wait(60)
    assert (ada.view["phase"], ada.view["missing"]) == ("lobby", [2])
    ada.send("go_on")
    assert (ada.view["phase"], ada.seated) == ("countdown", ["Ada", "Bea"])
