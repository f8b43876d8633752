import json

import pytest
from aiohttp import web

from cheppalle.host.peers import DROPPED_REACHES
from cheppalle.protocol.nesting import MOST_LEVELS, check_nesting
from cheppalle.server.app import create_app
from cheppalle.server.sockets import reading
from tests.support.checkout import ROOT


def nested(levels):
    return "[" * levels + "]" * levels


@pytest.mark.parametrize("levels", [MOST_LEVELS, 500, 970, 1900])
async def test_deep_rules_are_refused_and_the_table_goes_on(server, caplog, levels):
    rules = f'"rules": {{"teams": {nested(levels)}}}'
    response = await server.http.post(f"{server.url}/api/tables", data=f"{{{rules}}}")
    assert (response.status, "32 levels" in (await response.json())["error"]) == (400, True)
    ada = await server.join(await server.create(), name="Ada")
    await ada.socket.send_str(f'{{"type": "configure", {rules}}}')
    assert "32 levels" in (await ada.next("error", code="bad_message"))["reason"]
    await ada.send("configure", name="Friday")
    await ada.next("view", name="Friday")
    assert caplog.records == []


def test_only_real_depth_counts():
    for shallow in (nested(MOST_LEVELS) + " ", json.dumps([['\\"' + "[" * 99]] * 99)):
        check_nesting(shallow)
    with pytest.raises(ValueError, match="nested"):
        check_nesting('["]]]]", ' * (MOST_LEVELS + 1))


@pytest.mark.parametrize(("length", "status"), [(200, 200), (300, 400), (2200, 400), (3000, 400)])
async def test_a_long_host_is_refused_on_every_route_that_repeats_it(server, length, status):
    code, host = await server.create(), ".".join(["a" * 49] * (length // 50))
    for path in ("/", f"/t/{code}", f"/api/tables/{code}", f"/api/tables/{code}/qr.svg"):
        assert (await server.http.get(server.url + path, headers={"Host": host})).status == status


async def test_a_configure_that_changes_nothing_sends_nothing(server):
    code = await server.create()
    ada, bea = await server.join(code, name="Ada"), await server.join(code, name="Bea")
    views = len(bea.received("view"))
    for fields in ({}, {"locked": False}, {"rules": {}}, {"name": "Friday"}):
        await ada.send("configure", **fields)
    await bea.next("view", name="Friday")
    assert len(bea.received("view")) == views + 1


async def test_a_flood_of_reaches_is_read_slowly_and_closes_nothing(server, monkeypatch):
    waits, sleep = [], reading.asyncio.sleep

    async def noted(seconds):
        if seconds == 1 / DROPPED_REACHES.per_second:
            waits.append(seconds)
            seconds = 0
        await sleep(seconds)

    ada, _ = await server.start(await server.create())
    monkeypatch.setattr(reading.asyncio, "sleep", noted)
    for _ in range(3000):
        await ada.send("reach")
    assert (await ada.move("flip"))["type"] == "moved"
    assert len(waits) > 1000


async def test_every_route_has_its_cost_in_the_docs(server):
    costs = (ROOT / "docs" / "hosting.md").read_text().partition("### What each request costs")[2]
    app: web.Application = create_app(server.settings, server.store)
    for resource in app.router.resources():
        name = resource.canonical.replace("{code}", "CODE").replace("{view}", "")
        name = name.replace("/api/tables/CODE/", "…/").replace("{name}", "…")
        assert f"`{name}`" in costs
