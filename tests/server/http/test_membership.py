"""What a request outside a socket can learn of a table, and the cookie that holds a token."""

import aiohttp
import pytest

from tests.support.quick_hands import WINS
from tests.support.server import all_ready

ROUTES = ["record", "record?match=1", "steps", "review?match=1&par=0", "standings", "standings.csv"]


async def test_a_locked_tables_past_is_for_members_who_are_not_barred(server):
    server.chance.decks = [WINS] * 3
    code = await server.create(nerts_size=1, target=1)
    ada, bea, ugo = await server.start(code, 3)
    for move in ("AS>c", "call"):
        await ada.move(move)

    async def statuses(authorization=None):
        headers = {"Authorization": authorization} if authorization else {}
        urls = (f"{server.url}/api/tables/{code}/{route}" for route in ROUTES)
        return {(await server.http.get(url, headers=headers)).status for url in urls}

    assert await statuses() == {200}
    await ada.send("remove", member=2)
    await ada.next("view", locked=True)
    await all_ready([ada, bea])
    own, barred = bea.welcome["token"], ugo.welcome["token"]
    for outsider in (None, f"Bearer {barred}", "Bearer", "Bearer é", f"Basic {own}"):
        assert await statuses(outsider) == {403}
    assert await statuses(f"Bearer {own}") == {200}


@pytest.fixture
async def browser():
    async with aiohttp.ClientSession(cookie_jar=aiohttp.CookieJar(unsafe=True)) as http:
        yield http


async def test_a_token_is_kept_in_a_cookie_for_its_own_table_until_it_is_given_up(server, browser):
    url, other = [f"{server.url}/api/tables/{await server.create()}/token" for _ in range(2)]
    cookie = (await browser.put(url, json={"token": "secret"})).cookies["token"]
    assert (cookie["httponly"], cookie["samesite"]) == (True, "Strict")
    assert int(cookie["max-age"]) > 365 * 86400
    assert [await (await browser.get(each)).json() for each in (url, other)] == [
        {"token": "secret"},
        {"token": None},
    ]
    await browser.put(url, json={"token": None})
    assert await (await browser.get(url)).json() == {"token": None}


async def test_another_site_or_a_token_that_is_none_sets_no_cookie(server, browser):
    url = f"{server.url}/api/tables/{await server.create()}/token"
    foreign = await browser.put(url, json={"token": "a"}, headers={"Origin": "https://a.example"})
    broken = await browser.put(url, json={"token": "a\r\nSet-Cookie: b=c"})
    assert (foreign.status, broken.status, len(browser.cookie_jar)) == (403, 400, 0)
