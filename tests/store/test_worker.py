import asyncio
from threading import Event

import pytest

from cheppalle.store.worker import Worker


@pytest.fixture
def worker():
    made = Worker("test")
    yield made
    made.stop()


async def test_a_job_lets_the_loop_go_on(worker):
    loop_went_on = Event()
    asyncio.get_running_loop().call_soon(loop_went_on.set)
    assert await worker.run(lambda: loop_went_on.wait(20))


async def test_a_jobs_error_reaches_its_caller(worker):
    with pytest.raises(ZeroDivisionError):
        await worker.run(lambda: 1 / 0)


async def test_a_job_is_done_though_its_caller_has_gone(worker):
    gate, done = Event(), []
    first = asyncio.create_task(worker.run(gate.wait))
    second = asyncio.create_task(worker.run(lambda: done.append("second")))
    await asyncio.sleep(0)
    second.cancel()
    await asyncio.wait([second])
    gate.set()
    await first
    assert await worker.run(done.copy) == ["second"]
