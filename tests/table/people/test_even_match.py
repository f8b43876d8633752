import pytest

from tests.support.table import Sim


@pytest.mark.parametrize(
    ("is_on", "points", "level", "expected"),
    [
        (True, 10, 5, 6),
        (True, 40, 5, 7),
        (True, 8, 5, 5),
        (True, -10, 5, 4),
        (True, 40, 10, 10),
        (False, 40, 5, 5),
    ],
)
def test_the_bots_level_follows_the_result_and_the_table_says_so(is_on, points, level, expected):
    sim = Sim()
    ada = sim.join("Ada")
    ada.send("add_bot", level=level)
    ada.send("configure", even_match=is_on)
    sim.deal(ada)
    own, bots = sim.hand.layouts
    own.nerts.clear()
    bots.nerts.clear()
    own.played, bots.played = 10 + points, 10
    ada.move("call")
    assert (ada.view["seats"][1]["level"], ada.view["level_change"]) == (expected, expected - level)
