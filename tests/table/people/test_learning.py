import pytest

from cheppalle.table.people.readiness import PATIENCE_SECONDS
from cheppalle.table.phases import COUNTDOWN_SECONDS
from tests.support.table import Sim


def go_on_without_the_rest(sim, *players):
    for player in players:
        player.send("ready")
    sim.wait(PATIENCE_SECONDS)
    players[0].send("go_on")
    sim.wait(COUNTDOWN_SECONDS)


def block_the_hand(*players):
    while players[0].view["phase"] == "playing":
        for player in players:
            player.move("stuck")


def test_the_others_see_who_is_learning_and_wait_for_them():
    sim = Sim()
    ada, ugo = sim.join("Ada"), sim.join("Ugo")
    ugo.send("ready")
    ugo.send("learn")
    ada.send("ready")
    sim.wait(120)
    assert [each["learning"] for each in ada.view["seats"]] == [False, True]
    assert ada.view["phase"] == "lobby"
    ugo.send("learn", learning=False)
    sim.deal(ugo)
    assert ada.seated == ["Ada", "Ugo"]


@pytest.mark.parametrize("comes", ["in the lobby", "in a hand", "between hands"])
def test_a_hand_goes_without_a_learner_who_is_in_the_one_after_the_lesson(comes):
    sim = Sim()
    ada, bea = sim.join("Ada"), sim.join("Bea")
    if comes != "in the lobby":
        sim.deal(ada, bea)
    if comes == "between hands":
        block_the_hand(ada, bea)
    ugo = sim.join("Ugo")
    ugo.send("sit")
    ugo.send("learn")
    block_the_hand(ada, bea)
    go_on_without_the_rest(sim, ada, bea)
    assert (ada.view["phase"], ada.seated) == ("playing", ["Ada", "Bea"])
    ugo.send("learn", learning=False)
    block_the_hand(ada, bea)
    sim.deal(ada, bea)
    assert ada.seated == ["Ada", "Bea", "Ugo"]


def test_a_learner_does_not_make_up_the_numbers():
    sim = Sim()
    ada, ugo = sim.join("Ada"), sim.join("Ugo")
    ugo.send("learn")
    go_on_without_the_rest(sim, ada)
    assert (ada.view["phase"], ada.seated) == ("lobby", ["Ada", "Ugo"])


def test_teams_wait_for_a_learner_unless_the_host_has_them_sit_out():
    sim = Sim(teams=[0, 1, 0, 1])
    *others, ugo = sim.start(4)
    block_the_hand(*others, ugo)
    ugo.send("learn")
    go_on_without_the_rest(sim, *others)
    assert ugo.view["phase"] == "scored"
    others[0].send("sit_out", player=ugo.player(ugo.seated[3]))
    sim.deal(*others)
    assert [each["bot"] for each in ugo.view["seats"]] == [False, False, False, True]
    ugo.send("learn", learning=False)
    ugo.send("sit")
    assert ugo.view["seat"] == 3
