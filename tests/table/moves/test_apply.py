from tests.support.decks import stacked
from tests.support.table import Sim


def test_everyone_gets_the_same_bytes_with_the_pile_and_the_card_that_came_up():
    sim = Sim([stacked(nerts="AS 9C", stock="2H 3H 2S")])
    ada, bea = sim.start()
    ada.move("AS>c")
    assert ada.frames[-1] == bea.frames[-1]
    assert ada.frames[-1] == b'{"type":"moved","seat":0,"id":1,"move":"AS>c0","shows":"9C"}'
    assert ada.move("flip")["shows"] == "2S"
    assert ada.move("2S>c")["shows"] == "3H"
    assert "shows" not in ada.move("stuck")


def test_unrelated_moves_in_the_same_instant_are_both_accepted():
    ada, bea = Sim([stacked(nerts="AS"), stacked(nerts="AH")]).start()
    assert [ada.move("AS>c0")["move"], bea.move("AH>c0")["move"]] == ["AS>c0", "AH>c1"]


def test_two_cards_for_two_piles_are_both_accepted_and_for_one_the_loser_is_told_who_won():
    sim = Sim([stacked(nerts="AD 2D 3D"), stacked(nerts="AD 2D 3D"), stacked(nerts="3D")])
    ada, bea, carlo = sim.start(3)
    ada.move("AD>c")
    bea.move("AD>c")
    assert [ada.move("2D>c0")["move"], bea.move("2D>c0")["move"]] == ["2D>c0", "2D>c1"]
    ada.move("3D>c")
    bea.move("3D>c")
    sim.wait(0.04)
    refusal = carlo.move("3D>c")
    assert (refusal["code"], refusal["by"], refusal["margin_ms"]) == ("beaten", 1, 40)
    assert "Bea" in refusal["reason"]
    assert not ada.received("refused")


def test_a_resent_move_is_ignored_whether_it_was_accepted_or_refused():
    ada, _ = Sim().start()
    ada.move("flip")
    assert ada.move("call")["code"] == "nerts_left"
    assert ada.send("move", id=1, move="flip") == ada.send("move", id=2, move="flip") == []
    assert ada.send("move", id=70, move="flip")[0]["id"] == 70


def test_nonsense_is_refused_like_any_other_move():
    ada, _ = Sim().start()
    assert ada.move("7H>moon")["code"] == "not_a_move"


def test_a_rotation_raises_the_era_and_sends_everyone_a_view():
    ada, bea = Sim().start()
    era, stock = ada.view["era"], ada.view["own"]["stock"]
    ada.move("stuck")
    bea.move("stuck")
    assert [message["type"] for message in ada.messages[-2:]] == ["moved", "view"]
    assert (ada.view["era"], ada.view["own"]["stock"]) == (era + 1, stock[-1:] + stock[:-1])
    assert ada.move("flip", era=era)["code"] == "old_era"
