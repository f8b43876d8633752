"""PostgreSQL, HAProxy and two nodes on this machine, with throwaway data: `make cluster`."""

import os
import shutil
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from tempfile import NamedTemporaryFile, TemporaryDirectory
from typing import Any
from urllib.request import urlopen

CONFIGURATION = Path(__file__).parents[1] / "deploy" / "haproxy.cfg"
PORT = 7313


def program(name: str) -> str:
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
    found = shutil.which(
        name, path=os.pathsep.join([*map(str, debian), os.environ["PATH"], "/usr/sbin"])
    )
    if not found:
        raise RuntimeError(f"{name} is missing. .ci/run names the Debian packages to install.")
    return found


def free_ports(count: int) -> list[int]:
    with ExitStack() as stack:
        probes = [stack.enter_context(socket.create_server(("127.0.0.1", 0))) for _ in range(count)]
        return [probe.getsockname()[1] for probe in probes]


def wait_until_healthy(port: int, process: subprocess.Popen[bytes]) -> None:
    for _ in range(600):
        with suppress(OSError), urlopen(f"http://127.0.0.1:{port}/healthz", timeout=1):
            return
        if process.poll() is not None:
            break
        time.sleep(0.05)
    raise RuntimeError(f"{process.args} did not come up on port {port}")


class Postgres:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        (self.port,) = free_ports(1)
        self.url = f"postgresql://cheppalle@127.0.0.1:{self.port}/postgres"
        # It refuses to run as root.
        self._user = "postgres" if os.geteuid() == 0 else None
        if self._user:
            shutil.chown(folder, self._user)
        self._run("initdb", "--no-sync", "--auth=trust", "--username=cheppalle", "--encoding=UTF8")

    def start(self) -> None:
        options = f"-p {self.port} -h 127.0.0.1 -k ''"
        self._run("pg_ctl", "start", "--wait", "--log=log", f"--options={options}")
        self.pid = int((self.folder / "data" / "postmaster.pid").read_text().split()[0])

    def stop(self, mode: str = "fast") -> None:
        self._run("pg_ctl", "stop", "--wait", f"--mode={mode}")

    def _run(self, name: str, *arguments: str) -> None:
        command = [program(name), "--pgdata=data", *arguments]
        subprocess.run(
            command, cwd=self.folder, user=self._user, check=True, stdout=subprocess.DEVNULL
        )


@contextmanager
def postgres() -> Iterator[Postgres]:
    with TemporaryDirectory() as folder:
        database = Postgres(Path(folder))
        database.start()
        try:
            yield database
        finally:
            database.stop("immediate")


class Cluster:
    """HAProxy knows three nodes. Two start with it."""

    def __init__(self, database_url: str, port: int | None = None) -> None:
        spare, *self.node_ports = free_ports(4)
        self.port = port or spare
        self.url = f"http://127.0.0.1:{self.port}"
        self.nodes: dict[int, subprocess.Popen[bytes]] = {}
        self._database_url = database_url
        self._started: list[subprocess.Popen[bytes]] = []

    def start(self) -> None:
        self.start_nodes(0, 1)
        addresses = {f"NODE{n}": f"127.0.0.1:{port}" for n, port in enumerate(self.node_ports, 1)}
        environment = os.environ | addresses | {"BIND": f"127.0.0.1:{self.port}"}
        with NamedTemporaryFile("a") as log:
            command = [program("haproxy"), "-db", "-f", str(CONFIGURATION)]
            proxy = self._spawn(command, env=environment, stderr=log)
            wait_until_healthy(self.port, proxy)
            # Until it has found the third node missing, that node's tables go now here, now there.
            while proxy.poll() is None and "tables/node3 is DOWN" not in Path(log.name).read_text():
                time.sleep(0.05)

    def start_nodes(self, *numbers: int) -> None:
        serve = [sys.executable, "-m", "cheppalle", "serve", "--host", "127.0.0.1"]
        serve += ["--database", self._database_url, "--trusted-proxy", "127.0.0.1"]
        for number in numbers:
            self.nodes[number] = self._spawn([*serve, "--port", str(self.node_ports[number])])
        for number in numbers:
            wait_until_healthy(self.node_ports[number], self.nodes[number])

    def stop(self) -> None:
        for process in self._started:
            process.kill()
            process.wait()

    def _spawn(self, command: list[str], **options: Any) -> subprocess.Popen[bytes]:
        self._started.append(subprocess.Popen(command, stdout=subprocess.DEVNULL, **options))
        return self._started[-1]


def main() -> None:
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    port = int(sys.argv[1]) if len(sys.argv) > 1 else PORT
    try:
        # Another server there would answer the health check in HAProxy's place.
        socket.create_server(("127.0.0.1", port)).close()
    except OSError:
        sys.exit(f"Port {port} is not free: choose another, as in `make cluster PORT=8000`.")
    with suppress(KeyboardInterrupt), postgres() as database:
        cluster = Cluster(database.url, port)
        try:
            cluster.start()
            print(f"Play at {cluster.url}\nPostgreSQL: {database.url}")
            for number, node in cluster.nodes.items():
                print(f"Node {number + 1}: port {cluster.node_ports[number]}, process {node.pid}")
            print("Kill a node to watch its tables move. Ctrl-C stops it all.", flush=True)
            while True:
                signal.pause()
        finally:
            cluster.stop()


if __name__ == "__main__":
    try:
        main()
    except RuntimeError as error:
        sys.exit(str(error))
