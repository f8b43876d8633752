import asyncio
import json
import re
from pathlib import Path

import pytest

from cheppalle import replay
from cheppalle.bots.arena import Arena, Estimate
from cheppalle.rules.options import lead_of
from tests.support.process import COMMAND, run

GUIDE = (Path(__file__).parents[2] / "docs" / "bots.md").read_text()


def test_a_seed_gives_the_same_result_on_any_number_of_cores_and_its_record_replays(tmp_path):
    arguments = "arena", "expert", "greedy", "--hands", 120, "--seed", 7, "--json", "--record"
    one, three = (run(*arguments, tmp_path / str(n), "--jobs", n).stdout for n in (1, 3))
    assert one == three
    assert (tmp_path / "1").read_bytes() == (tmp_path / "3").read_bytes()
    match = replay((tmp_path / "1").read_text().splitlines()).match
    assert (match.players, match.rules.to_dict(), match.over) == (
        ["expert", "greedy"],
        {"hands": 120},
        True,
    )
    assert match.totals == [bot["total"] for bot in json.loads(one)["bots"]]


def test_no_seat_is_favoured():
    outcomes = list(Arena(["greedy"] * 4, seed=1).play(600))
    for seat in range(4):
        mean, margin = Estimate.of([lead_of(seat, each.scores) for each in outcomes])
        assert abs(mean) < 1.5 * margin


def test_an_interval_is_students_t():
    assert Estimate.of([1, 2, 3, 4, 5]) == pytest.approx((3, 1.963), rel=0.02)
    assert Estimate.of([4]) == (4, None)


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        (["greedy"], 2, "2 to 6 bots"),
        (["greedy", "clever"], 2, "no bot 'clever'"),
        (["greedy", "nowhere:Bot"], 2, "No module named 'nowhere'"),
        (["greedy", "greedy", "--rules", '{"flip": 9}'], 2, "rule flip"),
        (["greedy", "greedy", "--record", "no/such/folder"], 2, "cannot write"),
        (["greedy", "mine:Broken"], 1, "mine.py, line 2): ZeroDivisionError"),
        (["mine:Idle", "mine:Idle"], 1, "did not end"),
    ],
)
def test_a_mistake_is_one_line(tmp_path, arguments, status, cause):
    bots = [
        "class Broken:",
        "  def choose(_, sight): 1 / 0",
        "class Idle:",
        "  def choose(*_): pass",
    ]
    (tmp_path / "mine.py").write_text("\n".join(bots))
    result = run("arena", *arguments, "--hands", 2, cwd=tmp_path)
    assert (result.returncode, len(result.stderr.splitlines())) == (status, 1)
    assert cause in result.stderr


async def test_the_guides_bot_plays_in_the_arena_and_at_a_live_table(server, tmp_path):
    source = re.search(r"```python\n(# mybot.py\n.*?)```", GUIDE, re.S)[1]
    assert len(source.splitlines()) <= 20
    (tmp_path / "mybot.py").write_text(source)
    in_arena, at_table = (
        line.split() for line in re.findall(r"^cheppalle (.*mybot.*)$", GUIDE, re.M)
    )
    result = await asyncio.to_thread(run, *in_arena, cwd=tmp_path)
    assert re.search(r"mybot:Eager +[-+][\d.]+ ± ", result.stdout), result.stderr

    code = await server.create(hands=1, nerts_size=1, work_piles=6, flip=1)
    ada = await server.join(code, name="Ada")
    command = *COMMAND, at_table[0], f"{at_table[1]}@0.1", f"{server.url}/t/{code}"
    bot = await asyncio.create_subprocess_exec(
        *command, cwd=tmp_path, stdout=asyncio.subprocess.PIPE
    )
    await ada.send("ready")
    view = await ada.next("view", phase="finished")
    printed, _ = await bot.communicate()
    assert (view["seats"][1]["name"], view["caller"], bot.returncode) == ("Eager", 1, 0)
    assert len((await ada.next("view"))["seats"]) == 1
    assert printed.decode() == "Hand 1: Ada {}, Eager {}\n".format(*view["totals"])


def test_even_deals_send_each_set_of_decks_round_the_seats(tmp_path):
    arguments = "arena", "greedy", "greedy", "greedy", "--even-deals", "--hands"
    assert run(*arguments, 6, "--record", tmp_path / "record").returncode == 0
    lines = map(json.loads, (tmp_path / "record").read_text().splitlines())
    deals = [line["deal"] for line in lines if "deal" in line]
    assert [deal[0] for deal in deals[:3]] == deals[0] != deals[3]
    assert "multiple of 3" in run(*arguments, 7).stderr


def test_a_record_replaces_no_other_kind_of_file(tmp_path):
    (tmp_path / "notes").write_text("mine")
    result = run("arena", "greedy", "greedy", "--hands", 1, "--record", tmp_path / "notes")
    assert (result.returncode, (tmp_path / "notes").read_text()) == (2, "mine")


def test_whole_matches_are_played_by_the_given_rules_and_each_has_a_winner(tmp_path):
    bots, rules = ("level9", "level2"), ("--rules", '{"hands_to_win": 2}')
    found = json.loads(run("arena", *bots, "--matches", 4, *rules, "--json").stdout)
    assert ([bot["wins"] for bot in found["bots"]], 8 <= found["hands"] <= 12) == ([4, 0], True)
    assert "1 of 1" in run("arena", *bots, "--matches", 1, "--record", tmp_path / "one").stdout
    assert max(replay((tmp_path / "one").read_text().splitlines()).match.totals) >= 100
    for wrong in (("--hands", 5), ("--record", tmp_path / "many")):
        assert run("arena", *bots, "--matches", 4, *wrong).returncode == 2
