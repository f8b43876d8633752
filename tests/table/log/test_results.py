"""What happened stays as it happened."""

import pytest

from tests.support.quick_hands import quick_table, win_hand


def rows(sim, *columns):
    return [tuple(each[name] for name in columns) for each in sim.standings()["players"]]


@pytest.mark.parametrize("teams", [[], [0, 1, 0, 1]])
def test_the_final_result_stays_whoever_leaves_or_comes(teams):
    sim = quick_table(hands=1, teams=teams)
    ada, bea, *_ = sim.start(4)
    win_hand(ada)
    result, standings = bea.view["result"], sim.standings()
    assert result["winners"] == ([0, 2] if teams else [0])
    ada.send("leave")
    bea.send("rename", name="Beatrice")
    bea.send("rename", name="Bea")
    sim.join("Ugo")
    sim.restart()
    view = sim.join(token=bea.token).view
    assert (view["phase"], view["result"], sim.standings()) == ("finished", result, standings)


def test_taking_the_winning_bots_seat_wins_nothing():
    sim = quick_table(hands=1)
    ada = sim.join("Ada")
    ada.send("add_bot", level=10)
    sim.deal(ada)
    sim.wait(30)
    ugo = sim.join("Ugo", watch=True)
    ugo.send("sit", player=ada.player("Espresso"))
    assert (ugo.view["seat"], ugo.view["winner"], ugo.view["totals"]) == (1, None, [-2, 0])
    assert [(p["name"], p["member"]) for p in ugo.view["result"]["players"]] == [
        ("Ada", 0),
        ("Espresso", None),
    ]
    assert rows(sim, "name", "wins") == [("Espresso", 1), ("Ada", 0)]


def test_someone_who_left_mid_hand_is_marked():
    sim = quick_table()
    ada, bea, _ = sim.start(3)
    bea.send("leave")
    win_hand(ada)
    assert [each["left"] for each in ada.view["result"]["players"]] == [False, True, False]


def test_standings_follow_the_member_through_a_rename_and_a_swap_of_names():
    sim = quick_table(target=1)
    ada, bea = sim.start()
    win_hand(ada)
    for guest, name in ((ada, "Someone"), (bea, "Ada"), (ada, "Bea")):
        guest.send("rename", name=name)
    sim.deal(ada, bea)
    win_hand(ada)
    assert rows(sim, "member", "name", "wins") == [(0, "Bea", 2), (1, "Ada", 0)]


def test_a_match_in_progress_says_so_and_only_finished_ones_count_head_to_head():
    sim = quick_table(hands=2)
    ada, bea, carlo = guests = sim.start(3)
    for winner in (ada, ada, carlo, carlo, bea):
        win_hand(winner)
        sim.deal(*guests)
    standings = sim.standings()
    assert [each["status"] for each in standings["matches"]] == ["finished", "finished", "playing"]
    assert standings["head_to_head"] == [
        {"members": [0, 1], "ahead": [1, 0], "level": 1},
        {"members": [0, 2], "ahead": [1, 1], "level": 0},
        {"members": [1, 2], "ahead": [0, 1], "level": 1},
    ]
