import pytest

from cheppalle import Hand, IllegalMove, InvalidNotation, Rules
from cheppalle.rules.cards import DECK, names
from tests.support.decks import cards, layout, position


def fault_of(hand, move, seat=0):
    before = hand.position()
    with pytest.raises(IllegalMove) as refusal:
        hand.play(seat, move)
    assert hand.position() == before
    assert refusal.value.reason
    return refusal.value.fault


def test_a_deck_is_cut_into_nerts_pile_work_piles_and_stock():
    deck = names(DECK)
    hand = Hand([deck, deck])
    hand.play(0, "flip")
    seat = hand.position()["seats"][0]
    assert seat["nerts"] == deck[:13]
    assert seat["work"] == [[card] for card in deck[13:17]]
    assert seat["waste"] == deck[17:20]
    assert seat["stock"][-1] == deck[20]


def test_options_change_the_cut_and_the_flip():
    deck = names(DECK)
    hand = Hand([deck, deck], Rules(nerts_size=5, work_piles=6, flip=1))
    hand.play(0, "flip")
    seat = hand.position()["seats"][0]
    assert (seat["nerts"], len(seat["work"]), seat["waste"]) == (deck[:5], 6, [deck[11]])


def test_an_ace_always_starts_the_next_pile():
    hand = position(layout(nerts="AH"), centre=["AS", "AD"])
    assert hand.play(0, "AH>c0") == "AH>c2"


def test_the_second_five_goes_to_the_other_pile():
    hand = position(layout(nerts="5D"), layout(nerts="5D"), centre=["AD 2D 3D 4D"] * 2)
    assert hand.play(0, "5D>c1") == "5D>c1"
    assert hand.play(1, "5D>c1") == "5D>c0"


@pytest.mark.parametrize("card", ["3D", "2H"])
def test_the_centre_takes_only_the_next_card_of_the_suit(card):
    assert fault_of(position(layout(nerts=card), centre=["AD"]), f"{card}>c") == "no_centre_pile"


def test_a_covered_card_does_not_go_to_the_centre():
    assert fault_of(position(layout(work=["2D AS"]), centre=["AD"]), "2D>c") == "covered"


def test_a_run_moves_from_within_a_work_pile():
    hand = position(layout(work=["9S 8H 7C", "9C"]))
    hand.play(0, "8H>w1")
    assert hand.layouts[0].work == [cards("9S"), cards("9C 8H 7C")]


@pytest.mark.parametrize(("card", "top"), [("8D", "9H"), ("7S", "9H"), ("KS", "AH")])
def test_work_piles_run_down_in_alternating_colours(card, top):
    assert fault_of(position(layout(nerts=card, work=[top])), f"{card}>w0") == "does_not_build"


def test_a_space_takes_the_nerts_card_or_the_wastes_but_no_work_card():
    hand = position(layout(nerts="4C", waste="JD", work=["", "", "", "9S"]))
    assert fault_of(hand, "9S>w0") == "space_from_work"
    hand.play(0, "4C>w0")
    hand.play(0, "JD>w1")
    assert hand.layouts[0].work[:3] == [cards("4C"), cards("JD"), []]


@pytest.mark.parametrize("card", ["AS", "AH", "AD"])
def test_hidden_cards_are_all_refused_alike(card):
    hand = position(layout(nerts="AS 9C", waste="AH 9D", stock="AD"))
    assert fault_of(hand, f"{card}>c") == "not_playable"


def test_a_pass_ends_with_a_short_packet_and_starts_over_unshuffled():
    hand = position(layout(stock="5S 4S 3S 2S AS"))
    tops = []
    for _ in range(5):
        hand.play(0, "flip")
        tops.append(str(hand.layouts[0].waste_top))
    assert tops == ["3S", "5S", "None", "3S", "5S"]


def test_there_is_nothing_to_flip_with_no_stock_and_no_waste():
    assert fault_of(position(layout()), "flip") == "nothing_to_flip"


def test_a_call_needs_an_empty_nerts_pile_and_is_never_forced():
    hand = position(layout(nerts="AS", waste="2S"))
    assert fault_of(hand, "call") == "nerts_left"
    hand.play(0, "AS>c")
    hand.play(0, "2S>c")
    assert hand.ended is None
    hand.play(0, "call")
    assert (hand.ended, hand.scores()) == ("called", [2, -2])
    assert fault_of(hand, "flip", seat=1) == "hand_over"


def test_bonuses_and_the_penalty_follow_the_options():
    rules = Rules(penalty=5, call_bonus=10, king_bonus=3)
    hand = position(layout(nerts="KS"), centre=[" ".join(names(DECK[:12]))], rules=rules)
    hand.play(0, "KS>c")
    hand.play(0, "call")
    assert hand.scores() == [1 + 3 + 10, -5]


@pytest.mark.parametrize("text", ["", "7H", "7H>", "7X>c", "7H>w", "7H>w-1", "jump", "7H>c²"])
def test_what_cannot_be_read_is_not_called_illegal(text):
    with pytest.raises(InvalidNotation):
        position().play(0, text)
