import pytest

from cheppalle import replay
from tests.support.quick_hands import LOSES, WINS, win_hand
from tests.support.table import Sim


def test_new_rules_clear_ready_survive_a_restart_and_wait_for_the_match_to_end():
    sim = Sim()
    ada, bea = sim.join("Ada"), sim.join("Bea")
    bea.send("ready")
    assert bea.denial("configure", rules={}) == "host_only"
    assert ada.denial("configure", rules={"flip": 0}) == "bad_rules"
    ada.send("configure", rules={"flip": 1})
    assert not bea.view["seats"][1]["ready"]
    sim.restart()
    ada, bea = (sim.join(token=each.welcome["token"]) for each in (ada, bea))
    sim.deal(ada, bea)
    assert (bea.view["rules"]["flip"], ada.denial("configure", rules={})) == (1, "not_now")


def test_the_last_matchs_record_keeps_the_rules_that_it_was_played_by():
    sim = Sim([WINS, LOSES], nerts_size=1, target=1)
    ada, _ = sim.start()
    win_hand(ada)
    ada.send("configure", rules={"nerts_size": 20})
    assert (ada.view["phase"], replay(sim.record()).match.totals) == ("lobby", [1, -2])


def test_a_handicap_follows_its_player_in_play_and_in_the_record():
    handicaps = [{}, {"bonus": 3}, {"bonus": 7}, {"bonus": 50}]
    sim = Sim([WINS, LOSES, LOSES] * 2, nerts_size=1, handicaps=handicaps)
    ada, bea, carlo = sim.start(3)
    win_hand(ada)
    bea.send("leave")
    ugo = sim.join("Ugo")
    ugo.send("sit")
    sim.deal(ada, carlo, ugo)
    win_hand(ada)
    assert ada.view["totals"] == replay(sim.record()).match.totals == [2, 10, -2]


def test_teams_wait_for_all_their_seats_and_take_no_more():
    sim = Sim(teams=[0, 1, 0, 1])
    ada = sim.join("Ada")
    ada.send("ready")
    for _ in range(3):
        assert ada.view["phase"] == "lobby"
        ada.send("add_bot")
    assert (ada.view["phase"], sim.join("Ugo").welcome["seat"]) == ("countdown", None)


def test_teams_cannot_leave_a_seated_player_out():
    sim = Sim()
    ada, *_ = (sim.join(name) for name in "ABCDE")
    (error,) = ada.send("configure", rules={"teams": [0, 1, 0, 1]})
    assert error["reason"] == "rule teams is for 4 players, and there are 5"


@pytest.mark.parametrize("is_over", [False, True])
def test_a_bot_takes_the_seat_of_one_who_leaves_a_team_match(is_over):
    sim = Sim([WINS, LOSES, LOSES, LOSES], nerts_size=1, teams=[0, 1, 0, 1], hands=2 - is_over)
    ada, bea, *_ = sim.start(4)
    win_hand(ada)
    bea.send("leave")
    bots = [seat["bot"] for seat in ada.view["seats"]]
    assert (ada.view["phase"], bots) == (
        ("finished", [False] * 3) if is_over else ("scored", [False, True, False, False])
    )
    assert replay(sim.record()).match.totals == [1, -2, -2, -2]


def test_partners_stay_together_when_one_leaves_and_another_joins_and_ready_is_cleared():
    sim = Sim(teams=[0, 1, 0, 1])
    ada, bea, carlo, _ = (sim.join(name) for name in ("Ada", "Bea", "Carlo", "Dino"))
    carlo.send("ready")
    bea.send("leave")
    sim.join("Ugo")
    teams = dict(zip(ada.seated, ada.view["rules"]["teams"], strict=True))
    assert teams == {"Ada": 0, "Carlo": 0, "Dino": 1, "Ugo": 1}
    assert not any(seat["ready"] for seat in ada.view["seats"])


def test_rules_written_for_other_seats_are_refused():
    sim = Sim()
    ada, bea, _ = (sim.join(name) for name in ("Ada", "Bea", "Leo"))
    seen = {"players": [0, 1, 2], "rules": {"handicaps": [{}, {}, {"bonus": 9}]}}
    bea.send("leave")
    sim.join("Ugo")
    assert ada.denial("configure", **seen) == "seats_changed"


def test_a_handicap_waits_for_a_child_who_sits_a_match_out():
    sim = Sim(handicaps=[{}, {"bonus": 9}])
    ada, leo, bea = (sim.join(name) for name in ("Ada", "Leo", "Bea"))
    leo.drop()
    sim.deal(ada, bea)
    assert ada.view["rules"]["handicaps"] == []
    ada.send("end_match")
    sim.restart()
    handicaps = sim.join(token=leo.token).view["rules"]["handicaps"]
    assert [each["bonus"] for each in handicaps] == [0, 0, 9]


def test_a_table_has_a_name_that_outlasts_a_restart_and_can_be_taken_off():
    sim = Sim()
    ada = sim.join("Ada")
    ada.send("configure", name=" Friday  night ")
    assert ada.denial("configure", name="x" * 25) == "bad_name"
    sim.restart()
    ada = sim.join(token=ada.token)
    assert ada.view["name"] == "Friday night"
    ada.send("configure", name=" ")
    assert ada.view["name"] == ""
