import json
from hashlib import sha256

import pytest

from cheppalle.rules.cards import DECK, names
from tests.support.server import all_ready


def deck_of(name, hand, seat):
    return sorted(names(DECK), key=lambda c: sha256(f"{name}/{hand}/{seat}/{c}".encode()).digest())


async def named_table(server, **body):
    response = await server.http.post(f"{server.url}/api/tables", json=body)
    code = (await response.json())["code"]
    ada = await server.join(code, name="Ada")
    await ada.send("add_bot", level=1)
    return code, ada


@pytest.mark.parametrize("first", [1, 7])
async def test_every_match_has_the_decks_of_the_name_through_a_restart(server, first):
    code, ada = await named_table(server, deal="2026-12-25", deal_from=first)
    for _ in range(2):
        await all_ready([ada])
        assert ada.view["deal"] == "2026-12-25"
        assert json.loads(await server.record(code))["deal_name"] == "2026-12-25"
        own, other = [deck_of("2026-12-25", first, seat) for seat in range(2)]
        assert ada.view["own"]["stock"] == own[:16:-1]
        assert ada.view["seats"][1]["work"] == [[card] for card in other[13:17]]
        await ada.send("end_match")
        await ada.until(lambda message: message.get("phase") in ("lobby", "finished"))
        await server.stop()
        await server.run()
        ada = await server.join(code, token=ada.welcome["token"])


async def test_it_seats_one_person_and_others_watch(server):
    code, ada = await named_table(server, deal="a")
    bea = await server.join(code, name="Bea")
    assert bea.view["seat"] is None
    for request in ({}, {"player": bea.view["seats"][1]["player"]}):
        await bea.send("sit", **request)
        await bea.next("error", code="table_full")
    await all_ready([ada])
    assert [seat["bot"] for seat in ada.view["seats"]] == [False, True]


@pytest.mark.parametrize("deal", ["", "A", "a b", "a\n", "é", "a" * 65, 7, ["a"]])
async def test_a_bad_name_is_refused(server, deal):
    response = await server.http.post(f"{server.url}/api/tables", json={"deal": deal})
    assert (response.status, "deal" in (await response.json())["error"]) == (400, True)
