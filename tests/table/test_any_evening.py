"""For a long run: `EVENINGS=3000 pytest tests/table/test_any_evening.py`."""

import os

import pytest
from hypothesis import HealthCheck, Phase, settings
from hypothesis.stateful import run_state_machine_as_test

from cheppalle.table.people.seating import Seating, _free_back
from tests.support.any_evening import AnyEvening

EVENINGS = settings(
    max_examples=int(os.environ.get("EVENINGS", "25")),
    stateful_step_count=60,
    suppress_health_check=list(HealthCheck),
    report_multiple_bugs=False,
)


def test_whatever_nine_clients_do_the_table_keeps_its_promises():
    run_state_machine_as_test(AnyEvening, settings=EVENINGS)


def test_it_finds_a_crash_that_needs_six_seats_a_bot_and_a_watcher(monkeypatch):
    take_seat = Seating._seat

    def look_for_a_free_back_first(seating, visitor, wanted_player):
        if wanted_player is not None:
            _free_back(0, seating._state.occupants)
        take_seat(seating, visitor, wanted_player)

    monkeypatch.setattr(Seating, "_seat", look_for_a_free_back_first)
    # Without the last check, which would find it at once by taking a bot's seat itself.
    monkeypatch.setattr(AnyEvening, "two_people_reach_a_dealt_hand", lambda _: None)
    with pytest.raises(ValueError, match="empty"):
        run_state_machine_as_test(
            AnyEvening, settings=settings(EVENINGS, max_examples=3000, phases=[Phase.generate])
        )
