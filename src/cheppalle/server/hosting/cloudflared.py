"""Running Cloudflare's `cloudflared` as a quick tunnel, and reading what it prints."""

import ctypes
import os
import platform
import re
import shutil
import signal
import subprocess
import sys
from pathlib import Path

# It also prints api.trycloudflare.com, when asking there for a tunnel has failed.
_ADDRESS = re.compile(r"https://(?!api\.)[a-z0-9-]+\.trycloudflare\.com\b")
TOO_MANY = "Cloudflare has had too many requests for tunnels from this network: wait some minutes"
_PR_SET_PDEATHSIG = 1
_RELEASES = "https://github.com/cloudflare/cloudflared/releases/latest/download"
_DEBIAN_NAMES = {"x86_64": "amd64", "aarch64": "arm64", "i686": "386"}


def find() -> str | None:
    # winget puts it here, and a program that is already running never sees the new PATH.
    folders = (os.environ.get(name) for name in ("ProgramFiles(x86)", "ProgramFiles"))
    installed = [os.path.join(folder, "cloudflared") for folder in folders if folder]
    return shutil.which("cloudflared", path=os.pathsep.join([*os.get_exec_path(), *installed]))


def install_command(system: str = sys.platform) -> str:
    if system == "darwin":
        return "brew install cloudflared"
    if system == "win32":
        return "winget install --id Cloudflare.cloudflared"
    if shutil.which("pacman"):
        return "sudo pacman -S cloudflared"
    machine, files = platform.machine(), f"{_RELEASES}/cloudflared-linux"
    if shutil.which("dnf"):
        return f"sudo dnf install {files}-{machine}.rpm"
    package = f"{files}-{_DEBIAN_NAMES.get(machine, 'armhf')}.deb"
    return f"curl -Lo cloudflared.deb {package} && sudo dpkg -i cloudflared.deb"


def start(program: str, origin: str, folder: Path) -> "subprocess.Popen[str]":
    # A config.yaml of the user's would turn quick tunnels off, and so might a TUNNEL_ variable.
    config = folder / "quick-tunnel.yaml"
    config.write_text("no-autoupdate: true\n", encoding="utf-8")
    environment = {name: v for name, v in os.environ.items() if not name.startswith("TUNNEL_")}
    # Left to itself, a quick tunnel uses only QUIC, and fails where UDP is blocked.
    flags = "--config", str(config), "--no-autoupdate", "--protocol", "auto"
    set_option = ctypes.CDLL(None).prctl if sys.platform == "linux" else None
    return subprocess.Popen(
        [program, "tunnel", *flags, "--url", origin],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
        env=environment,
        # A server that is killed outright must not leave its port open to the internet.
        preexec_fn=set_option and (lambda: set_option(_PR_SET_PDEATHSIG, signal.SIGKILL)),  # noqa: PLW1509
    )


def address_in(line: str) -> str | None:
    found = _ADDRESS.search(line)
    return found[0] if found else None


def is_connected(line: str) -> bool:
    return "Registered tunnel connection" in line


def has_expired(line: str) -> bool:
    """It would go on trying the dead tunnel for ever."""
    return "Tunnel not found" in line


def cannot_connect(line: str) -> bool:
    return bool(re.search(r" ERR (Failed to dial|Unable to establish|Register tunnel error)", line))


def problem_in(line: str) -> str | None:
    """Errors have ERR or FTL after their time. One that ends the program has no time at all."""
    if re.search(r"429 Too Many Requests|status 429|error code: 1015", line):
        return TOO_MANY
    found = re.match(r"(?:\S+ (?:ERR|FTL) |(?!\S+ (?:INF|WRN|DBG) )(?!\d{4}/))(.+)", line.strip())
    return found[1][:200] if found and not address_in(line) else None
