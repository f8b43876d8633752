"""The record of a match whose seats change hands, or whose end is undone."""

import json

import pytest

from cheppalle import replay
from cheppalle.host import log
from tests.support.quick_hands import quick_table, win_hand


def test_someone_who_takes_their_seat_back_from_a_bot_in_mid_hand_is_named_for_that_hand():
    sim = quick_table(teams=[0, 1, 0, 1])
    ada, bea, *others = sim.start(4)
    win_hand(ada)
    bea.send("leave")
    sim.deal(ada, *others)
    assert "Bea" not in ada.seated
    sim.join(token=bea.token)
    win_hand(ada)
    assert replay(sim.record()).match.players == ["Ada", "Bea", "Carlo", "Dino"]


@pytest.mark.parametrize("in_a_hand", [False, True])
def test_podium_standings_replay_and_record_agree_on_a_team_player_who_left(in_a_hand):
    sim = quick_table(teams=[0, 1, 0, 1], hands=2)
    ada, bea, carlo, dino = sim.start(4)
    win_hand(ada)
    if in_a_hand:
        sim.deal(ada, bea, carlo, dino)
    carlo.send("leave")
    if not in_a_hand:
        sim.deal(ada, bea, dino)
    win_hand(ada)
    names = ["Ada", "Bea", "Carlo" if in_a_hand else "Ragù", "Dino"]
    assert [line["name"] for line in ada.view["result"]["players"]] == names
    assert sim.standings()["matches"][0]["winners"] == names[::2]
    assert [step["players"] for step in sim.steps() if step["type"] == "hand"][-1] == names
    assert replay(sim.record()).match.players == names
    assert ada.view["pooled"] == [-2, -8, -2, -8]


def test_steps_name_each_seats_member_through_a_rename_and_the_record_does_not():
    sim = quick_table(target=1)
    ada, bea = sim.join("Ada"), sim.join("Bea")
    ada.send("add_bot", level=1)
    sim.deal(ada, bea)
    win_hand(ada)
    ada.send("rename", name="Mamma")
    bea.send("rename", name="Ada")
    assert (sim.steps()[0]["players"], sim.steps()[0]["members"]) == (
        ["Ada", "Bea", "Moka"],
        [0, 1, None],
    )
    assert "members" not in "".join(sim.record())


@pytest.mark.parametrize(("times", "hands_shown"), [(2, 3), (6, 5)])
def test_a_match_whose_end_is_undone_has_one_record_without_the_dropped_hands(
    times, hands_shown, monkeypatch
):
    monkeypatch.setattr(log, "MOST_PARTS", 5)
    sim = quick_table()
    ada, bea = sim.start(2)
    win_hand(ada)
    for _ in range(times):
        sim.deal(ada, bea)
        ada.move("flip")
        ada.drop()
        bea.send("end_match")
        ada = sim.join(token=ada.token)
        ada.send("resume_match")
        sim.deal(ada, bea)
        win_hand(ada)
    replayed = replay(sim.record())
    assert (len(replayed.hands), replayed.match.totals) == (hands_shown, ada.view["totals"])
    assert "flip" not in [json.loads(line).get("move") for line in sim.record()]
