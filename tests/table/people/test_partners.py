import json

from cheppalle import replay
from tests.support.decks import stacked
from tests.support.partners import pair_at
from tests.support.quick_hands import quick_table, win_hand
from tests.support.table import Sim


def test_a_partner_has_the_seat_says_ready_and_numbers_their_own_moves():
    sim = Sim([stacked(nerts="AS 9C")])
    ada, bea, nonna = (sim.join(name) for name in ("Ada", "Bea", "Nonna"))
    assert bea.denial("pair", member=2, player=ada.player("Ada")) == "host_only"
    ada.send("pair", member=2, player=ada.player("Ada"))
    assert (nonna.welcome["seat"], nonna.view["seat"], nonna.seated) == (0, 0, ["Ada", "Bea"])
    assert [each["partner"] for each in bea.view["seats"]] == [2, None]
    ada.send("ready")
    bea.send("ready")
    sim.wait(5)
    assert ada.view["phase"] == "lobby"
    sim.deal(nonna)
    assert (ada.move("AS>c")["id"], nonna.move("flip")["id"]) == (1, 1)
    heard = [[(m["member"], m.get("id")) for m in each.received("moved")] for each in (ada, nonna)]
    assert heard == [[(0, 1), (2, None)], [(0, None), (2, 1)]]
    assert ada.denial("pair", member=2, player=None) == "not_now"
    sim.restart()
    again = [sim.join(token=each.token).welcome for each in (ada, nonna)]
    assert [(each["seat"], each["last_id"]) for each in again] == [(0, 1), (0, 1)]


def test_only_the_stocks_holder_flips_unless_they_have_dropped():
    sim = Sim()
    ada, nonna, _ = pair_at(sim)
    assert ada.move("flip")["code"] == "partners_stock"
    nonna.drop()
    assert ada.move("flip")["type"] == "moved"
    assert ada.view["phase"] == "playing"
    nonna = sim.join(token=nonna.token)
    assert (ada.move("flip")["code"], nonna.move("flip")["type"]) == ("partners_stock", "moved")


def test_the_stock_changes_hands_between_hands_and_asking_twice_is_asking_once():
    sim = quick_table()
    ada, nonna, bea = pair_at(sim)
    assert ada.denial("swap_stock", member=0) == "not_now"
    win_hand(ada)
    assert bea.denial("swap_stock", member=0) == "no_such_player"
    ada.send("swap_stock", member=0)
    nonna.send("swap_stock", member=0)
    sim.deal(ada, nonna, bea)
    assert (ada.move("flip")["type"], nonna.move("flip")["code"]) == ("moved", "partners_stock")


def test_a_card_that_both_go_for_is_played_once_and_is_no_mistake():
    sim = Sim([stacked(nerts="AS 9C")])
    ada, nonna, _ = pair_at(sim)
    assert (ada.move("AS>c")["type"], nonna.move("AS>c")["code"]) == ("moved", "partner_first")
    sim.wait(5)
    assert nonna.move("AS>c")["code"] == "not_playable"
    assert len(sim.hand.centre.piles) == 1


def test_a_play_from_the_waste_that_crosses_the_partners_flip_counts():
    sim = Sim([stacked(stock="9H 9D AS 8H 8D 7C")])
    ada, nonna, _ = pair_at(sim)
    ada.lags(0.2)
    assert nonna.move("flip")["shows"] == "AS"
    assert nonna.move("flip") is None
    assert len(ada.received("flipping")) == 1
    sim.wait(0.19)
    ada.move("AS>c")
    sim.wait(0.1)
    assert [each["move"] for each in ada.received("moved")] == ["flip", "AS>c0", "flip"]
    assert sim.hand.layouts[0].waste_top.name == "7C"


def test_a_flip_that_will_be_refused_is_not_announced():
    sim = Sim([stacked(stock="9H 9D AS")])
    ada, nonna, _ = pair_at(sim)
    ada.lags(0.2)
    nonna.move("flip")
    assert nonna.move("flip", era=0)["code"] == "old_era"
    assert not ada.received("flipping")


def test_a_race_is_judged_by_the_round_trip_of_the_partner_who_played():
    def winner(by):
        sim = Sim([stacked(nerts="AS 2S"), stacked(nerts="2S")])
        ada, nonna, bea = pair_at(sim)
        nonna.lags(0.2)
        ada.move("AS>c")
        bea.move("2S>c")
        sim.wait(0.1)
        {"near": ada, "far": nonna}[by].move("2S>c")
        sim.wait(1)
        return sim.hand.centre.owners[0][1]

    assert (winner("far"), winner("near")) == (0, 1)


def test_a_result_the_standings_and_the_record_name_both():
    sim = quick_table(hands=1)
    ada, nonna, _ = pair_at(sim)
    win_hand(nonna)
    line = ada.view["result"]["players"][0]
    assert (line["name"], line["member"], line["partner"]) == ("Ada & Nonna", 0, 2)
    assert line["award"] is not None
    standings = sim.standings()
    wins = {each["name"]: each["wins"] for each in standings["players"]}
    assert wins == {"Ada": 1, "Nonna": 1, "Bea": 0}
    assert [each["members"] for each in standings["head_to_head"]] == [[0, 1], [1, 2]]
    assert json.loads(sim.record()[0])["players"] == ["Ada & Nonna", "Bea"]
    assert replay(sim.record()).match.totals == [1, -2]
    assert sim.steps()[0]["partners"] == [2, None]


def test_a_pair_plays_on_the_childs_terms_which_leave_with_the_child():
    sim = Sim()
    ada, bea, pina = (sim.join(name) for name in ("Ada", "Bea", "Pina"))
    pina.send("set_comfort", comfort="child")
    pina.send("pair_up", player=ada.player("Bea"))

    def sizes():
        return [each["nerts_size"] for each in bea.view["rules"]["handicaps"]]

    assert sizes() == [None, 7]
    pina.send("pair_up", player=None)
    assert (bea.seated, sizes()) == (["Ada", "Bea", "Pina"], [None, None, 7])


def test_whichever_partner_leaves_the_other_keeps_the_seat_and_its_points():
    for leaver in (0, 1):
        sim = quick_table()
        *pair, bea = pair_at(sim)
        win_hand(pair[0])
        pair[leaver].send("leave")
        assert (bea.seated, bea.view["totals"]) == ([["Nonna", "Ada"][leaver], "Bea"], [1, -2])


def test_the_host_draws_twelve_people_into_six_pairs():
    sim = Sim()
    people = [sim.join(f"Person {letter}") for letter in "ABCDEFGHIJKL"]
    people[0].send("draw_partners")
    seats = people[0].view["seats"]
    assert sorted(n for each in seats for n in (each["member"], each["partner"])) == [*range(12)]
    assert [each["member"] for each in seats] != [*range(0, 12, 2)]
    sim.deal(*people)
