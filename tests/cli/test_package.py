import os
import re
import subprocess
import sys
import zipfile
from pathlib import Path
from urllib.request import urlopen

from tests.support.checkout import copy_checkout
from tests.support.process import COMMAND, running, serve_arguments


def test_a_wheel_built_with_no_node_serves_the_whole_page(tmp_path):
    source, installed, tools = tmp_path / "source", tmp_path / "installed", tmp_path / "tools"
    copy_checkout(source)
    tools.mkdir()
    environment = os.environ | {"PATH": str(tools)}
    build = [sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", str(source)]
    subprocess.run(build, cwd=tmp_path, env=environment, check=True, capture_output=True)
    zipfile.ZipFile(next(tmp_path.glob("cheppalle-*.whl"))).extractall(installed)
    environment["PYTHONPATH"] = str(installed)
    where = [COMMAND[0], "-c", "import cheppalle; print(cheppalle.__file__)"]
    assert str(installed) in subprocess.check_output(where, env=environment, text=True)
    with running(*serve_arguments(tmp_path / "data"), cwd=tmp_path, env=environment) as server:
        waiting, fetched = {"/"}, set()
        while waiting:
            fetched.add(path := waiting.pop())
            text = urlopen(server.url + path).read().decode(errors="replace")
            names = re.findall(r"([\w.-]+-[0-9a-f]{10}\.\w+)", text)
            waiting |= {f"/assets/{name}" for name in names} - fetched
    assert {".bin", ".js", ".css", ".woff2", ".svg", ".webmanifest"} <= {
        Path(p).suffix for p in fetched
    }
