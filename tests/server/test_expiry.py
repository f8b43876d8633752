import pytest

from cheppalle.server.expiry import DAY_SECONDS, drop_old_tables
from tests.support.keeping import Keeping


@pytest.fixture
def left_after(server):
    today = server.store._clock()

    async def sweep(days, codes, keep_days):
        server.store._clock = lambda: today + days * DAY_SECONDS
        await drop_old_tables(server.context.tables, keep_days)
        return [code for code in codes if await server.store.exists(code)]

    return sweep


async def test_old_tables_go_after_their_time_and_its_grace_unless_in_use(server, left_after):
    codes = unused, occupied, played = [await server.create() for _ in range(3)]
    await server.start(played)
    await server.stop()
    await server.run()
    await server.join(occupied, name="Ada")
    for days in (0.9, 1.1, 2.0):
        assert await left_after(days, codes, 7) == [unused, occupied, played]
    for days in (2.2, 7.1, 14):
        assert await left_after(days, codes, 7) == [occupied, played]
    assert await left_after(14.2, codes, 7) == [occupied]
    assert await server.store.entries(played, range(99)) == []


@pytest.mark.parametrize("remedy", ["the clock comes back", "someone comes back"])
async def test_a_jump_of_the_clock_deletes_nothing_at_once(server, left_after, remedy):
    code = await server.create()
    ada, _ = await server.start(code)
    await server.stop()
    await server.run()
    assert await left_after(400, [code], 365) == await left_after(414, [code], 365) == [code]
    if remedy == "the clock comes back":
        await left_after(1, [code], 365)
    else:
        await server.join(code, token=ada.welcome["token"])
        await server.stop()
        await server.run()
    assert await left_after(800, [code], 365) == [code]
    assert await left_after(816, [code], 365) == []


class TestOnSqlite(Keeping):
    @pytest.fixture
    def age_marks(self, server):
        async def age(days):
            older = "UPDATE expiring SET at = at - ?"
            await server.store._run(lambda: server.store._write(older, days * DAY_SECONDS))

        return age
