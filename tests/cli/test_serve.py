import os
import shlex
import signal
import socket
import subprocess
import sys
from contextlib import ExitStack, suppress
from urllib.request import urlopen

import pytest
import segno

from cheppalle.cli.banner import qr_lines
from cheppalle.server.process.running import DEFAULT_PORT, listen
from tests.support.process import run, running, serve_arguments


def test_the_banner_has_the_link_and_its_qr_code_and_ctrl_c_stops_cleanly(tmp_path):
    arguments = *serve_arguments(tmp_path), "--public-url", "https://cards.example.org/"
    with running(*arguments, stderr=subprocess.PIPE) as server:
        assert urlopen(f"{server.url}/healthz").status == 200
        assert "https://cards.example.org\n" in server.banner
        assert all(line.rstrip() in server.banner for line in qr_lines("https://cards.example.org"))
        server.send_signal(signal.SIGINT)
        _, errors = server.communicate(timeout=20)
        assert server.returncode == 0
        assert "Traceback" not in errors


def test_the_qr_code_in_the_terminal_has_every_square():
    expected = [[not dark for dark in row] for row in segno.make_qr("x").matrix_iter(border=2)]
    drawn = [[each in lit for each in line] for line in qr_lines("x") for lit in ("▀█", "▄█")]
    assert drawn[: len(expected)] == expected


def test_with_no_command_it_opens_the_browser_with_the_operators_key(tmp_path):
    browser = shlex.join([sys.executable, "-c", "import sys; print('opened', sys.argv[1])", "%s"])
    environment = os.environ | {"BROWSER": browser, "CHEPPALLE_DATA": str(tmp_path)}
    with running(env=environment) as server:
        key = run("key", env=environment).stdout
        assert server.stdout.readline() == f"opened {server.url}/#key={key}"
    assert key.strip() not in server.banner


def test_a_busy_default_port_moves_to_a_free_one():
    with ExitStack() as stack:
        with suppress(OSError):
            stack.enter_context(socket.create_server(("127.0.0.1", DEFAULT_PORT)))
        listener = stack.enter_context(listen("127.0.0.1", None))
        assert listener.getsockname()[1] != DEFAULT_PORT


def test_a_busy_chosen_port_is_a_one_line_error(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = run(*serve_arguments(tmp_path, port))
    assert (result.returncode, len(result.stderr.splitlines())) == (1, 1)
    assert f"port {port} is already in use" in result.stderr


@pytest.mark.parametrize("url", ["cards.example.org", "https://example.org/cards"])
def test_a_public_url_must_be_a_whole_origin(tmp_path, url):
    result = run(*serve_arguments(tmp_path), "--public-url", url)
    assert (result.returncode, "--public-url" in result.stderr) == (2, True)


def test_importing_the_rules_loads_no_server():
    check = "import cheppalle, sys; sys.exit('aiohttp' in sys.modules or 'typer' in sys.modules)"
    assert subprocess.call([sys.executable, "-c", check]) == 0


def test_the_key_is_private_lasts_until_renewed_and_needs_a_servers_folder(tmp_path):
    assert "no database" in run("key", "--data", tmp_path).stderr
    with running(*serve_arguments(tmp_path)):
        keys = [run("key", "--data", tmp_path, *flags).stdout for flags in ([], [], ["--renew"])]
    assert keys[0] == keys[1] != keys[2]
    assert (tmp_path / "operator.key").stat().st_mode & 0o077 == 0


@pytest.mark.parametrize("encoding", ["cp1252", "ascii"])
def test_the_qr_code_is_whole_in_a_code_page_that_has_no_blocks(tmp_path, encoding):
    url, environment = "https://cards.example.org", os.environ | {"PYTHONIOENCODING": encoding}
    with running(*serve_arguments(tmp_path), "--public-url", url, env=environment) as server:
        drawn = [line[2::2] for line in server.banner.splitlines() if "##" in line]
    rows = segno.make_qr(url).matrix_iter(border=2)
    assert drawn == ["".join(" " if dark else "#" for dark in row) for row in rows]
