import asyncio
import json
import shutil
from contextlib import AsyncExitStack

import asyncpg
import pytest

from cheppalle.host.output import Row
from cheppalle.server.expiry import drop_old_tables, keep_open_tables
from cheppalle.store.contract import HeldElsewhere, StoreError
from cheppalle.store.postgres import PostgresStore
from cheppalle.store.sqlite_file import FILE_NAME
from tests.support.logs import read_log
from tests.support.process import run, serve_arguments
from tests.support.server import all_ready, serving
from tests.support.store_contract import CODE, StoreContract, write
from tests.support.stored import SAMPLES, assert_opens_whole


class TestPostgres(StoreContract):
    @pytest.fixture
    def open_store(self, database_url):
        return lambda clock: PostgresStore.connect(database_url, clock)

    async def test_another_nodes_table_is_taken_only_on_purpose(self, store, database_url):
        epoch, other = await write(store, CODE, b"a"), await PostgresStore.connect(database_url)
        with pytest.raises(HeldElsewhere):
            await other.claim(CODE, take_over=False)
        assert (await other.claim(CODE, take_over=True)).epoch == epoch + 1
        await other.close()

    async def test_an_append_that_meets_a_takeover_waits_for_it_and_writes_nothing(
        self, store, database_url
    ):
        epoch, rival = await write(store, CODE, b"a"), await asyncpg.connect(database_url)
        async with rival.transaction():
            await rival.execute("UPDATE cheppalle_tables SET epoch = epoch + 1")
            rows = [Row(CODE, 2, False, b"late")]
            append = asyncio.create_task(store.append(rows, {CODE: epoch}, durable=False))
            while not append.done() and not await rival.fetchval(
                "SELECT 1 FROM pg_locks WHERE NOT granted"
            ):
                await asyncio.sleep(0.01)
        await rival.close()
        assert (await append, (await read_log(store, CODE))[1]) == ({CODE}, 2)


async def test_nodes_that_start_together_migrate_once_and_a_newer_schema_is_refused(database_url):
    for store in await asyncio.gather(*(PostgresStore.connect(database_url) for _ in range(5))):
        await store.close()
    connection = await asyncpg.connect(database_url)
    assert await connection.fetchval("SELECT array_agg(version) FROM cheppalle_schema") == [
        1,
        2,
        3,
        4,
    ]
    await connection.execute("INSERT INTO cheppalle_schema VALUES (99)")
    await connection.close()
    with pytest.raises(StoreError, match="newer Cheppalle"):
        await PostgresStore.connect(database_url)


@pytest.mark.parametrize(
    "url", ["mysql://ada:secret@127.0.0.1/x", "postgresql://ada:secret@127.0.0.1:{}/x"]
)
def test_a_bad_database_is_one_line_with_no_password(tmp_path, database, url):
    result = run(*serve_arguments(tmp_path), "--database", url.format(database.port))
    assert (result.returncode, len(result.stderr.splitlines())) == (1, 1)
    assert "secret" not in result.stderr


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.stem)
async def test_a_sqlite_database_is_copied_whole_and_copying_again_does_no_harm(
    sample, tmp_path, database_url
):
    shutil.copy(sample.with_suffix(".sqlite3"), tmp_path / FILE_NAME)
    command = "copy", "--data", tmp_path, "--database", database_url
    assert "copied: 1." in run(*command).stdout
    async with serving(tmp_path / "unused", database_url=database_url) as server:
        await assert_opens_whole(server, json.loads(sample.read_text()))
    assert "Already there: 1." in run(*command).stdout


@pytest.fixture
async def two_nodes(tmp_path, database_url, server):
    async with AsyncExitStack() as stack:
        yield [
            await stack.enter_async_context(serving(tmp_path, database_url=database_url))
            for _ in range(2)
        ]


async def test_only_a_join_with_a_fresh_pong_takes_a_table_over(two_nodes):
    old, new = two_nodes
    code, bystander = await old.create(), await old.create()
    (ada, bea), (carlo, _) = await old.start(code), await old.start(bystander)
    assert (await new.http.get(f"{new.url}/t/{code}")).status == 200
    await new.record(code)
    stale = await new.connect(code, answers_pings=False)
    await stale.send("join", token=ada.welcome["token"])
    while not stale.received("ping"):
        await asyncio.sleep(0.01)
    await stale.send("pong", id=-1)
    assert (await ada.move("flip"))["type"] == "moved"

    back = await new.join(code, token=ada.welcome["token"])
    assert (back.view["phase"], back.view["last_id"]) == ("paused", 1)
    await bea.next("error", code="moved")
    await bea.next("closed")
    assert (await carlo.move("flip"))["type"] == "moved"


async def test_a_commit_whose_answer_was_lost_is_settled_by_the_log(two_nodes):
    node, _ = two_nodes
    code = await node.create()
    ada, bea = await node.start(code)
    append = node.store.append

    async def lands_unheard(*arguments, **options):
        node.store.append = append
        await append(*arguments, **options)
        raise StoreError("the connection was lost")

    node.store.append = lands_unheard
    await ada.send("move", id=1, move="flip")
    await ada.next("error", code="storage")
    back = [await node.join(code, token=each.welcome["token"]) for each in (ada, bea)]
    await all_ready(back)
    await back[0].send("move", id=1, move="flip")
    assert (await back[0].move("flip"))["id"] == 2
    assert (back[0].view["seats"][0]["waste"], len(back[0].received("moved"))) == (3, 1)


@pytest.mark.parametrize(
    "dump", sorted(SAMPLES[0].parent.glob("*.postgres.sql")), ids=lambda path: path.name
)
async def test_a_stored_database_opens_whole(dump, tmp_path, database_url):
    connection = await asyncpg.connect(database_url)
    await connection.execute(dump.read_text())
    await connection.close()
    expected = json.loads(dump.with_name(dump.name.replace(".postgres.sql", ".json")).read_text())
    async with serving(tmp_path, database_url=database_url) as server:
        await assert_opens_whole(server, expected)


async def test_a_node_deletes_no_table_at_which_people_sit_on_another(two_nodes, database_url):
    first, second = two_nodes
    sat_at, abandoned = await first.create(), await first.create()
    await first.join(sat_at, name="Ada")
    connection = await asyncpg.connect(database_url)
    await connection.execute("UPDATE cheppalle_entries SET at = at - 9 * 86400")
    for _ in range(2):
        await drop_old_tables(second.context.tables, 1)
        assert await second.store.exists(sat_at)
        await connection.execute("UPDATE cheppalle_expiring SET at = at - interval '2 days'")
        await keep_open_tables(first.context.tables)
    await connection.close()
    assert not await second.store.exists(abandoned)
