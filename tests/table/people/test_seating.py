import pytest

from cheppalle import replay
from tests.support.quick_hands import LOSES, WINS, quick_table, win_hand
from tests.support.table import Sim


def test_a_join_is_answered_by_a_welcome_and_then_a_view():
    ada = Sim().join("Ada")
    assert [message["type"] for message in ada.messages] == ["welcome", "view"]
    assert (ada.welcome["seat"], ada.welcome["last_id"], ada.view["host"]) == (0, 0, 0)


def test_a_token_returns_to_its_seat_and_replaces_the_older_socket():
    sim = Sim()
    _, bea = sim.start()
    bea.move("flip")
    again = sim.join(token=bea.welcome["token"])
    assert (again.welcome["seat"], again.welcome["last_id"], bea.closed) == (1, 1, True)
    bea.drop()
    assert again.view["seats"][1]["connected"]
    assert sim.join(token="guess").messages[0]["code"] == "unknown_token"


def test_a_seventh_person_watches_and_cannot_play():
    sim = Sim()
    sim.start(6)[0].send("configure", take_turns=False)
    watcher = sim.join("Ugo")
    assert (watcher.welcome["seat"], watcher.view["member"]) == (None, 6)
    assert watcher.denial("ready") == "seated_only"
    assert "own" not in watcher.view
    assert watcher.move("flip")["code"] == "watching"
    assert watcher.denial("pause") == "seated_only"
    assert watcher.denial("sit") == "table_full"


def test_latecomers_take_a_free_seat_and_a_bots_at_the_next_deal():
    sim = Sim([WINS, LOSES, WINS, LOSES, LOSES], nerts_size=1)
    ada = sim.join("Ada")
    ada.send("add_bot", level=1)
    sim.deal(ada)
    ugo, vera = sim.join("Ugo"), sim.join("Vera")
    ugo.send("sit")
    vera.send("sit", player=ada.view["seats"][1]["player"])
    assert ada.seated == ["Ada", "Moka"]
    win_hand(ada)
    sim.deal(ada)
    assert (ada.seated, ada.view["totals"]) == (["Ada", "Vera", "Ugo"], [1, -2, 0])
    assert ugo.move("flip")["seat"] == 2
    win_hand(ada)
    assert replay(sim.record()).match.totals == ada.view["totals"] == [2, -4, -2]


@pytest.mark.parametrize("during_a_hand", [False, True])
def test_a_watcher_takes_a_bots_seat_and_its_back_at_a_table_of_six(during_a_hand):
    sim = Sim([WINS], nerts_size=1)
    ada = sim.join("Ada")
    for _ in range(5):
        ada.send("add_bot", level=1)
    if during_a_hand:
        sim.deal(ada)
    ugo = sim.join("Ugo")
    ugo.send("sit", player=ada.view["seats"][3]["player"])
    if during_a_hand:
        win_hand(ada)
        sim.deal(ada)
    assert (ugo.welcome["seat"], ada.seated[3]) == (3, "Ugo")
    assert [seat["back"] for seat in ada.view["seats"]] == [0, 1, 2, 3, 4, 5]


def test_a_removed_player_is_scored_and_then_the_seats_close_up():
    sim = Sim([WINS, LOSES, LOSES], nerts_size=1)
    ada, bea, carlo = sim.start(3)
    ada.send("remove", player=ada.view["seats"][1]["player"])
    assert (bea.messages[-1]["code"], bea.closed) == ("removed", True)
    assert sim.join(token=bea.welcome["token"]).messages[0]["reason"] == "removed"
    win_hand(ada)
    assert ada.view["totals"] == [1, -2, -2]
    sim.deal(ada, carlo)
    assert (carlo.seated, carlo.welcome["seat"], carlo.view["seats"][1]["back"]) == (
        ["Ada", "Carlo"],
        1,
        2,
    )


def test_only_the_host_manages_seats():
    sim = Sim()
    ada, bea = sim.join("Ada"), sim.join("Bea")
    ada.send("add_bot", level=2)
    assert (
        bea.denial("remove", player=0) == bea.denial("set_level", player=2, level=9) == "host_only"
    )
    ada.send("set_level", player=2, level=9)
    assert bea.view["seats"][2]["level"] == 9
    for _ in range(3):
        ada.send("add_bot")
    assert ada.denial("add_bot") == "table_full"


def test_names_stay_as_typed_and_twins_are_told_apart():
    sim = Sim()
    guests = [sim.join(name) for name in ("Zoë", "zoe\u0308", "李雷", "<b>x</b>", "=1+1", "👩‍👩‍👧")]
    assert guests[0].seated == ["Zoë", "zoe\u0308 2", "李雷", "<b>x</b>", "=1+1", "👩‍👩‍👧"]


@pytest.mark.parametrize(
    "name",
    [" ", "\u200b", "\u3164", "\u2800 \ufe0f", "\u115f\u1160", "x" * 25, "a\x1b[2J", "a\u202eb"],
)
def test_a_name_that_is_blank_long_or_disruptive_is_refused(name):
    assert Sim().join(name).messages[0]["code"] == "bad_name"


@pytest.mark.parametrize(
    "twin",
    [
        "Ada\u3164",
        "A\u034fda\ufe0f",
        "Ａｄａ",
        "\u0410d\u0430",
        "ADA \u2800",
        "Adà",
        "Ada.",
        "A-da",
    ],
)
def test_a_name_that_looks_like_another_is_numbered(twin):
    sim = Sim()
    sim.join("Ada")
    assert sim.join(twin).seated == ["Ada", f"{twin} 2"]


@pytest.mark.parametrize("names", [("Ada 🍋", "Ada 🔥"), ("राम", "रमा"), ("???", "Ada")])
def test_names_that_can_be_told_apart_stay_as_typed(names):
    sim = Sim()
    assert [sim.join(name) for name in names][-1].seated == [*names]


def test_a_seat_is_promised_once_and_a_latecomer_is_told_if_it_has_gone():
    sim = quick_table()
    ada = sim.join("Ada")
    for _ in range(4):
        ada.send("add_bot", level=1)
    sim.deal(ada)
    ugo, vera, zeno = (sim.join(name) for name in ("Ugo", "Vera", "Zeno"))
    assert [each["waiting"] for each in ada.view["watchers"]] == [False] * 3
    ugo.send("sit", player=ada.player("Moka"))
    assert vera.denial("sit", player=ada.player("Moka")) == "seat_taken"
    vera.send("sit")
    ada.send("configure", take_turns=False)
    assert zeno.denial("sit") == "table_full"
    zeno.send("sit", player=ada.player("Moka Jr"))
    zeno.send("sit_out")
    win_hand(ada)
    assert ada.denial("add_bot") == "table_full"
    sim.deal(ada)
    assert ada.seated == ["Ada", "Ugo", "Moka Jr", "Moka III", "Moka IV", "Vera"]


def test_a_newcomer_gets_the_seat_of_someone_long_gone_who_takes_it_back_by_returning():
    sim = Sim()
    family = [sim.join(name) for name in "ABCDEF"]
    family[5].drop()
    ugo = sim.join("Ugo")
    assert ugo.welcome["seat"] is None
    ugo.send("sit_out")
    sim.wait(30)
    vera = sim.join("Vera")
    assert vera.welcome["seat"] == 5
    assert (sim.join(token=family[5].token).welcome["seat"], vera.welcome["seat"]) == (5, None)


def test_someone_who_leaves_and_comes_back_has_their_points_in_the_view_and_the_record():
    sim = quick_table(handicaps=[{}, {"bonus": 5}], target=100)
    ada, bea, carlo = sim.start(3)
    win_hand(bea)
    bea.send("leave")
    sim.deal(ada, carlo)
    win_hand(ada)
    bea = sim.join(token=bea.token)
    bea.send("sit")
    sim.deal(ada, carlo, bea)
    win_hand(ada)
    assert (ada.seated, ada.view["totals"]) == (["Ada", "Carlo", "Bea"], [0, -6, 9])
    assert replay(sim.record()).match.totals == ada.view["totals"]


def test_a_rename_to_a_taken_name_is_numbered_or_refused_as_the_client_asks():
    sim = Sim()
    _, bea = sim.join("Ada"), sim.join("Bea")
    assert bea.denial("rename", name="ada", unique=True) == "name_taken"
    bea.send("rename", name="ada")
    assert bea.seated == ["Ada", "ada 2"]
