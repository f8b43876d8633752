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
        ("lobby", [False] * 3) if is_over else ("scored", [False, True, False, False])
    )
    assert replay(sim.record()).match.totals == [1, -2, -2, -2]
