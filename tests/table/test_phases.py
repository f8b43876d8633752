from cheppalle import replay
from tests.support.decks import stacked
from tests.support.quick_hands import LOSES, QUICK, WINS, win_hand
from tests.support.table import Sim


def phases(guest):
    seen = [view["phase"] for view in guest.received("view")]
    return [phase for n, phase in enumerate(seen) if seen[n - 1 : n] != [phase]]


def test_a_match_runs_from_the_lobby_to_a_winner_and_a_rematch():
    sim = Sim([WINS, LOSES] * 2, nerts_size=1, target=2)
    ada, bea = sim.start()
    win_hand(ada)
    sim.deal(ada, bea)
    win_hand(ada)
    assert (bea.view["totals"], bea.view["winner"]) == ([2, -4], 0)
    assert replay(sim.record()).summary()["totals"] == [2, -4]
    sim.deal(ada, bea)
    assert (bea.view["totals"], bea.view["winner"], bea.view["era"]) == ([0, 0], None, 3)
    hand = ["countdown", "playing"]
    assert phases(bea) == ["lobby", *hand, "scored", *hand, "finished", *hand]


def test_nothing_is_dealt_until_two_are_seated_and_all_are_ready():
    sim = Sim()
    ada = sim.join("Ada")
    ada.send("ready")
    sim.wait(600)
    bea = sim.join("Bea")
    sim.wait(600)
    assert ada.view["phase"] == "lobby"
    bea.send("ready")
    assert ada.view["phase"] == "countdown"


def test_no_face_is_shown_and_no_move_accepted_during_the_countdown():
    sim = Sim()
    ada, bea = sim.join("Ada"), sim.join("Bea")
    ada.send("ready")
    bea.send("ready")
    assert {"own", "centre"}.isdisjoint(ada.view)
    assert "nerts_top" not in ada.view["seats"][0]
    assert ada.move("flip")["code"] == "not_playing"


def test_a_hand_is_scored_for_a_player_who_left():
    sim = Sim([WINS, stacked(work="AH", rules=QUICK), LOSES], nerts_size=1)
    ada, bea, carlo = sim.start(3)
    bea.move("AH>c")
    bea.drop()
    carlo.send("leave")
    win_hand(ada)
    assert ada.view["totals"] == [1, -1, -2]


def test_a_tie_at_the_target_deals_another_hand():
    sim = Sim([WINS, WINS], nerts_size=1, target=1)
    ada, bea = sim.start()
    bea.move("AS>c")
    win_hand(ada)
    assert (ada.view["phase"], ada.view["totals"], ada.view["winner"]) == ("scored", [1, 1], None)
    sim.deal(ada, bea)
    assert ada.view["totals"] == [1, 1]


def test_a_pause_keeps_every_card_stops_the_clock_and_ends_with_a_countdown():
    sim = Sim()
    ada, bea = sim.start()
    sim.wait(2)
    ada.move("flip")
    before, era = sim.hand.position(), ada.view["era"]
    bea.send("pause")
    assert ada.move("flip")["code"] == "not_playing"
    sim.wait(600)
    sim.deal(ada, bea)
    assert phases(ada)[-3:] == ["paused", "countdown", "playing"]
    assert sim.hand.position() == before
    assert ada.move("flip", era=era)["code"] == "old_era"
    ada.move("flip", era=era + 1)
    assert sim.stored()[-1].ms == 2000


def test_those_who_are_ready_may_go_on_without_one_who_is_not():
    sim = Sim()
    ada, bea = sim.join("Ada"), sim.join("Bea")
    ada.send("add_bot")
    bea.send("ready")
    assert bea.denial("go_on") == "not_now"
    sim.wait(15)
    assert bea.view["may_go_on"]
    bea.send("go_on")
    assert (ada.view["phase"], ada.seated, bea.view["is_host"]) == (
        "countdown",
        ["Bea", "Ragù"],
        True,
    )
    ada.send("here")
    assert (ada.view["is_host"], ada.view["host"]) == (True, None)


def test_bots_play_a_match_to_its_end_around_a_person_who_only_says_ready():
    sim = Sim(seed=3)
    ada = sim.join("Ada")
    ada.send("add_bot", level=10)
    ada.send("add_bot", level=6)
    while ada.view["phase"] != "finished":
        sim.deal(ada)
        sim.wait(1200)
    played = replay(sim.record())
    assert (played.match.totals, played.match.winner) == (ada.view["totals"], ada.view["winner"])
    assert all("id" not in moved for moved in ada.received("moved"))
    assert {"call", "flip"} <= {moved["move"] for moved in ada.received("moved")}


def test_a_countdown_that_is_left_to_one_player_goes_back_to_where_it_began():
    sim = Sim([WINS, LOSES], nerts_size=1)
    ada, bea = sim.start()
    win_hand(ada)
    ada.send("ready")
    bea.send("ready")
    bea.send("leave")
    sim.wait(5)
    assert phases(ada)[-3:] == ["scored", "countdown", "scored"]
