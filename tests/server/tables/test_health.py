import asyncio
import resource
from itertools import count

import pytest

from cheppalle.server.tables.health import FRESH_SECONDS, STUCK_SECONDS, Health
from cheppalle.store.contract import ROOM_BYTES, StoreError
from cheppalle.store.sqlite_file import FILE_NAME
from tests.support.process import running, serve_arguments
from tests.support.server import PATIENCE, Site
from tests.support.virtual_time import run_in_virtual_time


def refusing(table):
    refuse = f"BEFORE INSERT ON {table} BEGIN SELECT raise(FAIL, 'no'); END"
    return f"CREATE TEMP TRIGGER refuse {refuse}", "DROP TRIGGER refuse"


@pytest.mark.parametrize(
    ("fault", "mend"),
    [("PRAGMA query_only = ON", "PRAGMA query_only = OFF"), *map(refusing, ("journal", "entries"))],
)
async def test_health_follows_the_database_though_nobody_plays(server, health_of, fault, mend):
    found = [await health_of(server)]
    for statement in (fault, mend):
        await server.store._fetch(statement)
        found += [await health_of(server), await health_of(server)]
    assert found == [200, 503, 503, 200, 200]
    left = "SELECT at FROM journal UNION ALL SELECT at FROM entries"
    assert await server.store._fetch(left) == []


@pytest.mark.parametrize("write", ["a new table", "a move"])
async def test_a_full_disk_is_unhealthy_though_the_smallest_write_fits(server, health_of, write):
    ada, _ = await server.start(await server.create())
    await server.store._fetch("PRAGMA max_page_count = 1")
    if write == "a move":
        # Each commit is a row of the journal, which soon needs another page.
        for move_id in count(1):
            await ada.send("move", id=move_id, move="flip")
            answer = await ada.until(lambda each: each["type"] in ("moved", "error"))
            if answer["type"] == "error":
                break
        assert answer["code"] == "storage"
    else:
        while (await server.http.post(f"{server.url}/api/tables")).status == 201:
            pass
    assert [await health_of(server) for _ in range(3)] == [503] * 3
    await server.store._fetch("PRAGMA max_page_count = 1000000")
    assert await health_of(server) == 200


async def test_a_server_whose_files_cannot_grow_is_unhealthy_until_they_can(server, tmp_path):
    with running(*serve_arguments(tmp_path / "own")) as process:
        site = Site(process.url, server.http)
        await site.create()
        _, most = resource.prlimit(process.pid, resource.RLIMIT_FSIZE)
        for size, status in ((0, 503), (most, 200)):
            resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (size, most))
            async with asyncio.timeout(PATIENCE):
                while (await site.http.get(f"{site.url}/healthz")).status != status:
                    await asyncio.sleep(0.05)
        assert await site.create()


async def test_the_thorough_trial_needs_real_room_on_the_disk(server):
    await server.store.check_writing(thoroughly=True)
    assert (server.folder / f"{FILE_NAME}-wal").stat().st_size > ROOM_BYTES


async def test_a_deleted_database_is_unhealthy(server, health_of):
    (server.folder / FILE_NAME).unlink()
    assert await health_of(server) == 503


class Disk:
    def __init__(self):
        self.trials, self.seconds = [], 0.01

    async def check_writing(self, *, thoroughly):
        self.trials.append(thoroughly)
        await asyncio.sleep(self.seconds)


def test_any_number_of_checks_cost_one_small_write_a_second_and_none_cost_none():
    async def main():
        health = Health(disk := Disk())
        await asyncio.sleep(60)
        for _ in range(30):
            assert all(await asyncio.gather(*(health.is_good() for _ in range(100))))
            await asyncio.sleep(0.1)
        return disk.trials

    assert run_in_virtual_time(main()) == [False] * 3


def test_a_write_that_fails_during_a_trial_outweighs_it():
    async def main():
        health = Health(disk := Disk())
        asyncio.get_running_loop().call_later(0.005, health.failed, StoreError("full"))
        assert [await health.is_good(), await health.is_good()] == [False, False]
        await asyncio.sleep(FRESH_SECONDS)
        assert await health.is_good()
        return disk.trials

    assert run_in_virtual_time(main()) == [False, True]


def test_a_disk_that_hangs_is_unhealthy_and_a_slow_one_is_not():
    async def main():
        health, found = Health(disk := Disk()), []
        disk.seconds = 60
        for wait in (0, STUCK_SECONDS, 60):
            await asyncio.sleep(wait)
            found.append(await health.is_good())
        return found

    assert run_in_virtual_time(main()) == [True, False, True]
