import pytest

from cheppalle.server.sockets.round_trip import RoundTrip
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


def test_only_the_first_answer_to_a_recent_ping_counts():
    meter = RoundTrip()
    forgotten, *_, latest = [meter.ping(second) for second in range(10)]
    assert not any(meter.pong(each, 20) for each in (forgotten, latest + 1, None, "x"))
    assert meter.pong(latest, 9.05)
    assert not meter.pong(latest, 20)
    assert meter.seconds == pytest.approx(0.05)


def test_a_few_late_answers_do_not_lengthen_the_round_trip():
    meter = RoundTrip()
    for trip in [0.03, 0.9, 0.9] * 4:
        meter.pong(meter.ping(0), trip)
    assert meter.seconds == 0.03
