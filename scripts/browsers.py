"""Finds the browsers that the tests drive. Run as a script, it installs them, nginx and coturn."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

_CHROMIUM = (
    # It opens a page in less than half the time of the whole browser.
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
)
_FIREFOX = ("firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox")


def chromium() -> str | None:
    """The system's own. None stands for the one that Playwright downloads."""
    return _first_found((os.environ.get("CHROMIUM", ""), *_CHROMIUM))


def firefox() -> str | None:
    return _first_found((os.environ.get("FIREFOX", ""), *_FIREFOX))


def _first_found(names: tuple[str, ...]) -> str | None:
    return next(filter(None, map(shutil.which, filter(None, names))), None)


def _install_with_apt(*packages: str) -> bool:
    if not shutil.which("apt-get") or not Path("/etc/debian_version").exists():
        return False
    as_root = [] if os.geteuid() == 0 else ["sudo"]
    commands = (
        ["update", "-qq"],
        ["install", "-qq", "--yes", "--no-install-recommends", *packages],
    )
    return all(subprocess.call([*as_root, "apt-get", *each]) == 0 for each in commands)


def main() -> None:
    download = [sys.executable, "-m", "playwright", "install", "chromium"]
    if not chromium() and subprocess.call(download) and not _install_with_apt(_CHROMIUM[0]):
        sys.exit("The tests need Chromium: install it, or set CHROMIUM to its path.")
    if not firefox() and not _install_with_apt("firefox-esr"):
        sys.exit("The tests need Firefox: install it, or set FIREFOX to its path.")
    if not shutil.which("WebKitWebDriver") and sys.platform == "linux":
        _install_with_apt("webkit2gtk-driver", "xvfb", "xauth")
    if not _first_found(("nginx", "/usr/sbin/nginx")) and not _install_with_apt("nginx-light"):
        sys.exit("The tests need nginx: install it.")
    if not shutil.which("turnserver") and not _install_with_apt("coturn"):
        sys.exit("The tests need coturn: install it.")


if __name__ == "__main__":
    main()
