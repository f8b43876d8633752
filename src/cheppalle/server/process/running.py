"""Running the server: a port, and a clean stop."""

import asyncio
import errno
import os
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import suppress

from aiohttp import web

from cheppalle.server.process.event_loop import keep_accepting
from cheppalle.server.process.garbage import Collector

DEFAULT_PORT = 7313
_PORTS_TO_TRY = 20
_BACKLOG = 1024


class CannotListen(Exception):
    pass


def listen(host: str, port: int | None) -> socket.socket:
    """On `port`; if none was asked for, on the default or a free one near it."""
    ports = [*range(DEFAULT_PORT, DEFAULT_PORT + _PORTS_TO_TRY), 0] if port is None else [port]
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    both = host == "::" and socket.has_dualstack_ipv6()
    for each in ports:
        try:
            return socket.create_server((host, each), family=family, dualstack_ipv6=both)
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                number = error.errno or 0
                cause = os.strerror(number) if number > 0 else "no such host"
                raise CannotListen(f"cannot listen on {host}, port {each}: {cause}") from None
    raise CannotListen(f"port {port} is already in use: choose another --port, or leave it out")


async def serve_until_stopped(
    app: web.Application,
    listener: socket.socket,
    on_ready: Callable[[], None],
    connections: Callable[[], int],
) -> None:
    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    # `signal.signal`, because Windows has no `loop.add_signal_handler`.
    for number in stop_signals():
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    prepare_for_many_sockets()
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=1, keepalive_timeout=75)
    await runner.setup()
    tasks = [asyncio.create_task(Collector(connections).run())]
    try:
        if isinstance(loop, asyncio.BaseEventLoop) and runner.server:
            listener.listen(_BACKLOG)
            tasks.append(asyncio.create_task(keep_accepting(listener, runner.server)))
        else:
            await web.SockSite(runner, listener, backlog=_BACKLOG).start()
        on_ready()
        await stop.wait()
    finally:
        for task in tasks:
            task.cancel()
        await runner.cleanup()


def stop_signals() -> list[signal.Signals]:
    found = [signal.SIGINT, signal.SIGTERM]
    # A terminal that is closed sends this, and `nohup` asks for it to be ignored.
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        found.append(signal.SIGHUP)
    return found


def prepare_for_many_sockets() -> None:
    # A process usually starts with room for 1,024 files, or 256 on macOS, and may ask for more.
    if sys.platform != "win32":
        import resource  # noqa: PLC0415

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 65536 if hard == resource.RLIM_INFINITY else hard
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
