import pytest

from cheppalle.host.round_trip import RoundTrip
from tests.support.host import HostSim


def test_a_ping_comes_every_second_with_an_id_that_differs():
    sim = HostSim()
    ada = sim.join(name="Ada")
    sim.wait(10)
    assert len({each["id"] for each in ada.received("ping")}) == 11


def test_a_silent_peer_is_shown_as_away_is_back_when_it_speaks_and_is_closed_after_a_minute():
    sim = HostSim()
    ada, bea = sim.start()
    bea.move("flip")
    bea.answers_pings = False
    sim.wait(3.4)
    assert ada.view["seats"][1]["connected"]
    sim.wait(1.1)
    assert not ada.view["seats"][1]["connected"]
    bea.say(None)
    assert ada.view["seats"][1]["connected"]
    sim.wait(59)
    assert not bea.closed
    sim.wait(2)
    assert (bea.closed, ada.closed) == (True, False)


def test_a_hidden_peer_is_away_though_it_answers_pings():
    sim = HostSim()
    ada, bea = sim.start()
    sim.carry_out(sim.host.set_hidden(bea, True, sim.now))
    assert not ada.view["seats"][1]["connected"]
    sim.wait(100)
    assert (ada.view["seats"][1]["connected"], bea.closed) == (False, False)
    sim.carry_out(sim.host.set_hidden(bea, False, sim.now))
    assert ada.view["seats"][1]["connected"]


def test_a_round_trip_is_measured_by_the_host_and_shown_to_all():
    sim = HostSim()
    ada, bea = sim.join(name="Ada"), sim.join(name="Bea")
    bea.answers_pings = False
    sim.wait(sim.wake_at - sim.now + 0.2)
    bea.send("pong", id=bea.received("ping")[-1]["id"])
    assert ada.received("lag") == [{"type": "lag", "seat": 1, "ms": 200}]


@pytest.mark.parametrize(("seconds", "is_let_in"), [(0.1, True), (2.5, False)])
def test_a_table_is_taken_from_another_node_only_for_a_peer_that_answers_at_once(
    seconds, is_let_in
):
    sim = HostSim()
    sim.is_held_elsewhere = True
    ada = sim.connect()
    ada.answers_pings = False
    (ping,) = ada.send("join", name="Ada")
    ada.send("echo", id=1)
    sim.wait(seconds)
    answers = [each["type"] for each in ada.send("pong", id=ping["id"])]
    assert answers == (["welcome", "view", "echoed"] if is_let_in else [])


def test_only_the_first_answer_to_a_recent_ping_counts():
    meter = RoundTrip()
    forgotten, *_, latest = [meter.ping(second) for second in range(10)]
    assert not any(meter.pong(each, 20) for each in (forgotten, latest + 1, None, "x"))
    assert meter.pong(latest, 9.05)
    assert not meter.pong(latest, 20)
    assert meter.seconds == pytest.approx(0.05)


def test_a_few_late_answers_do_not_lengthen_the_round_trip():
    meter = RoundTrip()
    for trip in [0.03, 0.9, 0.9] * 4:
        meter.pong(meter.ping(0), trip)
    assert meter.seconds == 0.03
