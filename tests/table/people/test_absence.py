import pytest

from cheppalle.table.log import state
from cheppalle.table.moves import apply
from tests.support.table import Sim


def test_a_lone_players_game_pauses_when_they_leave():
    sim = Sim()
    ada = sim.join("Ada")
    ada.send("add_bot", level=10)
    sim.deal(ada)
    ada.drop()
    before = sim.hand.position()
    sim.wait(120)
    assert sim.join(token=ada.welcome["token"]).view["phase"] == "paused"
    assert sim.hand.position() == before


@pytest.mark.parametrize(("chosen", "phase"), [(False, "playing"), (True, "paused")])
def test_the_host_can_have_any_lost_connection_pause_the_hand(chosen, phase):
    sim = Sim()
    guests = sim.start()
    guests[0].send("configure", pause_on_drop=chosen)
    sim.restart()
    ada, bea = (sim.join(token=guest.welcome["token"]) for guest in guests)
    sim.deal(ada, bea)
    bea.drop()
    assert ada.view["phase"] == phase


def test_a_bot_stands_in_until_the_owner_returns():
    sim = Sim()
    ada, bea = sim.start()
    assert ada.denial("stand_in", player=1) == "not_now"
    bea.drop()
    ada.send("stand_in", player=1, level=5)
    sim.wait(10)
    back = sim.join(token=bea.welcome["token"])
    moves_by_the_bot = len(ada.received("moved"))
    sim.wait(10)
    assert len(ada.received("moved")) == moves_by_the_bot > 0
    assert (back.view["seats"][1]["level"], back.move("flip")["seat"]) == (None, 1)


def test_the_host_lends_an_absent_players_seat_to_a_watcher_who_stays_who_they_are():
    sim = Sim()
    ada, bea = sim.start()
    bea.move("flip")
    ugo = sim.join("Ugo")
    request = {"player": 1, "watcher": ugo.view["watcher"]}
    assert ada.denial("give_seat", **request) == "not_now"
    bea.drop()
    ada.send("give_seat", **request)
    assert (ugo.welcome["seat"], ugo.welcome["last_id"]) == (1, 1)
    assert (ugo.seated, len(ugo.view["own"]["waste"])) == (["Ada", "Ugo"], 3)
    back = sim.join(token=bea.token)
    assert (back.welcome["seat"], ugo.welcome["seat"], ada.seated) == (1, None, ["Ada", "Bea"])


def test_a_seat_that_never_stops_moving_neither_fills_the_log_nor_holds_up_the_hand(monkeypatch):
    monkeypatch.setattr(apply, "MOST_MOVES_PER_HAND", 20)
    sim = Sim()
    ada, bea = sim.start()
    entries = len(sim.log)
    answers = [bea.move("flip") for _ in range(50)]
    assert (answers[-1]["code"], len(sim.log) - entries) == ("too_many_moves", 20)
    ada.move("stuck")
    for _ in range(31):
        sim.wait(1)
        bea.move("flip")
    assert sim.hand.rotations == 1


@pytest.mark.parametrize("limit", [("MOST_MOVES_PER_MATCH", 5), ("MOST_HANDS_PER_MATCH", 1)])
def test_a_match_ends_before_its_record_or_its_views_grow_too_large(monkeypatch, limit):
    monkeypatch.setattr(state, *limit)
    sim = Sim()
    ada, bea = sim.start()
    for guest in (ada, bea) * 3:
        guest.move("stuck")
    assert (ada.view["phase"], ada.view["winner"]) == ("finished", None)
    sim.deal(ada, bea)
    assert len(sim.stored()) == 2
