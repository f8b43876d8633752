"""What a server must do with its tables on either store. Each inherits these, with a `server`."""

import pytest

from cheppalle.host.output import Row
from cheppalle.server.expiry import DAY_SECONDS, drop_old_tables
from cheppalle.server.tables import stored
from cheppalle.table.log import entries
from tests.support.quick_hands import LOSES, WINS
from tests.support.server import KEY


async def log(server, code, *added):
    epoch, span = await server.store.claim(code, take_over=True)
    bodies = [each if isinstance(each, bytes) else entries.encode_entry(each) for each in added]
    rows = [Row(code, seq, False, body) for seq, body in enumerate(bodies, span.stop)]
    await server.store.append(rows, {code: epoch}, durable=False)


def enrolled(number, name, **fields):
    return entries.Enrolled(entries.Member(number, name, name, 0, **fields))


async def ask(server, headers=None, **body):
    url = f"{server.url}/api/hosting/tables"
    response = await server.http.post(url, json={"key": KEY, **body}, headers=headers)
    return response.status, await response.json()


class Keeping:
    """It also needs `age_marks(days)`."""

    @pytest.fixture
    async def codes(self, server):
        """Four tables at which someone has sat, and two at which nobody has."""
        waiting, forgotten, of_version_1, named, untouched = [
            await server.create() for _ in range(5)
        ]
        await server.join(waiting, name="Ada")
        await log(server, forgotten, enrolled(0, "Bea"), entries.Forgotten(0))
        seated = entries.Seated([entries.Occupant(0, "Carlo", 0, 0, "hash")])
        await log(server, of_version_1, seated, entries.Seated([]))
        await log(server, named, entries.Customised(entries.Customs(name="Nobody's")))
        dealt = await server.stage(([WINS, LOSES], []))
        return {waiting, forgotten, of_version_1, dealt}, {named, untouched}

    @pytest.fixture
    def left_after_years(self, server, age_marks):
        async def sweep(keep_days):
            await server.stop()
            await server.run()
            later = server.store._clock() + 900 * DAY_SECONDS
            server.store._clock = lambda: later
            for _ in range(2):
                await drop_old_tables(server.context.tables, keep_days)
                await age_marks(20)
            return {each.code for each in await server.store.activity("", 99)}

        return sweep

    async def test_by_default_a_table_at_which_anyone_has_sat_is_never_deleted(
        self, codes, left_after_years
    ):
        assert await left_after_years(None) == codes[0]

    async def test_a_table_that_an_earlier_release_marked_is_kept_too(
        self, server, codes, age_marks, left_after_years
    ):
        await server.store.mark(codes[0])
        await age_marks(20)
        assert await left_after_years(None) == codes[0]

    async def test_a_limit_in_days_applies_to_every_such_table(self, codes, left_after_years):
        assert await left_after_years(1000) == codes[0]
        assert await left_after_years(365) == set()

    async def test_the_operator_sees_only_tables_at_which_anyone_has_sat(self, server, codes):
        _, found = await ask(server)
        assert {each["code"] for each in found["tables"]} == codes[0]

    async def test_the_operator_sees_names_as_they_are_now_and_disturbs_no_table(self, server):
        server.store._clock = lambda: 1000
        old = await server.create()
        await log(server, old, enrolled(0, "Zoë"), enrolled(1, ""), enrolled(2, "X", barred=True))
        server.store._clock = lambda: 2000
        ada, _ = await server.start(live := await server.create())
        await ada.send("configure", name="Friday")
        await ada.next("view", name="Friday")
        tables = [
            {"code": live, "name": "Friday", "members": ["Ada", "Bea"], "played_at": 2000},
            {"code": old, "name": "", "members": ["Zoë"], "played_at": 1000},
        ]
        assert await ask(server) == (200, {"tables": tables, "more": False})
        assert not server.context.tables.is_in_use(old)
        assert (await ada.move("flip"))["type"] == "moved"

    async def test_the_operators_list_comes_in_pages_the_latest_first(self, server, monkeypatch):
        monkeypatch.setattr(stored, "_TABLES_AT_A_TIME", 7)
        codes = [await server.create() for _ in range(40)]
        for age, code in enumerate(codes):
            server.store._clock = lambda age=age: 5000 - age
            await log(server, code, enrolled(0, "Ada"))
        pages = [(await ask(server, offset=offset))[1] for offset in (0, 20, 40, 10**30)]
        assert [([t["code"] for t in page["tables"]], page["more"]) for page in pages] == [
            (codes[:20], True),
            (codes[20:], False),
            ([], False),
            ([], False),
        ]

    async def test_a_damaged_table_hides_no_other_from_the_operator(self, server):
        damaged, sound = await server.create(), await server.create()
        await log(server, damaged, enrolled(0, "Ada"), b"\xff")
        await log(server, sound, enrolled(0, "Bea"))
        found = {each["code"]: each["members"] for each in (await ask(server))[1]["tables"]}
        assert found == {damaged: ["Ada"], sound: ["Bea"]}
