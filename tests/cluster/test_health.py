from tests.support.server import all_ready

OTHERS = """
    SELECT pg_terminate_backend(pid, 20000) FROM pg_stat_activity
    WHERE datname = current_database() AND application_name = 'cheppalle'
"""


async def test_a_read_only_database_is_unhealthy_until_it_is_mended(node, admin, health_of):
    players = await node.start(code := await node.create())
    alter = f"ALTER DATABASE {await admin.fetchval('SELECT current_database()')}"
    assert await health_of(node) == 200
    await admin.execute(f"{alter} SET default_transaction_read_only = on")
    await admin.execute(OTHERS)
    assert [await health_of(node) for _ in range(3)] == [503] * 3
    await players[0].send("move", id=1, move="flip")
    await players[0].next("error", code="storage")
    await admin.execute(f"{alter} RESET default_transaction_read_only")
    assert await health_of(node) == 200
    back = [await node.join(code, token=each.welcome["token"]) for each in players]
    await all_ready(back)
    assert (await back[0].move("flip"))["type"] == "moved"


async def test_health_follows_the_logs_own_table_and_leaves_nothing_in_it(node, admin, health_of):
    found = [await health_of(node)]
    for change in ("ADD CONSTRAINT no_room CHECK (false)", "DROP CONSTRAINT no_room"):
        await admin.execute(f"ALTER TABLE cheppalle_entries {change}")
        found.append(await health_of(node))
    assert found == [200, 503, 200]
    assert await admin.fetchval("SELECT count(*) FROM cheppalle_entries") == 0
