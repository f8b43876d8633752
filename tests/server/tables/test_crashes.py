import asyncio
import signal
import sqlite3
from contextlib import closing

from cheppalle.host.host import PING_SECONDS, STALL_SECONDS
from cheppalle.store.sqlite_file import FILE_NAME
from cheppalle.table.moves.queue import MoveQueue
from tests.support.crowd import kill_under_load
from tests.support.process import running, serve_arguments
from tests.support.quick_hands import LOSES, WINS
from tests.support.server import Site, all_ready


async def test_kill_9_under_load_loses_and_doubles_nothing(tmp_path):
    found = await kill_under_load(tmp_path, kills=2, tables=5)
    assert (found["lost"], found["doubled"]) == (0, 0)
    assert found["confirmed"] > 100


async def test_a_restart_brings_back_seats_tokens_ids_bots_and_scores(server):
    server.chance.decks = [WINS, LOSES]
    code = await server.create(nerts_size=1)
    ada = await server.join(code, name="Ada")
    await ada.send("add_bot", level=1)
    await all_ready([ada])
    await ada.move("AS>c")
    await ada.move("call")
    await all_ready([ada])
    await ada.move("flip")
    await ada.move("call")
    await server.stop()
    assert ada.welcome["token"].encode() not in (server.folder / FILE_NAME).read_bytes()
    await server.run()
    back = await server.join(code, token=ada.welcome["token"])
    view = back.view
    assert (view["phase"], view["last_id"], view["totals"]) == ("paused", 4, [1, -2])
    assert (view["seats"][0]["waste"], view["seats"][1]["level"]) == (3, 1)
    await all_ready([back])
    assert back.view["era"] == view["era"] + 1


async def test_sigterm_pauses_the_hand_and_says_that_the_server_is_restarting(server, tmp_path):
    with running(*serve_arguments(tmp_path / "own")) as process:
        site = Site(process.url, server.http)
        ada, _ = await site.start(await site.create())
        process.terminate()
        await ada.next("view", phase="paused")
        await ada.next("error", code="restarting")
        await ada.next("closed", status=1012)
        assert await asyncio.to_thread(process.wait, 20) == 0


async def test_with_the_disk_full_nothing_is_confirmed_and_play_resumes_when_it_clears(server):
    code = await server.create()
    ada, bea = await server.start(code)
    database = server.store._database
    # The file may not grow, and every entry needs it to: SQLite's own "disk is full".
    grow = "UPDATE journal SET rows = zeroblob(99999) WHERE id = new.id"
    database.execute(f"CREATE TEMP TRIGGER grow AFTER INSERT ON journal BEGIN {grow}; END")
    database.execute("PRAGMA max_page_count = 1")
    await ada.send("move", id=1, move="flip")
    for client in (ada, bea):
        await client.next("error", code="storage")
        await client.next("closed")
        assert client.received("moved") == []
    database.execute("DROP TRIGGER grow")
    database.execute("PRAGMA max_page_count = 1000000")
    back = [await server.join(code, token=each.welcome["token"]) for each in (ada, bea)]
    await all_ready(back)
    assert (await back[0].move("flip"))["id"] == 1
    assert back[0].view["seats"][0]["waste"] == 0


async def test_one_unreadable_table_leaves_the_others_alone(server):
    damaged, sound = await server.create(), await server.create()
    with closing(sqlite3.connect(server.folder / FILE_NAME)) as database, database:
        database.execute("UPDATE entries SET body = x'00ff' WHERE code = ?", (damaged,))
    client = await server.connect(damaged)
    await client.send("join", name="Ada")
    await client.next("error", code="unreadable")
    response = await server.http.get(f"{server.url}/api/tables/{damaged}/record")
    assert "damaged" in (await response.json())["error"]
    ada, _ = await server.start(sound)
    assert (await ada.move("flip"))["type"] == "moved"


async def test_a_fault_is_logged_and_the_table_is_loaded_again(server, monkeypatch, caplog):
    code = await server.create()
    ada, bea = await server.start(code)
    monkeypatch.setattr(MoveQueue, "receive", lambda *_: 1 / 0)
    await ada.move("flip")
    await bea.next("closed", status=1011)
    assert [(each.msg, each.exc_info[0]) for each in caplog.records] == [
        ("table failed", ZeroDivisionError)
    ]
    assert (await server.join(code, token=bea.welcome["token"])).view["phase"] == "paused"


async def test_a_server_that_was_stopped_pauses_its_hands_and_then_plays_on(server, tmp_path):
    with running(*serve_arguments(tmp_path)) as process:
        site = Site(process.url, server.http)
        ada, bea = await site.start(await site.create())
        process.send_signal(signal.SIGSTOP)
        await asyncio.sleep(STALL_SECONDS + PING_SECONDS + 0.1)
        process.send_signal(signal.SIGCONT)
        view = await ada.next("view", phase="paused")
        assert view["pause"] == {"cause": "stalled", "seats": [0, 1]}
        await all_ready([ada, bea])
        assert (await ada.move("flip"))["type"] == "moved"
