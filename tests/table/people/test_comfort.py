from cheppalle import replay
from tests.support.table import Sim

CHILD = {"nerts_size": 7, "penalty": 0, "bonus": 0, "flip": 1}


def table():
    sim = Sim()
    return sim, sim.join("Ada"), sim.join("Leo")


def test_a_child_flips_one_card_at_a_time_in_the_hand_and_in_its_record():
    sim, ada, leo = table()
    ada.send("ready")
    leo.send("set_comfort", comfort="child")
    assert not ada.view["seats"][0]["ready"]
    sim.deal(ada, leo)
    for guest in (ada, leo):
        guest.move("flip")
    assert [len(each.waste) for each in sim.hand.layouts] == [3, 1]
    assert leo.denial("set_comfort", comfort=None) == "not_now"
    for guest in (ada, leo) * 3:
        guest.move("stuck")
    assert replay(sim.record()).match.totals == [-26, 0]


def test_it_is_remembered_with_the_member_and_is_never_harder_than_the_table():
    sim, ada, leo = table()
    ada.send("set_comfort", comfort="child", player=ada.player("Leo"))
    leo.send("set_emblem", emblem="cat")
    ada.send("configure", rules={"target": 50})
    assert ada.view["rules"]["handicaps"][1] == CHILD
    leo.send("leave")
    ada.send("configure", rules={"nerts_size": 5})
    sim.restart()
    view = sim.join(token=leo.token).view
    assert (view["seats"][1]["comfort"], view["seats"][1]["emblem"]) == ("child", "cat")
    assert view["rules"]["handicaps"][1] == CHILD | {"nerts_size": None}


def test_only_its_owner_and_the_host_may_change_it_and_twice_is_once():
    sim, ada, leo = table()
    ada.send("add_bot")
    assert leo.denial("set_comfort", comfort="child", player=ada.player("Ada")) == "host_only"
    assert ada.denial("set_comfort", comfort="child", player=ada.player("Ragù")) == "seated_only"
    assert sim.join(watch=True).denial("set_emblem", emblem="sun") == "seated_only"
    assert leo.send("set_comfort", comfort="relaxed")
    assert leo.send("set_comfort", comfort="relaxed") == []
    leo.send("set_comfort", comfort=None)
    assert leo.view["rules"]["handicaps"] == []
