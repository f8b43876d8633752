"""Keeps a tunnel from the internet open for as long as the operator wants one."""

import asyncio
import subprocess
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from cheppalle.server.hosting import cloudflared

# Cloudflare limits how often one address may ask for a tunnel.
RETRY_SECONDS = (1, 2, 5, 15, 60)
# Until its name resolves everywhere. A phone that tried sooner would remember the failure.
SETTLING_SECONDS = 10
_STEADY_SECONDS = 60
# Left to itself, it gives open sockets 30 s to close.
_STOPPING_SECONDS = 2


class Tunnel:
    def __init__(self) -> None:
        self.url: str | None = None
        self.problem: str | None = None
        """Why there is no tunnel, mostly in `cloudflared`'s words."""
        self.has_moved = False
        """An earlier address has been handed out, and is dead."""
        self._last_url: str | None = None
        self.on_change: Callable[[], None] = lambda: None
        self._task: asyncio.Task[None] | None = None

    @property
    def is_wanted(self) -> bool:
        return self._task is not None

    def start(self, program: str, origin: str) -> None:
        if self._task is None:
            self._task = asyncio.create_task(self._keep_open(program, origin))

    async def stop(self) -> None:
        if task := self._task:
            task.cancel()
            await asyncio.wait([task])
            self._task = self.url = self.problem = None

    async def _keep_open(self, program: str, origin: str) -> None:
        clock, failures = asyncio.get_running_loop().time, 0
        while True:
            began_at = clock()
            try:
                with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
                    problem = await self._follow(cloudflared.start(program, origin, Path(folder)))
            except OSError as error:
                problem = f"cannot run {program}: {error.strerror}"
            self._set(None, problem)
            failures = 0 if clock() - began_at > _STEADY_SECONDS else failures
            await asyncio.sleep(RETRY_SECONDS[min(failures, len(RETRY_SECONDS) - 1)])
            failures += 1

    async def _follow(self, process: "subprocess.Popen[str]") -> str:
        """Until it ends. Returns why it did."""
        assert process.stdout is not None
        address, settling, last_problem = None, None, None
        try:
            # On a thread, because not every event loop can read a pipe.
            while line := await asyncio.to_thread(process.stdout.readline):
                if cloudflared.has_expired(line):
                    return "the tunnel has expired"
                # Once it is connected, its errors are about single requests.
                if settling:
                    continue
                # It goes on to complain that it cannot parse that refusal.
                if last_problem != cloudflared.TOO_MANY:
                    last_problem = cloudflared.problem_in(line) or last_problem
                address = address or cloudflared.address_in(line)
                if cloudflared.is_connected(line):
                    self._set(None, last_problem := None)
                    loop = asyncio.get_running_loop()
                    settling = loop.call_later(SETTLING_SECONDS, self._set, address, None)
                elif cloudflared.cannot_connect(line):
                    self._set(None, last_problem)
        finally:
            if settling:
                settling.cancel()
            await _end(process)
        return last_problem or f"cloudflared stopped, with status {process.returncode}"

    def _set(self, url: str | None, problem: str | None) -> None:
        is_news = (url, problem is None) != (self.url, self.problem is None)
        self.url, self.problem = url, problem
        if url and url != self._last_url:
            self.has_moved, self._last_url = self._last_url is not None, url
        if is_news:
            self.on_change()


async def _end(process: "subprocess.Popen[str]") -> None:
    process.terminate()
    try:
        await asyncio.to_thread(process.wait, _STOPPING_SECONDS)
    except subprocess.TimeoutExpired:
        process.kill()
        await asyncio.to_thread(process.wait)
