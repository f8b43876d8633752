"""An event loop with a fine clock, and a way of accepting that no client can break."""

import asyncio
import errno
import socket
import time
from collections.abc import Callable, Coroutine
from typing import Any

_FINE_SECONDS = 0.001


def run(main: Coroutine[Any, Any, None]) -> None:
    """On uvloop, where it exists."""
    try:
        import uvloop  # noqa: PLC0415
    except ImportError:
        with asyncio.Runner(loop_factory=standard_loop) as runner:
            runner.run(main)
    else:
        uvloop.run(main)


def standard_loop() -> asyncio.AbstractEventLoop:
    """Before Python 3.13 its clock on Windows ticks every 15.6 ms, which would decide races."""
    loop = asyncio.new_event_loop()
    if time.get_clock_info("monotonic").resolution > _FINE_SECONDS:
        # Timers ring as much as the resolution early, so the loop must be told of both.
        vars(loop).update(time=time.perf_counter, _clock_resolution=_FINE_SECONDS / 10)
    return loop


async def keep_accepting(listener: socket.socket, protocol: Callable[[], asyncio.Protocol]) -> None:
    """Windows' own loop closes the listener for good if a client resets during `accept`."""
    loop = asyncio.get_running_loop()
    listener.setblocking(False)
    while True:
        try:
            client, _ = await loop.sock_accept(listener)
            await loop.connect_accepted_socket(protocol, client)
        except OSError as error:
            is_exhausted = error.errno in (errno.EMFILE, errno.ENFILE, errno.ENOBUFS, errno.ENOMEM)
            await asyncio.sleep(1 if is_exhausted else 0.001)
