"""The `cheppalle` command as its own process."""

import re
import subprocess
import sys
from contextlib import contextmanager

COMMAND = [sys.executable, "-m", "cheppalle"]


def run(*arguments, **options):
    command = [*COMMAND, *map(str, arguments)]
    return subprocess.run(
        command, capture_output=True, text=True, timeout=120, check=False, **options
    )


def start_server(*arguments, command=COMMAND, **options):
    """Returns the process once it is ready, with `url` and `banner` set on it."""
    process = subprocess.Popen(
        [*command, *map(str, arguments)], stdout=subprocess.PIPE, text=True, **options
    )
    process.banner = ""
    for line in process.stdout:
        process.banner += line
        if "Ctrl-C" in line:
            process.url = re.search(r"http://\S+", process.banner.rpartition("is ready")[2])[0]
            return process
    raise AssertionError(f"the server did not start: {process.banner}")


def serve_arguments(data, port=0):
    return "serve", "--host", "127.0.0.1", "--port", port, "--data", data


@contextmanager
def running(*arguments, **options):
    with start_server(*arguments, **options) as process:
        try:
            yield process
        finally:
            process.kill()
