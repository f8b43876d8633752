"""What users have stored must open, whole, for good. Never remake these fixtures: add new ones."""

import json
import shutil
from pathlib import Path

import pytest

from cheppalle import replay
from cheppalle.store.sqlite_file import FILE_NAME
from tests.support.server import all_ready, serving

SAMPLES = sorted((Path(__file__).parent / "fixtures").glob("*.json"))
each_sample = pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.stem)


def assert_replays(record, expected):
    summary = replay(record.splitlines()).summary()
    assert [hand["scores"] for hand in summary["hands"]] == expected["scores"]
    assert (summary["totals"], summary["winner"]) == (expected["totals"], expected["winner"])


@each_sample
def test_a_record_replays_to_the_same_result(sample):
    assert_replays(sample.with_suffix(".jsonl").read_text(), json.loads(sample.read_text()))


@each_sample
async def test_a_database_opens_with_its_game_its_records_and_its_standings(sample, tmp_path):
    shutil.copy(sample.with_suffix(".sqlite3"), tmp_path / FILE_NAME)
    async with serving(tmp_path) as server:
        await assert_opens_whole(server, json.loads(sample.read_text()))


async def assert_opens_whole(server, expected):
    table = f"{server.url}/api/tables/KQ7M3P"
    assert_replays(await (await server.http.get(f"{table}/record?match=1")).text(), expected)
    standings = await (await server.http.get(f"{table}/standings")).json()
    for found, stored in zip(standings["players"], expected["standings"], strict=True):
        assert found.items() >= stored.items()
    player = await server.join("KQ7M3P", token=expected["token"])
    assert player.view.items() >= expected["view"].items()
    await all_ready([player])
    assert (await player.move("flip"))["type"] == "moved"
