import pytest

from cheppalle.protocol.messages import Error
from cheppalle.table.moves.bot_seats import BotSeats
from cheppalle.table.moves.queue import MoveQueue
from tests.support.host import HostSim
from tests.support.quick_hands import LOSES, WINS


def test_nothing_is_told_before_its_own_commit():
    sim = HostSim()
    ada, bea = sim.start()
    sim.is_disk_slow = True
    ada.move("flip")
    bea.send("pause")
    assert bea.say("an error waits for nothing")[0]["type"] == "error"
    assert (bea.received("moved"), bea.view["phase"]) == ([], "playing")
    sim.commit(rows=1)
    assert (len(bea.received("moved")), bea.view["phase"]) == (1, "playing")
    sim.commit()
    assert bea.view["phase"] == "paused"


def test_a_message_that_needs_no_commit_does_not_overtake_one_that_does():
    sim = HostSim()
    ada, _ = sim.start()
    sim.is_disk_slow = True
    ada.move("flip")
    assert ada.send("echo", id=7) == []
    sim.commit()
    assert [each["type"] for each in ada.messages[-2:]] == ["moved", "echoed"]


def test_the_end_of_a_hand_is_flushed_and_a_move_is_not():
    sim = HostSim([WINS, LOSES], nerts_size=1)
    ada, _ = sim.start()
    sim.outputs.clear()
    ada.move("AS>c")
    ada.move("call")
    assert [each.needs_flush for each in sim.outputs if each.rows] == [False, True]


def test_after_a_failed_write_nothing_is_confirmed_and_the_move_can_be_sent_again():
    sim = HostSim()
    ada, bea = sim.start()
    outside, sim.is_disk_slow = sim.connect(), True
    ada.move("flip")
    sim.carry_out(sim.host.unload(Error("the disk is full", "storage")))
    assert [(each.cause, each.received("moved")) for each in (ada, bea)] == [("storage", [])] * 2
    assert not outside.closed
    sim.is_disk_slow = False
    ada, bea = [sim.join(token=each.token) for each in (ada, bea)]
    sim.deal(ada, bea)
    assert ada.move("flip")["id"] == 1


def test_a_request_that_breaks_the_table_does_so_once_and_everyone_is_told_the_truth(monkeypatch):
    sim = HostSim()
    ada, bea = sim.start()
    receive = MoveQueue.receive
    monkeypatch.setattr(MoveQueue, "receive", lambda *a: 1 / 0 if a[-1].id == 1 else receive(*a))
    assert ada.move("flip")["type"] == "refused"
    assert (ada.errors, bea.errors, bea.closed) == (["failed", "reloading"], ["reloading"], True)
    ada, bea = [sim.join(token=each.token) for each in (ada, bea)]
    sim.deal(ada, bea)
    answers = [ada.move("flip")["type"] for _ in range(2)]
    assert (answers, bea.errors) == (["refused", "moved"], [])
    assert [type(each.fault) for each in sim.outputs if each.fault] == [ZeroDivisionError]


def test_a_fault_in_a_timer_loses_nothing_that_was_confirmed():
    sim = HostSim()
    ada = sim.join(name="Ada")
    ada.send("add_bot", level=10)
    sim.deal(ada)
    ada.move("flip")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(BotSeats, "play", lambda _: 1 / 0)
        sim.wait(3)
    assert ada.cause == "reloading"
    view = sim.join(token=ada.token).view
    assert (view["phase"], view["seats"][0]["waste"]) == ("paused", 3)
