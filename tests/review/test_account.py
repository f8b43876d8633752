"""The coach's account, on hands that bots play. bench/account.py has the figures."""

from collections import Counter
from dataclasses import replace
from statistics import fmean

import pytest

from cheppalle.bots.expert import PatientExpert
from cheppalle.bots.pace import Pace
from cheppalle.review.coach import reviewing
from tests.support import flaws
from tests.support.flaws import EXPERT, hand_of


def reviews(character, hands, *, with_par=False, players=4):
    played = (hand_of(character, seed, players)[0] for seed in range(hands))
    return [next(filter(None, reviewing(each, 0, with_par=with_par))) for each in played]


@pytest.mark.parametrize("players", [2, 6])
def test_the_four_parts_add_up_and_choices_are_the_findings_dearest_first(players):
    for found in reviews(flaws.overlooking(0.4), 2, with_par=True, players=players):
        account, costs = found.account, [each.cost for each in found.missed + found.slips]
        parts = account.deal + account.pace + account.choices + account.chance
        assert (parts, account.choices) == pytest.approx((found.lead, -sum(costs)))
        assert min(costs) >= 0.2
        assert found.slips == sorted(found.slips, key=lambda each: -each.cost)
        assert (found.course.leads[0], found.course.leads[-1]) == (0, found.lead)


def test_the_coach_finds_no_fault_with_its_own_best_bot_and_praises_it():
    found = reviews(EXPERT, 20)
    assert sum(bool(each.missed or each.slips) for each in found) <= 2
    assert fmean(each.best.points for each in found) > 5


@pytest.mark.parametrize(("seconds", "sign"), [(2.4, -1), (0.6, 1)])
def test_speed_goes_under_pace_and_not_under_choices(seconds, sign):
    for found in reviews(flaws.paced(seconds), 2, with_par=True):
        assert (sign * found.account.pace > 10, found.account.choices > -2) == (True, True)


@pytest.mark.parametrize("way", flaws.TEN_WAYS)
def test_each_way_of_playing_badly_is_named(way):
    character, named = flaws.TEN_WAYS[way]
    # In some hands the occasion for a flaw never comes.
    shown = [
        r
        for r in reviews(character, 14)
        if r.missed or r.slips or r.card_seconds > 2 or r.flip_seconds > 2
    ]
    assert Counter(each.focus for each in shown).most_common(1)[0][0] in named


def test_reaching_ahead_is_told_from_waiting_and_does_not_slow_the_measured_pace():
    eager, patient = (
        [hand_of(character, seed)[0] for seed in range(20)]
        for character in (EXPERT, replace(EXPERT, policy=PatientExpert))
    )
    assert sum(each.reaches_ahead(0) for each in eager) >= 18
    assert sum(each.reaches_ahead(0) for each in patient) <= 3
    assert fmean(each.pace_of(0).tempo for each in eager) == pytest.approx(1.2, rel=0.04)


def test_two_who_both_flip_quickly_are_not_both_told_that_they_were_slower():
    quick = flaws.paced(2, 0.2)
    played, _ = hand_of(quick, 1, players=2, rival=quick)
    for seat in (0, 1):
        assert abs(next(filter(None, reviewing(played, seat, with_par=True))).account.pace) < 2


def test_a_hand_of_nothing_but_quick_flips_is_not_blamed_on_chance():
    played, _ = hand_of(replace(flaws.overlooking(1), pace=Pace(0.4)), 1)
    account = next(filter(None, reviewing(played, 0, with_par=True))).account
    assert account.choices < account.chance > -17


def test_a_long_freeze_counts_against_pace_whatever_rivals_played_meanwhile():
    played, _ = hand_of(EXPERT, 1)
    before = played.pace_of(0).tempo
    late = [t._replace(ms=t.ms + 40_000 * (t.ms > 9_000)) for t in played.turns]
    assert replace(played, turns=late).pace_of(0).tempo > 1.25 * before
