"""The samples of what users have stored, and the check that one opens whole."""

from pathlib import Path

from cheppalle import replay
from tests.support.server import all_ready

SAMPLES = sorted((Path(__file__).parents[1] / "fixtures").glob("*.json"))


def assert_replays(record, expected):
    summary = replay(record.splitlines()).summary()
    assert [hand["scores"] for hand in summary["hands"]] == expected["scores"]
    assert (summary["totals"], summary["winner"]) == (expected["totals"], expected["winner"])


def only_fields_of(stored, found):
    """Later releases add fields, at any depth."""
    if isinstance(stored, dict):
        return {name: only_fields_of(value, found[name]) for name, value in stored.items()}
    if isinstance(stored, list):
        return [only_fields_of(*pair) for pair in zip(stored, found, strict=True)]
    return found


async def assert_opens_whole(server, expected):
    table = f"{server.url}/api/tables/KQ7M3P"
    own = {"Authorization": f"Bearer {expected['token']}"}
    record = await server.http.get(f"{table}/record?match=1", headers=own)
    assert_replays(await record.text(), expected)
    standings = await (await server.http.get(f"{table}/standings", headers=own)).json()
    for found, stored in zip(standings["players"], expected["standings"], strict=True):
        assert found.items() >= stored.items()
    player = await server.join("KQ7M3P", token=expected["token"])
    assert only_fields_of(expected["view"], player.view) == expected["view"]
    others = [await server.join("KQ7M3P", token=each) for each in expected.get("other_tokens", [])]
    await all_ready([player, *others])
    assert (await player.move("flip"))["type"] == "moved"
