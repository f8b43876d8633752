"""The record of a match whose seats change hands, or which is set aside."""

import json

import pytest

from cheppalle import replay
from cheppalle.table.log.record import MOST_PARTS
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


@pytest.mark.parametrize(("times", "hands_shown"), [(2, 3), (MOST_PARTS + 1, MOST_PARTS)])
def test_a_match_that_is_set_aside_has_one_record_without_the_dropped_hands(times, hands_shown):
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
