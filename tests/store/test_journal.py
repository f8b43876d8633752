import shutil
from random import Random

from cheppalle.host.output import Row
from cheppalle.store.sqlite import SqliteStore
from tests.support.logs import read_log


async def test_every_commit_is_read_back_whole_from_a_copy_taken_at_any_moment(tmp_path):
    random, now = Random(0), [0]
    store = SqliteStore(tmp_path / "live", clock=lambda: now[0])
    logs = {f"T{n}": [b"first"] for n in range(12)}
    sizes = dict.fromkeys(logs, 1)
    for code in logs:
        await store.create(code, b"first")
    epochs = {code: (await store.claim(code, take_over=True)).epoch for code in logs}
    for step in range(400):
        now[0] += 1
        rows = []
        for code in random.choices(list(logs), k=random.randint(1, 30)):
            rows.append(row := Row(code, sizes[code], random.random() < 0.01, random.randbytes(4)))
            logs[code] = [*([] if row.is_checkpoint else logs[code]), row.body]
            sizes[code] += 1
        await store.append(rows, epochs, durable=False)
        if step % 20 == 0:
            crashed = SqliteStore(shutil.copytree(tmp_path / "live", tmp_path / str(step)))
            for code, bodies in logs.items():
                assert (
                    await read_log(crashed, code)
                    == await read_log(store, code)
                    == (bodies, sizes[code])
                )
            await crashed.close()
    assert store._database.execute("SELECT count(*) FROM journal").fetchone()[0] < 30
    await store.close()
