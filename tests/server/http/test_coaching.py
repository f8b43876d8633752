import pytest

from tests.support.decks import stacked
from tests.support.tour import whole_hands

HAND = [stacked(nerts="KD", work="9S TD 5C 7C"), stacked(nerts="AS")], [(0, "flip")] * 12


async def test_a_tables_review_is_that_of_its_record_and_leaks_no_hand_in_play(server):
    code = await server.stage(*whole_hands(2, 1), HAND)
    path = f"/api/tables/{code}/review"
    found = await server.get(f"{path}?hand=1&seat=1")
    body = await server.record(code)
    posted = await server.http.post(f"{server.url}/api/review?hand=1&seat=1", data=body)
    assert (await posted.json(), found["par"] is None) == (found, False)
    assert (await server.http.get(f"{server.url}{path}?hand=2")).status == 404


@pytest.mark.parametrize(("query", "cause"), [("hand=0", "hand must"), ("seat=0", "line 1")])
async def test_a_bad_question_or_file_is_refused(server, query, cause):
    response = await server.http.post(f"{server.url}/api/review?{query}", data="{}")
    assert (response.status, cause in (await response.json())["error"]) == (400, True)


async def test_a_seed_always_gives_the_same_puzzles(server):
    first, other = [await server.get(f"/api/puzzles?seed={seed}") for seed in (1, 2)]
    server.context.puzzles.clear()
    assert first == await server.get("/api/puzzles?seed=1") != other
