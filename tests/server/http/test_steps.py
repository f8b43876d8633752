import json
from io import BytesIO

import pytest

from cheppalle import IllegalMove, InvalidRecord, replay
from cheppalle.server.http import uploads
from tests.support.records import BAD_RECORDS, DEAL, HEADER, MOVES, RECORD, text_of
from tests.support.tour import whole_hands


async def steps_of(server, data):
    response = await server.http.post(f"{server.url}/api/steps", data=BytesIO(data))
    assert response.status == 200
    return [json.loads(line) for line in (await response.text()).splitlines()]


@pytest.mark.parametrize(("lines", "line", "problem"), BAD_RECORDS)
async def test_a_file_is_refused_for_the_reason_that_replay_gives(server, lines, line, problem):
    with pytest.raises((InvalidRecord, IllegalMove)) as refusal:
        replay(text_of(*lines).splitlines())
    last = (await steps_of(server, text_of(*lines).encode()))[-1]
    assert (last["line"], last["problem"]) == (line, problem)
    assert f"line {line}: {last['reason']}" == str(refusal.value)


async def test_a_hand_has_an_end_only_if_it_ended_and_a_senseless_race_is_passed_over(server):
    *_, end = await steps_of(server, RECORD.encode("utf-16"))
    assert (end["totals"], end["winners"], end["over"]) == ([1, -2], [0], True)
    race = {"ms": 1, "card": "as", "winner": 0, "loser": 1, "margin_ms": 4}
    lines = HEADER, DEAL, *MOVES[:2], {"race": race}, {"race": race | {"loser": 9}}, {"race": 1}
    steps = await steps_of(server, text_of(*lines).encode())
    assert [step["type"] for step in steps] == ["hand", "move", "move", "race"]
    assert (steps[2]["move"], steps[3]["card"]) == ("AS>c0", "AS")


async def test_a_tables_steps_are_those_of_its_record_however_that_is_sent(server, monkeypatch):
    code = await server.stage(*whole_hands(3, 2))
    told = await (await server.http.get(f"{server.url}/api/tables/{code}/steps")).text()
    monkeypatch.setattr(uploads, "_SMALL", 10)
    sent = await steps_of(server, (await server.record(code)).encode())
    nobody = {"members": [None] * 3}
    assert sent == [s | nobody if "members" in s else s for s in map(json.loads, told.splitlines())]
    assert json.loads(told.splitlines()[0])["members"] == [0, 1, 2]
    lobby = await server.http.get(f"{server.url}/api/tables/{await server.create()}/steps")
    assert lobby.status == 404


async def test_a_file_that_is_too_large_or_of_no_stated_size_is_refused(server, monkeypatch):
    monkeypatch.setattr(uploads, "LARGEST_UPLOAD", 100)
    url = f"{server.url}/api/steps"
    assert (await server.http.post(url, data=RECORD)).status == 413
    assert (await server.http.post(url, data="{}", chunked=True)).status == 411
