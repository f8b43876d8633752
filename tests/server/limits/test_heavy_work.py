import asyncio
from contextlib import AsyncExitStack
from itertools import count, pairwise

import pytest

from cheppalle import replay
from cheppalle.server.errors import HttpError
from cheppalle.server.http import downloads
from cheppalle.server.limits import heavy_work
from cheppalle.server.limits.heavy_work import JOBS_AT_ONCE, LONG_JOB, WAIT_SECONDS, HeavyWork
from tests.support.large import capped, stage_long_match
from tests.support.process import running, serve_arguments
from tests.support.server import Site, http_session, serving
from tests.support.virtual_time import run_in_virtual_time

LONG = LONG_JOB + 1


def test_however_many_jobs_there_are_the_loop_waits_for_one_slice():
    async def scene():
        done, seen = [], []
        # Each item takes a millisecond.
        heavy = HeavyWork(lambda: len(done) / 1024)
        jobs = [
            heavy.each([job] * size, done.append) for job, size in enumerate([90, 90, *[1] * 50])
        ]
        working = asyncio.gather(*jobs)
        while not working.done():
            seen.append(len(done))
            await asyncio.sleep(0.0002)
        return done, [later - earlier for earlier, later in pairwise(seen)]

    done, between_turns = run_in_virtual_time(scene())
    assert (len(done), max(between_turns)) == (230, 4)
    assert set(done[:70]) == set(range(52))


def test_a_download_waits_briefly_and_players_and_short_jobs_pass_it():
    async def scene():
        heavy, clock = HeavyWork(), asyncio.get_running_loop().time
        async with AsyncExitStack() as held:
            for _ in range(JOBS_AT_ONCE):
                await held.enter_async_context(heavy.turn(LONG))
            began_at = clock()
            async with heavy.turn(10), heavy.turn(LONG, is_for_players=True):
                assert clock() == began_at
            with pytest.raises(HttpError) as refusal:
                await held.enter_async_context(heavy.turn(LONG))
        async with heavy.turn(LONG):
            return refusal.value.status, clock() - began_at

    assert run_in_virtual_time(scene()) == (503, pytest.approx(WAIT_SECONDS))


@pytest.mark.parametrize("job", ["join", "record", "standings"])
async def test_another_table_plays_on_in_the_middle_of_a_long_job(server, job):
    code = await stage_long_match(server, 5_000)
    ada, _ = await server.start(await server.create())
    entries, pages, moved = server.store.entries, count(), []

    async def after_a_move(*arguments):
        if next(pages):
            moved.append((await ada.move("flip"))["type"])
        return await entries(*arguments)

    server.store.entries = after_a_move
    if job == "join":
        assert len((await server.join(code, token="token-0")).view["scores"]) > 3
    else:
        assert (await server.http.get(f"{server.url}/api/tables/{code}/{job}")).status == 200
    assert moved[:4] == ["moved"] * 4


@pytest.mark.parametrize(
    ("module", "limit"), [(heavy_work, "MOST_WAITING"), (downloads, "MOST_BYTES_WAITING")]
)
async def test_a_busy_server_says_when_to_ask_again(server, monkeypatch, module, limit):
    code = await stage_long_match(server, 2_000)
    monkeypatch.setattr(downloads, "_SMALL", 100)
    monkeypatch.setattr(module, limit, 0)
    response = await server.http.get(f"{server.url}/api/tables/{code}/record")
    assert (response.status, response.headers["Retry-After"]) == (503, "5")
    assert (await server.join(code, token="token-0")).view["phase"] == "scored"


async def test_a_server_that_stops_during_a_long_load_says_so(server):
    code, entries = await stage_long_match(server, 5_000), server.store.entries
    stopping = []

    async def and_stop(*arguments):
        stopping.append(asyncio.create_task(server.context.tables.close()))
        return await entries(*arguments)

    server.store.entries = and_stop
    ada = await server.connect(code)
    await ada.send("join", token="token-0")
    await ada.next("error", code="restarting")
    assert (len(await asyncio.gather(*stopping)), len(server.context.tables)) == (1, 0)


async def test_the_largest_match_is_joined_and_downloaded_under_a_cap_on_memory(
    tmp_path, monkeypatch
):
    monkeypatch.setattr("tests.support.server.PATIENCE", 120)
    async with serving(tmp_path) as server:
        code = await stage_long_match(server)
    with running(*serve_arguments(tmp_path), **capped(130)) as process:
        async with http_session() as http, asyncio.timeout(120):
            site = Site(process.url, http)

            async def download(encoding):
                url = f"{site.url}/api/tables/{code}/record"
                while (
                    got := await http.get(url, headers={"Accept-Encoding": encoding})
                ).status == 503:
                    pass
                return await got.text()

            ada, *records = await asyncio.gather(
                site.join(code, token="token-0"), *map(download, ["gzip", "identity"] * 2)
            )
    (record,) = set(records)
    assert replay(record.splitlines()).match.totals == ada.view["totals"]
