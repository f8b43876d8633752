import json

from cheppalle import replay
from tests.support.engine import Device


def moves_in(device):
    return [each for each in device.log if each["body"].startswith('["played"')]


def test_a_log_cut_at_any_commit_comes_back_to_a_paused_hand_with_the_same_cards():
    device = Device(seed=1).start(4, 9)
    device.wait(3.1)
    for _ in range(20):
        device.move("flip")
        device.wait(0.7)
        back = Device(device.log, device.token)
        assert (back.view["phase"], back.view["seat"]) == ("paused", 0)
    device.send("pause")
    assert [back.view[key] for key in ("own", "centre")] == [
        device.view[key] for key in ("own", "centre")
    ]
    assert device.summary["is_unfinished"]


def test_the_countdown_is_shortened_by_what_the_page_has_shown_but_only_once():
    assert Device(waited=1.25).start(1).view["countdown_ms"] == 1750
    device = Device(waited=60).start(1)
    assert device.view["countdown_ms"] == 800
    device.wait(1)
    device.send("pause")
    device.send("ready")
    assert device.view["countdown_ms"] == 3000


def test_bots_never_play_on_a_hidden_or_sleeping_device():
    hidden = Device(seed=2).start(10)
    hidden.wait(3.1)
    hidden.event("hidden", peer=1, is_hidden=True)
    hidden.wait(60)
    hidden.event("hidden", peer=1, is_hidden=False)
    assert (hidden.view["phase"], moves_in(hidden)) == ("paused", [])
    asleep = Device(seed=2).start(10)
    asleep.wait(5)
    before = moves_in(asleep)
    asleep.now += 600
    asleep.event("wake")
    assert (asleep.view["phase"], moves_in(asleep)) == ("paused", before)


def test_a_damaged_game_is_refused_as_such():
    device = Device(seed=1).start(3)
    damaged = Device([*device.log, {"at": 0, "body": "\0"}], device.token)
    assert [each["code"] for each in damaged.messages] == ["unreadable"]


def test_house_rules_that_the_engine_does_not_know_are_refused_by_name():
    device = Device(rules={"jokers": 2})
    (error,) = device.messages
    assert (error["code"], "jokers" in error["reason"], device.log) == ("bad_rules", True, [])


def test_each_match_has_its_record_and_all_are_in_the_standings():
    device, totals = Device(rules={"hands": 1, "nerts_size": 4}, seed=3), []
    for levels in ((10, 6), ()):
        device.start(*levels).play_hand()
        totals.append(device.view["totals"])
    for number, expected in enumerate(totals, 1):
        record = device.ask("record", match=number)
        assert replay(record.splitlines()).match.totals == expected
    standings = json.loads(device.ask("standings"))
    assert [each["matches"] for each in standings["players"]] == [2, 2, 2]
    assert "\r\nZoë,2," in device.ask("spreadsheet")
