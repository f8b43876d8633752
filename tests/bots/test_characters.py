from dataclasses import replace
from random import Random

import pytest

from cheppalle import Rules
from cheppalle.bots.arena import Arena
from cheppalle.bots.bot import Bot
from cheppalle.bots.characters import Character
from cheppalle.bots.roster import character_named
from cheppalle.rules.stakes import Stakes
from tests.support.decks import layout, position
from tests.support.habits import HABITS, measured, without_style
from tests.support.table import Sim

THOSE_PEOPLE_MEET = [f"level{n}" for n in range(1, 11)] + ["expert"]


def choice(name, hand, totals, wins=(0, 0), hands_ended=0):
    bot = Bot(replace(character_named(name), overlooks=0), Stakes(totals, wins, hands_ended))
    return str(bot.plan(hand, 0, 0, {}, Random(0))[0])


def emptied(rules=None, work="9S"):
    """A call leaves the rival, who has one Nerts card, at two points less."""
    return position(layout(work=[work], stock="2D 3D 4D 5D"), rules=rules)


@pytest.mark.parametrize("name", THOSE_PEOPLE_MEET)
def test_no_bot_that_people_meet_calls_into_losing_a_match_that_it_could_still_win(name):
    assert choice(name, emptied(), [90, 105]) == "flip"
    assert choice(name, emptied(Rules(hands=3)), [10, 20], hands_ended=2) == "flip"
    assert choice(name, emptied(), [20, 105]) == "call"


@pytest.mark.parametrize("name", THOSE_PEOPLE_MEET)
def test_a_call_that_wins_the_match_comes_before_any_other_card(name):
    assert choice(name, emptied(work="AS"), [100, 50]) == "call"
    assert choice(name, emptied(Rules(hands_to_win=2), "AS"), [0, 0], wins=(1, 0)) == "call"


def test_a_last_card_that_would_be_a_losing_call_is_held_back():
    hand = position(layout(nerts="8H", work=["9S"], stock="2D"), rules=Rules(auto_call=True))
    assert [choice("expert", hand, [90, rival]) for rival in (105, 50)] == ["flip", "8H>w0"]


def test_the_yardstick_still_calls_whatever_it_costs():
    assert choice("greedy", emptied(), [90, 105]) == "call"


def test_whole_matches_end_and_have_one_winner_whatever_the_cores():
    arena = Arena(["level5", "level6", "level8"], 1, Rules(target=25))
    outcomes = [*arena.play_matches(6)]
    assert outcomes == [*arena.play_matches(6, jobs=2)]
    for hands, winners in outcomes:
        totals = [sum(each.scores[seat] for each in hands) for seat in range(3)]
        assert (winners, max(totals) >= 25) == ([totals.index(max(totals))], True)


@pytest.mark.parametrize("level", HABITS)
def test_each_style_shows_in_its_play(level):
    habit, own = HABITS[level][0], Character.of_level(level)
    assert measured(habit, own, 25) > 1.3 * measured(habit, without_style(own), 25)


def test_a_bot_is_the_character_of_its_level_and_reacts_now_and_then():
    sim = Sim(hands=12)
    ada = sim.join("Ada")
    for level in (3, 3, 10):
        ada.send("add_bot", level=level)
    assert ada.seated == ["Ada", "Ragù", "Ragù Jr", "Espresso"]
    ada.send("set_level", player=ada.player("Ragù"), level=7)
    faces = [(each["name"], each["emblem"]) for each in ada.view["seats"][1:3]]
    assert faces == [("Arancino", "arancino"), ("Ragù Jr", "ragu")]
    while ada.view["phase"] != "finished":
        sim.deal(ada)
        sim.wait(600)
    assert 0 < len(ada.received("reacted")) < 24
