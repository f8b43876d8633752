"""A person is one member, on whichever device they come."""

import pytest

from cheppalle.table.people import budget, members
from tests.support.quick_hands import quick_table, win_hand
from tests.support.table import OPERATOR_KEY, Sim


def kinds(guest):
    return {message["type"] for message in guest.messages}


@pytest.mark.parametrize("approver", ["Ada", "Bea"])
def test_a_taken_name_is_questioned_and_the_host_or_its_owner_lets_the_new_device_in(approver):
    sim = Sim()
    guests = {name: sim.join(name) for name in ("Ada", "Bea", "Carlo")}
    (error,) = sim.join("bea", unique=True).messages
    tablet = sim.join(member=error["member"])
    assert (error["code"], kinds(tablet)) == ("name_taken", {"knocking"})
    assert tablet.messages[-1]["approvers"] == ["Ada", "Bea"]
    assert guests["Carlo"].view["knocks"] == []
    assert guests["Carlo"].denial("answer", knocks=[0], admit=True) == "not_allowed"
    guests[approver].answer_knocks()
    assert (tablet.welcome["seat"], tablet.seated) == (1, ["Ada", "Bea", "Carlo"])
    assert guests["Bea"].closed
    assert sim.join(token=guests["Bea"].token).welcome["seat"] == 1


def test_a_knock_that_is_declined_withdrawn_or_answered_twice_lets_nobody_in():
    sim = Sim()
    ada = sim.join("Ada")
    declined = sim.join(member=0)
    ada.answer_knocks(admit=False)
    sim.join(member=0).drop()
    ada.send("answer", knocks=[0, 1], admit=True)
    assert (declined.messages[-1]["code"], declined.closed) == ("declined", True)
    assert (ada.view["devices"], ada.view["knocks"], ada.closed) == (1, [], False)


def test_a_group_with_no_tokens_comes_back_with_the_operators_key_and_one_answer():
    sim = quick_table(target=1)
    win_hand(sim.start(3)[1])
    sim.restart()
    (roster,) = sim.join(look=True).messages
    ids = {each["name"]: each["member"] for each in roster["members"]}
    bea, carlo = sim.join(member=ids["Bea"]), sim.join(member=ids["Carlo"], key="a guess é")
    assert kinds(bea) == kinds(carlo) == {"knocking"}
    ada = sim.join(member=ids["Ada"], key=OPERATOR_KEY)
    ada.answer_knocks()
    sim.deal(ada, bea, carlo)
    win_hand(bea)
    first, *rest = sim.standings()["players"]
    assert (first["name"], first["wins"], len(rest)) == ("Bea", 2, 2)
    assert not any(OPERATOR_KEY.encode() in each for each in sim.log + ada.frames)


def test_a_device_code_works_once_and_not_for_long():
    sim = Sim()
    _, bea = sim.join("Ada"), sim.join("Bea")
    (first,) = bea.send("link_device")
    tablet = sim.join(device_code=first["code"])
    assert (tablet.welcome["seat"], tablet.view["devices"]) == (1, 2)
    (second,) = tablet.send("link_device")
    assert sim.join(device_code=first["code"]).messages[0]["code"] == "bad_device_code"
    sim.wait(second["seconds"])
    assert sim.join(device_code=second["code"]).messages[0]["code"] == "bad_device_code"


@pytest.mark.parametrize(
    ("devices", "key", "works"),
    [
        ("this", None, [True, False, True]),
        ("others", None, [True, True, False]),
        ("others", OPERATOR_KEY, [False, True, False]),
    ],
)
def test_a_device_signs_out_itself_or_later_ones_and_the_operators_any(devices, key, works):
    sim = Sim()
    all_three = [sim.join("Ada")]
    for _ in range(2):
        all_three.append(sim.join(device_code=all_three[-1].send("link_device")[0]["code"]))
    second = sim.join(token=all_three[1].token, key=key)
    assert second.view["removable_devices"] == 1 + bool(key)
    second.send("sign_out", devices=devices)
    sim.restart()
    assert ["welcome" in kinds(sim.join(token=each.token)) for each in all_three] == works


@pytest.mark.parametrize(("answer", "works"), [("keep_devices", True), ("sign_out", False)])
def test_a_member_is_told_of_a_device_that_someone_else_let_in_until_they_answer(answer, works):
    sim = Sim()
    ada, bea = sim.join("Ada"), sim.join("Bea")
    ada.drop()
    first = sim.join(member=0)
    bea.answer_knocks()
    second = sim.join(device_code=first.send("link_device")[0]["code"])
    assert second.view["device_added_by"] is None
    second.send("keep_devices")
    sim.join(token=first.token).send("sign_out", devices="this")
    sim.restart()
    ada = sim.join(token=ada.token)
    assert ada.view["device_added_by"] == "Bea"
    ada.send(answer)
    assert ada.view["device_added_by"] is None
    assert ("welcome" in kinds(sim.join(token=second.token))) == works


def test_what_grants_or_takes_away_access_is_flushed_and_a_move_is_not(monkeypatch):
    sim, flushes = Sim(), []
    carry_out = sim.carry_out
    monkeypatch.setattr(sim, "carry_out", lambda e: (flushes.append(e.needs_flush), carry_out(e)))
    ada, _, carlo = (sim.join(name) for name in ("Ada", "Bea", "Carlo"))
    ada.send("set_guest", member=1, guest=True)
    ada.send("remove", member=1)
    ada.send("configure", locked=False)
    ada.send("readmit", member=1)
    assert flushes == [True] * 7
    sim.deal(ada, carlo)
    ada.move("flip")
    carlo.send("sign_out", devices="this")
    assert flushes[-2:] == [False, True]


@pytest.mark.parametrize("watches", [False, True])
def test_someone_who_is_removed_stays_out_under_any_name_until_the_host_lets_them_in(watches):
    sim = Sim()
    ada, ugo = sim.join("Ada"), sim.join("Ugo", watch=watches)
    ada.send("remove", **({"watcher": ugo.view["watcher"]} if watches else {"player": 1}))
    assert (ugo.messages[-1]["code"], ada.view["watchers"]) == ("removed", [])
    sim.restart()
    ada = sim.join(token=ada.token)
    tries = sim.join("Vera"), sim.join(watch=True), sim.join(token=ugo.token)
    assert [kinds(each) for each in tries] == [{"knocking"}] * 3
    assert [each["barred"] for each in ada.view["knocks"]] == [False, False, True]
    ada.send("readmit", member=1)
    assert tries[2].seated == ["Ada", "Ugo"]


def test_at_a_locked_table_members_walk_in_and_a_screen_that_was_let_in_can_come_back():
    sim = Sim()
    ada, bea = sim.join("Ada"), sim.join("Bea")
    ada.send("configure", locked=True)
    screen = sim.join(watch=True)
    ada.answer_knocks()
    sim.restart()
    screen = sim.join(token=screen.token, watch=True)
    assert (screen.view["seat"], screen.view["is_host"]) == (None, False)
    assert sim.join(token=bea.token).welcome["seat"] == 1


def test_a_screen_that_was_watching_when_the_table_was_locked_comes_back_without_knocking():
    sim = Sim()
    ada, screen = sim.join("Ada"), sim.join(watch=True)
    ada.send("configure", locked=True)
    sim.restart()
    assert sim.join(token=screen.token, watch=True).view["locked"]


def test_someone_who_is_removed_cannot_watch_on_through_a_screen():
    sim = Sim()
    ada, _, screen = sim.join("Ada"), sim.join("Ugo"), sim.join(watch=True)
    ada.send("remove", player=1)
    assert (screen.closed, screen.token, ada.view["screens"]) == (True, None, [])
    assert kinds(sim.join(watch=True)) == {"knocking"}


@pytest.mark.parametrize("keeps_token", [False, True])
def test_coming_and_going_without_end_stops_the_visitor_and_nobody_else(keeps_token, monkeypatch):
    monkeypatch.setattr(budget, "MOST_CHANGES", 40)
    sim = Sim()
    ada, bea, pest = sim.join("Ada"), sim.join("Bea"), sim.join("Pest")
    token = pest.token
    for _ in range(600):
        pest.send("leave")
        pest.drop()
        pest = sim.join(token=token) if keeps_token else sim.join("Pest")
    pest.send("leave")
    pest.drop()
    assert len(sim.log) < 150
    ada.send("add_bot")
    friend = sim.join("Friend")
    ada.answer_knocks()
    assert sim.join(token=bea.token).seated == friend.seated == ["Ada", "Bea", "Ragù", "Friend"]


def test_at_the_limit_of_members_only_one_who_never_played_is_forgotten(monkeypatch):
    monkeypatch.setattr(members, "MOST_MEMBERS", 3)
    sim = quick_table(target=1)
    ada, bea = sim.start()
    win_hand(ada)
    bea.send("leave")
    sim.join("Ugo").send("leave")
    assert sim.join("Vera").seated == ["Ada", "Vera"]
    assert sim.join("Zeno").messages[0]["code"] == "too_many_members"
    assert sim.join(token=bea.token).welcome["seat"] == 2


def test_someone_removed_and_let_back_in_still_has_one_device():
    sim = Sim()
    ada, bea = sim.join("Ada"), sim.join("Bea")
    ada.send("remove", player=ada.player("Bea"))
    back = sim.join(token=bea.token)
    ada.answer_knocks()
    assert (back.view["seat"], back.view["devices"], back.token) == (1, 1, bea.token)
