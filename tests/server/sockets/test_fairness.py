import pytest

from tests.support.racing import real_wins, simulated_win_rate

LAGS = [(0.02, 0.25), (0.25, 0.02), (0.1, 0.18), (0.25, 0.25)]


@pytest.mark.parametrize("lags", LAGS)
def test_the_hand_that_is_40_ms_sooner_wins_from_either_side(lags):
    assert simulated_win_rate(lags, lead=0.04, jitter=0.02, races=200) >= 0.95


@pytest.mark.parametrize("lags", LAGS[:2])
def test_equal_hands_split_evenly(lags):
    assert 0.45 <= simulated_win_rate(lags, lead=0, jitter=0.02, races=1200) <= 0.55


def test_judged_by_arrival_the_nearer_hand_would_win():
    assert simulated_win_rate((0.25, 0.02), 0.04, 0.02, races=40, measured=False) == 0


async def test_through_real_sockets_the_faster_hand_wins_from_behind_a_slow_link(server):
    # Its play arrives 100 ms after its rival's. bench/fairness.py tries narrower margins.
    assert await real_wins(server, lags=(0.24, 0), lead=0.14, pings=3) >= 3
