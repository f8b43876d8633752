import pytest

from cheppalle import IllegalMove, InvalidRules, Match, Rules
from cheppalle.rules.cards import DECK
from tests.support.scores import score


def test_the_highest_total_wins_once_someone_has_the_target():
    match = Match(["Ada", "Bea"])
    score(match, 50, 49)
    assert not match.over
    score(match, 50, 52)
    assert (match.totals, match.winner) == ([100, 101], 1)
    with pytest.raises(IllegalMove, match="over"):
        score(match, 0, 0)


def test_a_shared_lead_means_another_hand():
    match = Match(["Ada", "Bea", "Carlo"])
    score(match, 104, 104, 90)
    assert (match.over, match.winner) == (False, None)
    score(match, 0, 0, 20)
    assert match.winner == 2


def test_a_fixed_number_of_hands_ignores_the_target_and_may_be_drawn():
    match = Match(["Ada", "Bea"], Rules(hands=2, target=5))
    score(match, 9, 0)
    assert not match.over
    score(match, 0, 9)
    assert (match.over, match.winner) == (True, None)


def test_a_hand_in_play_is_not_counted_and_cannot_be_dealt_over():
    match = Match(["Ada", "Bea"])
    match.deal([DECK, DECK])
    assert match.totals == [0, 0]
    with pytest.raises(IllegalMove, match="not ended"):
        match.deal([DECK, DECK])


def test_points_follow_their_players_and_a_departure_decides_nothing():
    match = Match(["Ada", "Bea", "Carlo"])
    score(match, 104, 104, 3)
    match.reseat([("Bea", 1), ("Carlo", 2), ("Dino", None)])
    assert (match.totals, match.over) == ([104, 3, 0], False)


@pytest.mark.parametrize(
    "options",
    [
        {"flip": 4},
        {"target": 0},
        {"penalty": "2"},
        {"work_piles": True},
        {"hands": 1.5},
        {"joker": 1},
    ],
)
def test_a_bad_option_is_refused_by_name(options):
    with pytest.raises(InvalidRules, match=next(iter(options))):
        Rules.from_dict(options)
