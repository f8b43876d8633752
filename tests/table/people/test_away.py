"""Someone who is not there never holds the table up."""

from tests.support.decks import stacked
from tests.support.table import Sim


def test_the_table_declares_for_a_seat_that_has_done_nothing_for_30_seconds():
    sim = Sim()
    ada, bea = sim.start()
    sim.wait(10)
    bea.move("flip")
    ada.move("stuck")
    sim.wait(29.9)
    assert sim.hand.rotations == 0
    sim.wait(0.2)
    assert sim.hand.rotations == 1
    assert ada.received("moved")[-1] == {"type": "moved", "seat": 1, "move": "stuck"}


def test_someone_who_is_away_stays_away_through_every_vote_until_they_act():
    sim = Sim()
    ada, bea = sim.start()
    ada.move("stuck")
    sim.wait(30)
    ada.move("stuck")
    assert sim.hand.rotations == 2
    bea.move("flip")
    ada.move("stuck")
    sim.wait(29)
    assert (sim.hand.ended, ada.view["seats"][1]["away"]) == (None, False)


def test_someone_who_has_gone_is_still_away_after_a_pause():
    sim = Sim()
    ada, bea = sim.start()
    bea.drop()
    ada.send("pause")
    sim.wait(30)
    sim.deal(ada)
    ada.move("stuck")
    assert sim.hand.rotations == 1


def test_for_the_others_the_clock_restarts_at_a_rotation():
    sim = Sim()
    ada, bea = sim.start()
    bea.move("stuck")
    sim.wait(25)
    ada.move("stuck")
    ada.move("stuck")
    sim.wait(29)
    assert sim.hand.rotations == 1
    sim.wait(1)
    assert sim.hand.rotations == 2


def test_nothing_is_declared_when_everyone_is_away():
    sim = Sim()
    ada, _ = sim.start()
    ada.move("stuck")
    ada.drop()
    sim.wait(3600)
    assert sim.hand.rotations == 0


def test_waiting_with_a_declaration_is_not_doing_nothing():
    sim = Sim([stacked(nerts="AS")])
    ada, bea = sim.start()
    bea.move("stuck")
    for _ in range(6):
        sim.wait(10)
        ada.move("flip")
    ada.move("AS>c")
    ada.move("stuck")
    sim.wait(29)
    assert sim.hand.rotations == 0


def test_the_hosts_role_passes_on_when_their_tab_closes():
    sim = Sim()
    ada, bea, carlo = (sim.join(name) for name in ("Ada", "Bea", "Carlo"))
    assert bea.denial("add_bot") == "host_only"
    ada.drop()
    bea.send("add_bot")
    sim.deal(bea, carlo)
    assert (bea.view["host"], bea.seated) == (0, ["Bea", "Carlo", "Ragù"])
    assert sim.join(token=ada.token).view["is_host"]


def test_a_host_who_walked_off_loses_the_role_and_the_next_deal_goes_on():
    sim = Sim()
    _, bea = sim.start()
    for _ in range(3):
        bea.move("stuck")
        sim.wait(31)
    assert (bea.view["ended"], bea.view["host"]) == ("blocked", 1)
    bea.send("ready")
    sim.wait(18)
    assert bea.view["phase"] == "playing"
