from tests.support.decks import cards, layout, position


def declared(hand):
    return [each.stuck for each in hand.layouts]


def agree(hand):
    for seat in range(len(hand.layouts)):
        hand.play(seat, "stuck")


def test_flipping_keeps_a_declaration_and_a_card_move_withdraws_it():
    hand = position(layout(nerts="8H", work=["9S"], stock="2C"))
    hand.play(0, "stuck")
    hand.play(0, "flip")
    assert declared(hand) == [True, False]
    hand.play(0, "8H>w0")
    assert declared(hand) == [False, False]


def test_only_a_centre_play_withdraws_other_peoples_declarations():
    hand = position(layout(nerts="AS 8H", work=["9S"]), layout(), layout())
    hand.play(1, "stuck")
    hand.play(0, "8H>w0")
    assert declared(hand) == [False, True, False]
    hand.play(0, "AS>c")
    assert declared(hand) == [False, False, False]


def test_an_agreement_restores_the_pass_and_moves_its_first_card_to_the_end():
    hand = position(layout(stock="5S 4S 3S 2S AS"))
    hand.play(0, "flip")
    agree(hand)
    assert (hand.layouts[0].stock, hand.layouts[0].waste) == (cards("AS 5S 4S 3S 2S"), [])
    assert declared(hand) == [False, False]


def test_the_third_agreement_blocks_the_hand_with_no_rotation():
    hand = position(layout(stock="5S 4S 3S 2S AS"))
    agree(hand)
    agree(hand)
    stock = list(hand.layouts[0].stock)
    assert hand.ended is None
    agree(hand)
    assert (hand.ended, hand.layouts[0].stock) == ("blocked", stock)


def test_a_card_leaving_the_nerts_pile_is_progress():
    hand = position(layout(nerts="8H", work=["9S"]))
    agree(hand)
    agree(hand)
    hand.play(0, "8H>w0")
    agree(hand)
    agree(hand)
    assert hand.ended is None


def test_shuttling_a_run_is_not_progress():
    hand = position(layout(nerts="KD", work=["9S 8H", "9C"]))
    for target in (1, 0, 1):
        hand.play(0, f"8H>w{target}")
        agree(hand)
    assert hand.ended == "blocked"
