"""A stand-in for `cloudflared`, which prints what the real one does and reaches no network."""

import asyncio
import json
import os
import sys
from pathlib import Path

from tests.support.server import PATIENCE

_PROGRAM = """#!{python}
import json, os, sys, time
from pathlib import Path

folder = Path(__file__).parent
run = len(list(folder.glob("run-*.json"))) + 1
variables = [name for name in os.environ if name.startswith("TUNNEL_")]
config = Path(sys.argv[sys.argv.index("--config") + 1]).read_text()
facts = dict(pid=os.getpid(), arguments=sys.argv[1:], variables=variables, config=config)
(folder / "new").write_text(json.dumps(facts))
(folder / "new").rename(folder / f"run-{{run}}.json")

def say(text):
    print("2026-01-01T10:00:00Z", text, file=sys.stderr, flush=True)

say("INF Thank you for trying Cloudflare Tunnel. See https://www.cloudflare.com/website-terms/")
say("INF Requesting new quick Tunnel on trycloudflare.com...")
if (folder / "offline").exists():
    sys.exit('failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": EOF')
if (folder / "limited").exists():
    say('ERR Error unmarshaling QuickTunnel response: status_code="429 Too Many Requests"')
    sys.exit("failed to unmarshal quick Tunnel: invalid character 'e'")
say(f"INF |  https://some-words-{{run}}.trycloudflare.com                  |")
say("ERR Cannot determine default origin certificate path. No file cert.pem")
if (folder / "blocked").exists():
    say('ERR Failed to dial a quic connection error="timeout: no recent network activity"')
else:
    say("INF Registered tunnel connection connIndex=0 location=mxp01 protocol=quic")
    say('ERR Request failed error="context canceled" connIndex=0')
while not (folder / f"expired-{{run}}").exists():
    time.sleep(0.05)
say('ERR Register tunnel error from server side error="Unauthorized: Tunnel not found"')
time.sleep(600)
"""


class StandIn:
    def __init__(self, folder):
        self.folder = folder
        folder.mkdir()

    def install(self):
        program = self.folder / "cloudflared"
        program.write_text(_PROGRAM.format(python=sys.executable))
        program.chmod(0o755)

    def set(self, fault, on=True):
        """`fault` is "offline", "blocked", "limited", or "expired-" and the number of a run."""
        (self.folder / fault).touch() if on else (self.folder / fault).unlink()

    def run(self, number):
        return json.loads((self.folder / f"run-{number}.json").read_text())

    @property
    def runs(self):
        return len(list(self.folder.glob("run-*.json")))

    def kill(self, number):
        os.kill(self.run(number)["pid"], 9)

    def is_running(self, number):
        try:
            os.kill(pid := self.run(number)["pid"], 0)
            # In a container nobody may reap an orphan, which then stays as a zombie.
            return sys.platform != "linux" or ") Z " not in Path(f"/proc/{pid}/stat").read_text()
        except OSError:
            return False


def address(run):
    return f"https://some-words-{run}.trycloudflare.com"


async def eventually(check, patience=PATIENCE):
    """`check` may be a coroutine function."""
    async with asyncio.timeout(patience):
        while not (await found if asyncio.iscoroutine(found := check()) else found):
            await asyncio.sleep(0.02)
