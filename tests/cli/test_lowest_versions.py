import asyncio
import os
import subprocess
import sys
import tomllib
from pathlib import Path

from cheppalle import replay
from tests.support.crowd import Crowd
from tests.support.process import running, serve_arguments
from tests.support.server import Site

ROOT = Path(__file__).parents[2]


def install_lowest_versions(folder):
    declared = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    assert all(">=" in each for each in declared)
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", folder], check=True)
    python = str(folder / "bin" / "python")
    install = [sys.executable, "-m", "pip", "--python", python, "install", "-q", "--no-compile"]
    subprocess.run([*install, *(each.replace(">=", "==") for each in declared)], check=True)
    return python


async def test_the_lowest_declared_version_of_each_dependency_serves_a_hand(server, tmp_path):
    python = await asyncio.to_thread(install_lowest_versions, tmp_path / "lowest")
    environment = os.environ | {"PYTHONPATH": str(ROOT / "src")}
    command = [python, "-m", "cheppalle"]
    for name in ("", "serve", "arena", "copy"):
        asking = [*command, *name.split(), "--help"]
        assert b"Usage" in await asyncio.to_thread(subprocess.check_output, asking, env=environment)
    with running(*serve_arguments(tmp_path / "own"), command=command, env=environment) as process:
        crowd = Crowd(site := Site(process.url, server.http))
        try:
            await crowd.seat(1, nerts_size=2, hands=1)
            ((code, (first, *_)),) = crowd.tables.items()
            await crowd.play_on()
            first.wants_more = False
            await crowd.until(lambda: first.view.ended, seconds=120)
        finally:
            await crowd.stop()
        assert (await server.http.get(f"{site.url}/api/tables/{code}/qr.svg")).status == 200
        assert (await Site(site.url, server.http, polls=True).join(code, watch=True)).view["seats"]
        assert replay((await site.record(code)).splitlines()).hands[0].ended
