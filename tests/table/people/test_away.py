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


def test_the_clock_restarts_at_a_rotation():
    sim = Sim()
    ada, bea = sim.start()
    bea.drop()
    for rotations in (1, 2):
        ada.move("stuck")
        sim.wait(29)
        assert sim.hand.rotations == rotations - 1
        sim.wait(1)
        assert sim.hand.rotations == rotations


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
    assert (bea.view["host"], len(bea.view["seats"])) == (1, 4)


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
