from cheppalle.table.log.ratings import Ratings
from tests.support.quick_hands import quick_table, win_hand


def duel(winner, loser):
    return [((winner,), 0), ((loser,), 1)]


def test_beating_a_stronger_player_earns_more():
    ratings = Ratings()
    for _ in range(3):
        ratings.add(duel("strong", "weak"))
    ratings.add(duel("one", "strong"))
    ratings.add(duel("other", "weak"))
    assert ratings.of("one") > ratings.of("other") > ratings.of("nobody") == 1000


def test_a_pair_counts_as_one_player():
    ratings = Ratings()
    ratings.add([(("a", "b"), 0), (("c",), 1)])
    ratings.add(duel("d", "e"))
    assert [*map(ratings.of, "abc")] == [*map(ratings.of, "dde")]


def test_the_latest_evening_stands_beside_all_time():
    sim = quick_table(hands=1)
    ada, bea = sim.join("Ada"), sim.join("Bea")
    for winner, hours_later in ((ada, 0), (ada, 1), (bea, 20), (bea, 4), (ada, 4)):
        sim.wait(3600 * hours_later)
        sim.deal(ada, bea)
        win_hand(winner)
    found = sim.standings()
    wins = [[(e["name"], e["wins"]) for e in found[part]] for part in ("players", "evening")]
    assert wins == [[("Ada", 3), ("Bea", 2)], [("Bea", 2), ("Ada", 1)]]
    assert found["players"][0]["rating"] == found["evening"][1]["rating"] > 1000
