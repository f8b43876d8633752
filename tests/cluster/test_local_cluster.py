import socket
import subprocess
import sys

from scripts import cluster


def test_a_busy_port_is_refused_by_name():
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = str(other.getsockname()[1])
        command = [sys.executable, cluster.__file__, port]
        result = subprocess.run(command, capture_output=True, text=True, timeout=20, check=False)
    assert (result.returncode, f"Port {port} is not free" in result.stderr) == (1, True)
