import json

import pytest

from cheppalle.host.peers import LARGEST_REQUEST, MESSAGES
from tests.support.host import HostSim


@pytest.mark.parametrize(
    "data",
    [
        "{",
        "[]",
        b"\xff",
        '{"type": "dance"}',
        '{"type": "move", "id": 0, "move": "flip"}',
        '{"type": "configure", "rules": {"teams": ' + "[" * 900 + "]" * 900 + "}}",
        json.dumps({"type": "echo", "id": 1, "padding": " " * LARGEST_REQUEST}),
    ],
    ids=range(7),
)
def test_a_bad_request_gets_an_error_and_the_hand_goes_on(data):
    ada, bea = HostSim().start()
    assert [each["code"] for each in ada.say(data)] == ["bad_message"]
    assert (ada.move("flip")["type"], bea.errors) == ("moved", [])


def test_the_first_request_must_be_a_join_and_only_that_loads_the_table():
    sim = HostSim()
    ada = sim.connect()
    assert (ada.denial("ready"), sim.host.table) == ("join_first", None)
    ada.send("join", name="Ada", field_from_the_future=1)
    assert ada.welcome["seat"] == 0


@pytest.mark.parametrize("data", ['{"type": "echo", "id": 1}', "nonsense", None])
def test_a_burst_is_allowed_and_a_flood_of_any_kind_is_cut_off(data):
    sim = HostSim()
    ada, bea = sim.start()
    for _ in range(100):
        ada.say(data)
    assert not ada.closed
    for _ in range(25):
        ada.say(data)
    assert (ada.errors[-1], ada.cause) == ("too_fast", "too_fast")
    assert not bea.view["seats"][0]["connected"]
    assert bea.move("flip")["type"] == "moved"


def test_the_steady_rate_can_be_kept_for_ever():
    sim = HostSim()
    ada = sim.join(name="Ada")
    for number in range(1, 1001):
        ada.send("echo", id=number)
        # Its pongs count too.
        sim.wait(1 / (MESSAGES.per_second - 2))
    assert (len(ada.received("echoed")), ada.closed) == (1000, False)


def test_a_peer_is_not_closed_while_its_table_is_slow_to_load(monkeypatch):
    sim = HostSim()
    monkeypatch.setattr(sim, "_claim", lambda peer, claim: None)
    ada = sim.join(name="Ada")
    sim.wait(30)
    assert (ada.errors, ada.closed) == ([], False)


def test_a_peer_that_never_joins_is_closed_and_one_at_the_door_is_not():
    sim = HostSim()
    sim.join(name="Ada").send("configure", locked=True)
    idle, looker, knocker = sim.connect(), sim.join(look=True), sim.join(name="Bea")
    sim.wait(9.9)
    assert not idle.closed
    sim.wait(1)
    assert (idle.errors, looker.errors, looker.closed) == (["join_timeout"], ["join_timeout"], True)
    assert (knocker.messages[0]["type"], knocker.closed) == ("knocking", False)


def test_what_a_peer_sends_after_it_was_shut_out_counts_for_nothing():
    sim = HostSim()
    ada, bea = sim.join(name="Ada"), sim.join(name="Bea")
    remove = json.dumps({"type": "remove", "player": 1})
    rows = sim.host.receive(ada, remove, sim.now).rows
    assert sim.host.committed(rows[-1].seq + 1).closes == [(bea, None)]
    late = sim.host.receive(bea, '{"type": "join", "name": "Eve"}', sim.now)
    assert (late.rows, late.sends) == ([], [])
