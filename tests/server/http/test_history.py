import csv

from cheppalle import replay
from tests.support.quick_hands import LOSES, WINS
from tests.support.server import all_ready


async def three_matches(server):
    """Ada wins twice and then the other once; a fourth match is still in its first hand."""
    server.chance.decks = [WINS, LOSES, WINS, LOSES, LOSES, WINS]
    code = await server.create(nerts_size=1, target=1)
    clients = [await server.join(code, name=name) for name in ("Ada", "=1+1;@x")]
    for winner in (0, 0, 1):
        await all_ready(clients)
        await clients[winner].move("AS>c")
        await clients[winner].move("call")
    await all_ready(clients)
    return f"/api/tables/{code}"


async def test_a_table_remembers_its_matches_through_a_restart(server):
    path = await three_matches(server)
    await server.stop()
    await server.run()
    found = await (await server.http.get(f"{server.url}{path}/standings")).json()
    assert found["players"][0] == {
        "name": "Ada",
        "matches": 3,
        "wins": 2,
        "hands": 3,
        "average": 0,
        "best": 1,
        "member": 0,
        "bot": False,
        "rating": 1054,
    }
    assert [(each["number"], each["winners"]) for each in found["matches"]] == [
        (1, ["Ada"]),
        (2, ["Ada"]),
        (3, ["=1+1;@x"]),
    ]


async def test_each_match_has_its_record(server):
    record = f"{server.url}{await three_matches(server)}/record?match="
    texts = [await (await server.http.get(f"{record}{n}")).text() for n in (1, 3, 4)]
    assert [replay(text.splitlines()).match.totals for text in texts] == [[1, -2], [-2, 1], [0, 0]]
    assert [(await server.http.get(record + n)).status for n in ("5", "0", "x")] == [404, 400, 400]


async def test_names_stay_text_in_a_spreadsheet(server):
    response = await server.http.get(f"{server.url}{await three_matches(server)}/standings.csv")
    rows = list(csv.reader((await response.read()).decode("utf-8-sig").splitlines()))
    assert rows[0] == ["name", "matches", "wins", "hands", "average", "best"]
    assert rows[2] == ["'=1+1;'@x", "3", "1", "3", "-1.0", "1"]
