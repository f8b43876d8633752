import pytest

from cheppalle import Hand, Handicap, IllegalMove, InvalidRules, Match, Rules
from cheppalle.bots import Greedy, Sight
from cheppalle.rules.cards import DECK
from tests.support.decks import cards, layout, position
from tests.support.scores import score


def test_a_run_may_move_into_a_space():
    hand = position(layout(work=["9S 8H 7C", ""]), rules=Rules(runs_to_space=True))
    hand.play(0, "8H>w1")
    assert hand.layouts[0].work == [cards("9S"), cards("8H 7C")]


def test_an_empty_nerts_pile_may_end_the_hand_by_itself():
    hand = position(layout(nerts="8H", work=["9S"]), rules=Rules(auto_call=True, call_bonus=5))
    hand.play(0, "8H>w0")
    assert (hand.ended, hand.caller, hand.scores()) == ("called", 0, [5, -2])


@pytest.mark.parametrize(("floor", "scores"), [(False, [-2, 4, -26]), (True, [0, 4, 0])])
def test_each_seat_has_its_own_terms(floor, scores):
    handicaps = Handicap(nerts_size=5, penalty=1, bonus=3), Handicap(penalty=0, bonus=4)
    assert Hand([DECK] * 3, Rules(handicaps=handicaps, floor_zero=floor)).scores() == scores


def test_a_hands_sole_winner_takes_one_more_card_and_keeps_it_when_seats_shift():
    match = Match("ABC", Rules(winner_takes_more=True, nerts_size=24))
    for points in ((0, 9, 0), (0, 0, 9), (5, 5, 0), (0, 9, 0), (0, 9, 0)):
        score(match, *points)
    match.reseat([("B", 1), ("C", 2), ("D", None)])
    assert [len(each.nerts) for each in match.deal([DECK] * 3).layouts] == [26, 25, 24]


def test_a_team_pools_its_scores_and_a_tie_between_teams_plays_on():
    match = Match("ABCD", Rules(teams=(0, 1, 0, 1), target=20))
    score(match, 19, 10, 1, 10)
    assert not match.over
    score(match, 0, 0, 0, 1)
    assert (match.winner, match.rules.pooled(match.totals)) == (3, [20, 21, 20, 21])


def test_a_bot_leaves_a_place_to_its_partners_nerts_card_but_not_to_a_rivals():
    seats = [
        layout(nerts="KH", work=["2S"], stock="9C"),
        *(layout(nerts=c) for c in ("KD", "2S", "KD")),
    ]
    for teams, expected in (((0, 1, 0, 1), "flip"), ((0, 0, 1, 1), "2S>c")):
        hand = position(*seats, centre=["AS"], rules=Rules(teams=teams))
        assert str(Greedy().choose(Sight(hand, 0))) == expected


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"teams": [0, 0, 1]}, "2 v 2, 3 v 3"),
        ({"teams": [1, 1, 2, 2]}, "from 0"),
        ({"teams": [[], 0, 1, 1]}, "rule teams"),
        ({"teams": 2}, "a list"),
        ({"teams": [0, 0, 1, 1], "handicaps": [{}] * 5}, "5 entries for 4 players"),
        ({"handicaps": [{"bonus": 51}]}, "bonus must be a whole number from 0 to 50"),
        ({"handicaps": [{"speed": 1}]}, "unknown handicap 'speed'"),
        ({"auto_call": 1}, "true or false"),
    ],
)
def test_what_is_impossible_is_refused_with_the_reason(options, reason):
    with pytest.raises(InvalidRules, match=reason):
        Rules.from_dict(options)


@pytest.mark.parametrize(("more", "hands"), [({}, 6), ({"target": 100}, None), ({"hands": 3}, 3)])
def test_a_table_with_handicaps_plays_a_fixed_number_of_hands_unless_told(more, hands):
    assert Rules.for_table({"handicaps": [{"bonus": 5}], **more}).hands == hands


def test_a_space_may_be_kept_for_the_nerts_card():
    own = layout(nerts="9C", work=["9S", ""], waste="8H")
    hand = position(own, rules=Rules(nerts_to_space=True))
    assert [move for move in hand.legal_moves(0) if ">w" in move] == ["8H>w0", "9C>w1"]
    with pytest.raises(IllegalMove, match="only the Nerts card"):
        hand.play(0, "8H>w1")
    with pytest.raises(InvalidRules, match="cannot both"):
        Rules(nerts_to_space=True, runs_to_space=True)


def test_a_match_may_go_to_the_first_to_win_some_hands_whatever_the_points():
    match = Match("AB", Rules(hands_to_win=2, target=5))
    for points in ((30, 0), (0, 1), (4, 4)):
        score(match, *points)
    assert (match.wins, match.over) == ([1, 1], False)
    score(match, 0, 1)
    assert (match.wins, match.winner) == ([1, 2], 1)
