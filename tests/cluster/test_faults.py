"""Real nodes behind the real HAProxy configuration, with faults during play."""

import asyncio
import signal
from contextlib import suppress

import aiohttp
import asyncpg
import pytest

from cheppalle.store.postgres import PostgresStore
from scripts.cluster import Cluster, wait_until_healthy
from tests.support.crowd import Crowd
from tests.support.server import PATIENCE, Site, all_ready, http_session


@pytest.fixture
async def cluster(database_url):
    running = Cluster(database_url)
    try:
        await asyncio.to_thread(running.start)
        yield running
    finally:
        running.stop()


@pytest.fixture
async def crowd(cluster, database_url):
    """In play before the test. After it, they play on, and every log must match what they heard."""
    async with http_session() as http:
        crowd = Crowd(Site(cluster.url, http))
        try:
            # Until both nodes have tables, so that a fault of either one is felt.
            while len(crowd.tables) < 4 or len(set((await holders(database_url)).values())) < 2:
                await crowd.seat(1, size=3)
            await crowd.play_on()
            yield crowd
            await crowd.play_on()
        finally:
            await crowd.stop()
    store = await PostgresStore.connect(database_url)
    found = await crowd.audit(store)
    await store.close()
    assert (found["lost"], found["doubled"]) == (0, 0)


async def holders(database_url):
    connection = await asyncpg.connect(database_url)
    rows = await connection.fetch("SELECT code, holder FROM cheppalle_tables")
    await connection.close()
    return dict(rows)


async def test_a_node_is_killed(cluster, crowd, database_url):
    before = await holders(database_url)
    cluster.nodes[0].kill()
    await crowd.until(lambda: not all(player.is_seated for player in crowd.players))
    await crowd.until(lambda: all(player.is_seated for player in crowd.players))
    (survivor,) = set((await holders(database_url)).values())
    assert survivor in before.values()


async def test_a_node_is_frozen_and_woken(cluster, crowd, database_url):
    cluster.nodes[0].send_signal(signal.SIGSTOP)
    await crowd.until(lambda: not all(player.is_seated for player in crowd.players))
    await crowd.play_on()
    assert len(set((await holders(database_url)).values())) == 1
    cluster.nodes[0].send_signal(signal.SIGCONT)
    await asyncio.to_thread(wait_until_healthy, cluster.node_ports[0], cluster.nodes[0])
    await crowd.play_on()
    assert len(set((await holders(database_url)).values())) == 1


async def test_a_node_is_added_and_newcomers_bring_its_tables_over(cluster, crowd, database_url):
    # So many that some are sure to hash to the new node.
    for _ in range(30):
        await crowd.site.join(await crowd.site.create(), name="Ada")
    before = await holders(database_url)
    await asyncio.to_thread(cluster.start_nodes, 2)
    async with asyncio.timeout(60):
        while len(set((now := await holders(database_url)).values())) < 3:
            await crowd.site.join(await crowd.site.create(), name="Ada")
    assert before.items() <= now.items()
    for code in before:
        await (await crowd.site.join(code, watch=True)).socket.close()
    after = await holders(database_url)
    moved_to = {after[code] for code in before if after[code] != before[code]}
    assert moved_to == set(now.values()) - set(before.values())


@pytest.mark.parametrize("mode", ["fast", "immediate"])
async def test_the_database_restarts(crowd, database, mode):
    await asyncio.to_thread(database.stop, mode)
    try:
        await crowd.until(lambda: not any(player.is_seated for player in crowd.players))
    finally:
        await asyncio.to_thread(database.start)
    await crowd.until(lambda: all(player.is_seated for player in crowd.players))


async def test_an_upgrade_rolls_through_the_nodes(cluster, crowd, database_url):
    before = set((await holders(database_url)).values())
    for number in (0, 1):
        cluster.nodes[number].terminate()
        assert await asyncio.to_thread(cluster.nodes[number].wait, 20) == 0
        await asyncio.to_thread(cluster.start_nodes, number)
        await crowd.play_on()
    assert before.isdisjoint((await holders(database_url)).values())


async def join_again(site, code, token):
    """As a page does: a request may still reach the node that is dying."""
    async with asyncio.timeout(PATIENCE):
        while True:
            with suppress(aiohttp.ClientError):
                return await site.join(code, token=token)
            await asyncio.sleep(0.05)


async def test_those_who_poll_play_through_the_proxy_and_come_back_after_a_node_dies(
    cluster, database_url
):
    async with http_session() as http:
        site, tables = Site(cluster.url, http, polls=True), {}
        while len(set((await holders(database_url)).values())) < 2:
            code = await site.create()
            tables[code] = [await site.join(code, name=name) for name in ("Ada", "Bea")]
        await asyncio.gather(*map(all_ready, tables.values()))
        for ada, _ in tables.values():
            assert (await ada.move("flip"))["type"] == "moved"
        cluster.nodes[0].kill()
        for code, (ada, _) in tables.items():
            back = await join_again(site, code, ada.welcome["token"])
            assert (back.view["last_id"], back.view["seats"][0]["waste"]) == (1, 3)


async def test_every_node_shows_every_nodes_listed_tables_until_that_node_dies(
    cluster, database_url
):
    async with http_session() as http:
        nodes = [Site(f"http://127.0.0.1:{port}", http) for port in cluster.node_ports[:2]]
        codes = [await node.create() for node in nodes]
        for node, code in zip(nodes, codes, strict=True):
            await (await node.join(code, name="Ada")).send("configure", listed=True)

        async def shows(node, wanted):
            async with asyncio.timeout(30):
                while {
                    each["code"] for each in (await node.get("/api/tables"))["tables"]
                } != wanted:
                    await asyncio.sleep(0.1)

        for node in (*nodes, Site(cluster.url, http)):
            await shows(node, set(codes))
        cluster.nodes[0].kill()
        await shows(nodes[1], {codes[1]})
