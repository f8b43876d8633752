import asyncio
import signal
import time

from cheppalle.server.tables import stalls
from tests.support.process import running, serve_arguments
from tests.support.server import Site, all_ready
from tests.support.virtual_time import run_in_virtual_time


def stalls_seen(monkeypatch, *, steady=0, calendar=0):
    """How many are reported, when each clock jumps by so many seconds."""

    async def main():
        loop, seen, ahead = asyncio.get_running_loop(), [], 0
        monkeypatch.setattr(time, "time", lambda: loop.time() + ahead)
        watching = asyncio.create_task(stalls.Stalls(lambda *times: seen.append(times)).watch())
        await asyncio.sleep(10.1)
        loop._clock.now += steady
        ahead += calendar
        await asyncio.sleep(10)
        watching.cancel()
        return len(seen)

    return run_in_virtual_time(main())


def test_sleep_is_noticed_once_whether_or_not_the_steady_clock_counts_it(monkeypatch):
    assert stalls_seen(monkeypatch, steady=35) == 1
    assert stalls_seen(monkeypatch, calendar=35) == 1


def test_a_busy_moment_or_a_clock_put_back_is_no_sleep(monkeypatch):
    assert stalls_seen(monkeypatch, steady=2) == 0
    assert stalls_seen(monkeypatch, calendar=-3600) == 0


async def test_a_server_that_was_stopped_pauses_its_hands_and_then_plays_on(server, tmp_path):
    with running(*serve_arguments(tmp_path)) as process:
        site = Site(process.url, server.http)
        ada, bea = await site.start(await site.create())
        process.send_signal(signal.SIGSTOP)
        await asyncio.sleep(stalls.STALL_SECONDS + 0.3)
        process.send_signal(signal.SIGCONT)
        view = await ada.next("view", phase="paused")
        assert view["pause"] == {"cause": "stalled", "seats": [0, 1]}
        await all_ready([ada, bea])
        assert (await ada.move("flip"))["type"] == "moved"
