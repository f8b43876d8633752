from tests.support.quick_hands import quick_table, win_hand
from tests.support.server import NAMES


def full_table(*waiting):
    """A match of two hands, of which Bea has won the first, and Ada none."""
    sim = quick_table(hands=2)
    seated = sim.start(6)
    others = [sim.join(name) for name in waiting]
    win_hand(seated[1])
    sim.deal(*seated)
    return sim, seated, others


def finish(seated):
    """Bea wins, and Carlo and Elsa come last."""
    for each in (seated[0], seated[3], seated[5]):
        each.move("AS>c")
    win_hand(seated[1])


def test_those_who_wait_come_in_for_the_last_placed_who_go_to_the_back_of_the_line():
    sim, seated, (ugo, vera, zeno) = full_table("Ugo", "Vera", "Zeno")
    zeno.send("sit_out")
    assert seated[4].view["queue"] == [6, 7]
    finish(seated)
    assert ugo.seated == ["Ada", "Bea", "Ugo", "Dino", "Vera", "Furio"]
    assert sorted(ugo.view["queue"]) == [2, 4]
    assert [line["name"] for line in ugo.view["result"]["players"]] == NAMES
    sim.deal(*(each for each in seated if each.view["seat"] is not None))
    assert vera.move("flip")["type"] == "moved"


def test_the_longest_waiting_is_first_even_after_a_reload():
    sim, seated, (ugo, _) = full_table("Ugo", "Vera")
    ugo.drop()
    sim.join(token=ugo.token)
    assert seated[0].view["queue"] == [6, 7]


def test_the_winner_stays_however_many_wait():
    _, seated, _ = full_table(*(f"Cousin {letter}" for letter in "ABCDEFG"))
    finish(seated)
    assert [name for name in seated[1].seated if name in NAMES] == ["Bea"]
    assert seated[1].view["queue"][:2] == [11, 12]


def test_the_host_can_turn_it_off():
    _, seated, (ugo,) = full_table("Ugo")
    seated[0].send("configure", take_turns=False)
    finish(seated)
    assert (ugo.seated, ugo.view["queue"]) == (NAMES, [])


def test_a_match_that_is_ended_early_moves_nobody():
    _, seated, (ugo,) = full_table("Ugo")
    seated[0].send("end_match")
    assert (ugo.seated, ugo.view["queue"]) == (NAMES, [6])
