"""What users have stored must open, whole, for good. Never remake these fixtures: add new ones."""

import json
import shutil

import pytest

from cheppalle import replay
from cheppalle.store.sqlite_file import FILE_NAME
from tests.support.server import KEY, serving
from tests.support.stored import SAMPLES, assert_opens_whole, assert_replays

each_sample = pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.stem)


@each_sample
def test_a_record_replays_to_the_same_result(sample):
    assert_replays(sample.with_suffix(".jsonl").read_text(), json.loads(sample.read_text()))


@each_sample
@pytest.mark.usefixtures("short_countdown")
async def test_a_database_opens_with_its_game_its_records_and_its_standings(sample, tmp_path):
    shutil.copy(sample.with_suffix(".sqlite3"), tmp_path / FILE_NAME)
    async with serving(tmp_path) as server:
        await assert_opens_whole(server, json.loads(sample.read_text()))


async def test_a_past_kept_by_name_belongs_to_the_member_of_that_name_through_a_rename(tmp_path):
    sample = SAMPLES[0].with_name("v1-family.json")
    shutil.copy(sample.with_suffix(".sqlite3"), tmp_path / FILE_NAME)
    async with serving(tmp_path) as server:
        zoe = await server.join("KQ7M3P", token=json.loads(sample.read_text())["token"])
        await zoe.send("rename", name="Mamma")
        await zoe.next("view", host_name="Mamma")
        newcomers = [await server.join("KQ7M3P", name=name) for name in ("Zoë", "Carlo")]
        found = await (await server.http.get(f"{server.url}/api/tables/KQ7M3P/standings")).json()
    assert [(each["member"], each["name"], each["matches"]) for each in found["players"]] == [
        (zoe.view["member"], "Mamma", 3),
        (1, "Bea", 3),
        (newcomers[1].view["member"], "Carlo", 1),
    ]


async def test_strangers_of_version_2_become_guests_and_the_match_they_set_aside_goes_on(server):
    """The table was listed for one hand of a match in two parts. Ugo ended it for his own."""
    log = SAMPLES[0].with_name("v2-set-aside.log").read_bytes().splitlines()
    code = await server.store_log(log)
    standings = await server.get(f"/api/tables/{code}/standings")
    hands = {each["name"]: each["hands"] for each in standings["players"]}
    assert hands == {"Ada": 3, "Bea": 3, "Ugo": 3, "Vera": 1}
    ada = await server.join(code, member=0, key=KEY)
    assert [each["guest"] for each in ada.view["members"]] == [False, False, True, True]
    await ada.send("set_guest", member=3, guest=False)
    await ada.send("end_match")
    await ada.next("view", phase="lobby")
    await ada.send("resume_match")
    assert (await ada.next("view", phase="scored"))["totals"] == [0, -3, -4]
    await server.stop()
    await server.run()
    newcomer = await server.connect(code)
    await newcomer.send("join", name="Zeno")
    await newcomer.next("knocking")
    ada = await server.join(code, token=ada.welcome["token"])
    view = await newcomer.next("view")
    assert [each["guest"] for each in view["members"]] == [False, False, True, False, True]
    assert replay((await server.record(code)).splitlines()).match.scores == view["scores"]
