import pytest

from tests.support.host import HostSim


def against_a_bot():
    sim = HostSim()
    ada = sim.join(name="Ada")
    ada.send("add_bot", level=10)
    sim.deal(ada)
    return sim, ada


@pytest.mark.parametrize("first", ["timer", "request"])
def test_a_driver_that_was_not_running_pauses_the_hand_and_holds_it_against_nobody(first):
    sim, ada = against_a_bot()
    sim.now += 600
    if first == "request":
        assert ada.move("flip")["type"] == "refused"
    sim.wait(5)
    assert (ada.view["pause"], ada.received("moved")) == ({"cause": "stalled", "seats": [0]}, [])
    assert all(view["seats"][0]["connected"] for view in ada.received("view"))
    assert len([each for each in sim.outputs if each.stalled_seconds]) == 1
    sim.deal(ada)


def test_sleep_is_noticed_where_the_steady_clock_does_not_count_it():
    sim, ada = against_a_bot()
    sim.date_ahead += 35
    sim.wait(5)
    assert (ada.view["pause"]["cause"], ada.received("moved")) == ("stalled", [])
    assert [each.stalled_seconds for each in sim.outputs if each.stalled_seconds] == [
        pytest.approx(35)
    ]


@pytest.mark.parametrize(("steady", "calendar"), [(3.9, 0), (0, -3600)])
def test_a_busy_moment_or_a_clock_put_back_is_no_stall_and_nobodys_silence(steady, calendar):
    sim, ada = against_a_bot()
    views = len(ada.received("view"))
    sim.now += steady
    sim.date_ahead += calendar
    sim.wait(5)
    assert (len(ada.received("view")), bool(ada.received("moved"))) == (views, True)


def test_a_host_with_nobody_at_it_becomes_idle_after_a_minute():
    sim = HostSim()
    ada = sim.join(name="Ada")
    sim.wait(100)
    ada.drop()
    sim.wait(59)
    assert sim.host.table
    sim.wait(1)
    assert (sim.host.table, sim.outputs[-1].is_idle) == (None, True)
