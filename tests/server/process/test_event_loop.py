import asyncio
import socket
import time
from types import SimpleNamespace

from cheppalle.server.process.event_loop import keep_accepting, standard_loop
from tests.support.process import COMMAND, running, serve_arguments
from tests.support.server import Site

WINDOWS_TICK = 0.015625


def test_where_the_steady_clock_is_coarse_the_loop_has_a_fine_one(monkeypatch):
    def coarse():
        return time.perf_counter() // WINDOWS_TICK * WINDOWS_TICK

    monkeypatch.setattr(time, "monotonic", coarse)
    monkeypatch.setattr(time, "get_clock_info", lambda _: SimpleNamespace(resolution=WINDOWS_TICK))

    async def how_early_a_timer_rings():
        loop = asyncio.get_running_loop()
        assert len({loop.time() for _ in range(100)}) > 10
        rung = loop.create_future()
        loop.call_at(due_at := loop.time() + 0.01, lambda: rung.set_result(loop.time()))
        while not rung.done():
            await asyncio.sleep(0)
        return due_at - rung.result()

    with asyncio.Runner(loop_factory=standard_loop) as runner:
        assert runner.run(how_early_a_timer_rings()) < 0.001


async def test_a_client_that_resets_during_accept_does_not_close_the_listener(monkeypatch):
    loop, greeted = asyncio.get_running_loop(), asyncio.Event()
    accept, faults = loop.sock_accept, [OSError(22, "The network name is no longer available")] * 2

    async def accept_as_windows_does(listener):
        if faults:
            raise faults.pop()
        return await accept(listener)

    class Greeter(asyncio.Protocol):
        def connection_made(self, transport):
            greeted.set()
            transport.close()

    monkeypatch.setattr(loop, "sock_accept", accept_as_windows_does)
    with socket.create_server(("127.0.0.1", 0)) as listener:
        accepting = asyncio.create_task(keep_accepting(listener, Greeter))
        with socket.create_connection(listener.getsockname()):
            await asyncio.wait_for(greeted.wait(), 20)
        assert (faults, accepting.done()) == ([], False)
        accepting.cancel()
        await asyncio.wait([accepting])


async def test_without_uvloop_as_on_windows_it_serves_a_table_and_stops(server, tmp_path):
    start = "import sys; sys.modules['uvloop'] = None; from cheppalle.cli.main import main; main()"
    with running(*serve_arguments(tmp_path), command=[COMMAND[0], "-c", start]) as process:
        site = Site(process.url, server.http)
        ada = await site.join(await site.create(), name="Ada")
        process.terminate()
        await ada.next("error", code="restarting")
        assert await asyncio.to_thread(process.wait, 20) == 0
